package dev.rwalter.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code rw-alter snapshot}. */
final class SnapshotCommand implements Command {
    @Override
    public CommandSpec spec() {
        return Command.spec("snapshot", "Print what a cluster holds as SQL, for `check --context`.")
                .addOption(ClusterUrl.option());
    }

    @Override
    public int run(ParseResult arguments, Console console) {
        console.out()
                .print(ClusterUrl.load(arguments)
                        .orElseThrow(() -> new UsageException("snapshot needs --url"))
                        .snapshot());
        return CLEAN;
    }
}
