package dev.rwalter.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/**
 * A subcommand. Each describes itself through picocli's model and not its annotations, since reading those by
 * reflection takes longer than checking a small file does.
 */
interface Command {
    int CLEAN = 0;
    int FINDINGS = 1;
    int FAILED = 2;

    CommandSpec spec();

    /** Returns the exit status. */
    int run(ParseResult arguments, Console console);

    static CommandSpec spec(String name, String... description) {
        CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
        spec.usageMessage()
                .description(description)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    static OptionSpec option(String name, String label, String description) {
        return OptionSpec.builder("--" + name)
                .type(String[].class)
                .paramLabel(label)
                .description(description)
                .build();
    }

    static PositionalParamSpec operand(String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .type(String[].class)
                .index(arity.endsWith("*") ? "0..*" : "0")
                .arity(arity)
                .paramLabel(label)
                .description(description)
                .build();
    }

    /** Returns the values of an option. Errors quote these, so one that holds a password is refused. */
    static List<String> values(ParseResult arguments, String option) {
        return ConnectionStrings.withoutPasswords(valuesWithPasswords(arguments, option));
    }

    static List<String> valuesWithPasswords(ParseResult arguments, String option) {
        return List.of(arguments.matchedOptionValue("--" + option, new String[0]));
    }

    static List<String> operands(ParseResult arguments) {
        return ConnectionStrings.withoutPasswords(List.of(arguments.matchedPositionalValue(0, new String[0])));
    }
}
