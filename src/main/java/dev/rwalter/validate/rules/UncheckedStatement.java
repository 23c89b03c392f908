package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNullElse;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.Map;

/** A placeholder in a place where a wrong value would stop the whole cluster. Such a statement must not pass in silence. */
final class UncheckedStatement extends Check {
    @Override
    void check(StatementContext context, Reporter reporter) {
        for (Option option : context.validProperties()) {
            if (context.isKnown(option.key())) {
                if (!context.isKnown(option.value())
                        && context.candidates().rows(option).stream().anyMatch(PropertySpec::canStopCluster)) {
                    report(
                            reporter,
                            option.value(),
                            "the value of " + code(option.key().toSql()));
                }
            } else if (requireNonNullElse(context.candidates().knownKeys(), Map.<String, PropertySpec>of())
                    .values()
                    .stream()
                    .anyMatch(PropertySpec::canStopCluster)) {
                report(reporter, option.key(), "this key");
            }
        }
    }

    private static void report(Reporter reporter, Node node, String what) {
        reporter.report(
                        node,
                        "a placeholder hides " + what + ", so it was not checked; a wrong one would stop the cluster")
                .help("check the statement with the placeholder's value")
                .hint(new Hint(Hint.Kind.SET_VARIABLE));
    }
}
