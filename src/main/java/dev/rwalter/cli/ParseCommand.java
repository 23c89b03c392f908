package dev.rwalter.cli;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.Linter;
import dev.rwalter.parser.ParseResult;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code rw-alter parse}. */
final class ParseCommand implements Command {
    private enum Output {
        JSON,
        SQL
    }

    @Override
    public CommandSpec spec() {
        return Command.spec("parse", "Print the trees of a script's ALTER statements, passwords included.")
                .addPositional(Command.operand("PATH", "0..1", "A file, or - for standard input. Default: -"))
                .addOption(Command.option(
                        "format", "json|sql", "The trees, or one canonical statement on each line. Default: json."));
    }

    @Override
    public int run(picocli.CommandLine.ParseResult arguments, Console console) {
        Output output = output(Command.values(arguments, "format"));
        String path = Command.operands(arguments).stream().findFirst().orElse(Console.STANDARD_INPUT);
        String name = path.equals(Console.STANDARD_INPUT) ? Console.STANDARD_INPUT_NAME : path;
        List<ParseResult> results =
                Linter.builder().build().parse(name, console.read(path).text());
        List<ParseResult> trees =
                results.stream().filter(each -> each.statement().isPresent()).toList();
        List<Diagnostic> problems =
                results.stream().flatMap(each -> each.diagnostics().stream()).toList();
        if (output == Output.SQL) {
            trees.forEach(parsed -> console.out().println(parsed.orElseThrow().toSql() + ";"));
        } else {
            TreeJson.write(trees, console.out());
        }
        problems.forEach(problem -> console.err().println(problem.render() + "\n"));
        return problems.stream().anyMatch(Diagnostic::isError) ? FINDINGS : CLEAN;
    }

    private static Output output(List<String> formats) {
        try {
            return formats.isEmpty() ? Output.JSON : Config.choice(formats.get(formats.size() - 1), Output.values());
        } catch (IllegalArgumentException e) {
            throw new UsageException("--format: " + e.getMessage());
        }
    }
}
