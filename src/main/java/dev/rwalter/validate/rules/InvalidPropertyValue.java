package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.ValueType;
import java.util.List;

/** NULL, or a value of the wrong type or range: one that ALTER refuses, or that stops the sink or the cluster afterwards. */
final class InvalidPropertyValue extends Check {
    @Override
    void check(StatementContext context, Reporter reporter) {
        for (Option option : context.validProperties()) {
            if (option.value() instanceof OptionValue.Null) {
                reporter.refuse(option.value(), context.quote(option.key()) + " cannot be NULL")
                        .help("a property cannot be removed; give it the value that it should have");
            } else if (context.isKnown(option.value())) {
                option.plainValue().ifPresent(value -> checkValue(context, reporter, option, value));
            }
        }
    }

    private static void checkValue(StatementContext context, Reporter reporter, Option option, String value) {
        List<PropertySpec> rows = context.candidates().rows(option);
        boolean failsAsSql = !context.has(Feature.TEXT_VALUE) && !ReleaseRequirement.startsWithLiteral(value);
        int refusing = 0;
        for (PropertySpec row : rows) {
            if (row.values().takes(value, context.release())) {
                return;
            }
            refusing += row.isRefusedAtOnce(value) || failsAsSql ? 1 : 0;
        }
        if (rows.isEmpty()) {
            return;
        }
        PropertySpec row = rows.get(0);
        // A wrong text, such as a URL, may hold a password in a form that no mask finds.
        String message = code(row.key()) + " takes " + row.values().describe(context.release())
                + (row.values().type() == ValueType.TEXT ? "" : ", not " + context.quote(option.value()));
        if (refusing == 0 && row.key().equals(ConflictingProperties.MECHANISM) && isWithoutSasl(context)) {
            reporter.warn(option.value(), message + "; it does no harm until the security protocol is a SASL one");
            return;
        }
        Outcome harm = row.canStopCluster() ? Outcome.STOPS_CLUSTER : Outcome.STOPS_SINK;
        FindingBuilder finding;
        if (refusing == 0) {
            finding = reporter.reportHarm(option.value(), message, harm);
        } else if (refusing == rows.size()) {
            finding = reporter.refuse(option.value(), message);
        } else {
            message += "; depending on the connector, the server refuses it or the sink then fails";
            finding = reporter.mayRefuse(option.value(), message);
        }
        if (row.hint() != null) {
            finding.help(row.hint());
        } else if (refusing == 0 && harm == Outcome.STOPS_CLUSTER) {
            finding.help("do not run it").hint(new Hint(Hint.Kind.EXPLAIN_RECOVERY));
        }
    }

    private static boolean isWithoutSasl(StatementContext context) {
        String protocol = new MergedProperties(context).value(ConflictingProperties.PROTOCOL);
        return protocol.equalsIgnoreCase("plaintext") || protocol.equalsIgnoreCase("ssl");
    }
}
