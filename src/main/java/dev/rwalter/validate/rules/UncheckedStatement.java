package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNullElse;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import java.util.List;
import java.util.Map;

/** A placeholder in a place where a wrong value would stop the whole cluster. Such a statement must not pass in silence. */
final class UncheckedStatement implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.clause() instanceof SetConfig set) {
            set.options().stream()
                    .filter(option -> option.key().text().equals(Server.CHUNK_SIZE) && context.isValid(option))
                    .forEach(option -> checkValue(context, reporter, option));
        }
        for (Option option : context.validProperties()) {
            if (context.isKnown(option.key())) {
                // If the connector is not known, it must hold for each one that has the key.
                List<PropertySpec> rows = context.candidates().rows(option);
                if (!rows.isEmpty() && rows.stream().allMatch(row -> canStopCluster(context, row))) {
                    checkValue(context, reporter, option);
                }
            } else if (requireNonNullElse(context.candidates().knownKeys(), Map.<String, PropertySpec>of())
                    .values()
                    .stream()
                    .anyMatch(row -> canStopCluster(context, row))) {
                report(reporter, option.key(), "this key");
            }
        }
    }

    private static boolean canStopCluster(StatementContext context, PropertySpec key) {
        return key.worstHarm().filter(context::stopsCluster).isPresent()
                || (key.key().equals(Server.COMMIT_INTERVAL) && context.lacksDecoupling());
    }

    private static void checkValue(StatementContext context, Reporter reporter, Option option) {
        if (!context.isKnown(option.value())) {
            report(reporter, option.value(), "the value of " + code(option.key().toSql()));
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
