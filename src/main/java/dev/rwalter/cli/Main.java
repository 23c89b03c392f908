package dev.rwalter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rwalter.text.Display;
import dev.rwalter.text.NearMiss;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Picks the subcommand, and turns every failure into a line on standard error and an exit status. */
public final class Main {
    private static final Command CHECK = new CheckCommand();
    private static final List<Command> COMMANDS =
            List.of(CHECK, new SnapshotCommand(), new ParseCommand(), new ExplainCommand(), new PropertiesCommand());

    private Main() {}

    public static void main(String[] args) {
        // Every option is read as a string, so picocli need not load java.sql and java.time for their converters.
        System.setProperty("picocli.converters.excludes", ".*");
        Console console = new Console(System.in, utf8(FileDescriptor.out), utf8(FileDescriptor.err), Path.of(""));
        int status = run(console, args);
        // Java itself exits with 1 if it cannot start, so the launcher asks for another status for findings.
        System.exit(status == Command.FINDINGS ? Integer.getInteger("rwalter.findingsStatus", status) : status);
    }

    static int run(Console console, String... args) {
        int status = Command.FAILED;
        try {
            status = dispatch(console, args);
        } catch (UsageException e) {
            console.error(String.valueOf(e.getMessage()));
        } catch (CommandLine.ParameterException e) {
            console.error(Display.printable(ConnectionStrings.describe(e, args)) + nearMiss(e));
            console.err().println("Try `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        } catch (OutOfMemoryError e) {
            console.error("out of memory; give Java more, as in JDK_JAVA_OPTIONS=-Xmx2g");
        } catch (RuntimeException e) {
            console.error("a bug in rw-alter, please report it: " + Display.printable(e.toString()));
        }
        if (console.out().checkError()) {
            console.error("cannot write to standard output");
            status = Command.FAILED;
        }
        console.err().flush();
        return status;
    }

    /** The version of the jar. */
    static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    private static int dispatch(Console console, String[] args) {
        CommandSpec root = Command.spec(
                        "rw-alter", "Tells what RisingWave will do with ALTER SINK and ALTER FRAGMENT statements.")
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
        Map<String, Command> byName = new HashMap<>();
        // Describing a command to picocli takes milliseconds, so the usual call describes only its own.
        for (Command command : args.length > 0 && args[0].equals("check") ? List.of(CHECK) : COMMANDS) {
            CommandSpec spec = command.spec();
            root.addSubcommand(spec.name(), spec);
            byName.put(spec.name(), command);
        }
        CommandLine line = new CommandLine(root).setExpandAtFiles(false);
        ParseResult top = line.parseArgs(args);
        ParseResult chosen = top.hasSubcommand() ? top.subcommand() : top;
        if (top.isVersionHelpRequested()) {
            console.out().println("rw-alter " + version());
        } else if (top.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            chosen.commandSpec().commandLine().usage(console.out(), CommandLine.Help.Ansi.OFF);
        } else if (top.hasSubcommand()) {
            return requireNonNull(byName.get(chosen.commandSpec().name())).run(chosen, console);
        } else {
            line.usage(console.err(), CommandLine.Help.Ansi.OFF);
            return Command.FAILED;
        }
        return Command.CLEAN;
    }

    private static String nearMiss(CommandLine.ParameterException failure) {
        if (!(failure instanceof CommandLine.UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return "";
        }
        CommandSpec spec = failure.getCommandLine().getCommandSpec();
        Set<String> known = new TreeSet<>(spec.optionsMap().keySet());
        known.addAll(spec.subcommands().keySet());
        return NearMiss.closest(unmatched.getUnmatched().get(0).split("=", 2)[0], known)
                .map(near -> "; " + NearMiss.suggest(near))
                .orElse("");
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)));
    }
}
