package dev.rwalter.cli;

import static dev.rwalter.text.Display.code;

import dev.rwalter.engine.Connector;
import dev.rwalter.engine.Property;
import dev.rwalter.engine.Release;
import dev.rwalter.text.Display;
import dev.rwalter.text.NearMiss;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code rw-alter properties}. */
final class PropertiesCommand implements Command {
    @Override
    public CommandSpec spec() {
        return Command.spec("properties", "List the keys that CONNECTOR WITH can alter.")
                .addPositional(Command.operand("CONNECTOR", "0..1", "A connector, such as kafka. Default: all."))
                .addOption(CheckOption.TARGET.option());
    }

    @Override
    public int run(ParseResult arguments, Console console) {
        Config config = Config.read(arguments, console);
        config.noteLimits(console);
        Release release = config.target().orElse(Release.newest());
        List<String> names = Command.operands(arguments);
        List<Connector> connectors = names.isEmpty() ? Connector.all() : List.of(connector(names.get(0)));
        List<List<String>> rows = new ArrayList<>();
        for (Connector connector : connectors) {
            for (Property property : connector.properties(release)) {
                rows.add(List.of(
                        connector.name(),
                        property.key(),
                        property.since().toString(),
                        property.isDocumented() ? "yes" : "no",
                        property.describeValues(release).replace("`", "")));
            }
        }
        if (rows.isEmpty()) {
            console.out()
                    .println("RisingWave " + release + " can alter no property of "
                            + (names.isEmpty()
                                    ? "any"
                                    : Display.withArticle(connectors.get(0).name())) + " sink.");
        } else {
            rows.add(0, List.of("CONNECTOR", "KEY", "SINCE", "DOCUMENTED", "VALUES"));
            Columns.print(console.out(), rows);
        }
        return CLEAN;
    }

    private static Connector connector(String name) {
        List<String> known = Connector.all().stream().map(Connector::name).toList();
        return Connector.named(name)
                .orElseThrow(() -> new UsageException("there is no connector " + code(name) + "; "
                        + NearMiss.closest(name, known)
                                .map(NearMiss::suggest)
                                .orElse("there are " + String.join(", ", known))));
    }
}
