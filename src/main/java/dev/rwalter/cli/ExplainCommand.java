package dev.rwalter.cli;

import dev.rwalter.diagnostic.Rule;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code rw-alter explain}. */
final class ExplainCommand implements Command {
    @Override
    public CommandSpec spec() {
        return Command.spec("explain", "List the rules, or explain one with examples.")
                .addPositional(Command.operand("RULE", "0..1", "A rule's name, as a finding shows it."));
    }

    @Override
    public int run(ParseResult arguments, Console console) {
        List<String> names = Command.operands(arguments);
        if (names.isEmpty()) {
            Columns.print(
                    console.out(),
                    Rule.all().stream()
                            .map(rule -> List.of(
                                    rule.name(),
                                    RuleDoc.of(rule).level(),
                                    RuleDoc.of(rule).finds()))
                            .toList());
        } else {
            Rule rule = rule(names.get(0));
            console.out().println(rule + "\n\n" + RuleDoc.of(rule).plainText());
        }
        return CLEAN;
    }

    private static Rule rule(String name) {
        try {
            return Rule.named(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }
}
