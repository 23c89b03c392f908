package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Harm;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.engine.internal.ValueSpec;
import dev.rwalter.engine.internal.ValueType;
import java.util.List;

/** NULL, or a value of the wrong type or range: one that ALTER refuses, or that stops the sink or the cluster afterwards. */
final class InvalidPropertyValue implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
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
                checkCommitInterval(context, reporter, option, value);
                return;
            }
            refusing += row.isRefusedAtOnce(value) || failsAsSql ? 1 : 0;
        }
        if (rows.isEmpty()) {
            return;
        }
        // If the connector is not known, the message is about one that lets the value through.
        PropertySpec row = rows.stream()
                .filter(each -> !each.isRefusedAtOnce(value))
                .findFirst()
                .orElse(rows.get(0));
        // A wrong text, such as a URL, may hold a password in a form that no mask finds.
        String message = code(row.key()) + " takes " + row.values().describe(context.release())
                + (row.values().type() == ValueType.TEXT ? "" : ", not " + context.quote(option.value()));
        if (refusing == 0 && row.key().equals(ConflictingProperties.MECHANISM) && isWithoutSasl(context)) {
            reporter.warn(option.value(), message + "; it does no harm until the security protocol is a SASL one");
            return;
        }
        Harm harm = row.harmOf(value);
        FindingBuilder finding;
        if (refusing == 0) {
            finding = reporter.reportHarm(option.value(), message, harm);
        } else if (refusing == rows.size()) {
            finding = reporter.refuse(option.value(), message);
        } else {
            message += "; depending on the connector, the server refuses it or " + reporter.consequenceOf(harm);
            finding = reporter.mayRefuse(option.value(), message);
        }
        if (row.hint() != null) {
            finding.help(row.hint());
        } else if (refusing == 0 && context.stopsCluster(harm)) {
            finding.help("do not run it").hint(new Hint(Hint.Kind.EXPLAIN_RECOVERY));
        }
    }

    /** A sink without decoupling holds each checkpoint until it has committed, and would commit only at a later one. */
    private static void checkCommitInterval(StatementContext context, Reporter reporter, Option option, String value) {
        if (option.key().text().equals(Server.COMMIT_INTERVAL)
                && context.lacksDecoupling()
                && ValueType.U64.reads(value)
                && ValueSpec.number(value) > 1) {
            reporter.reportHarm(
                            option.value(),
                            "a sink without decoupling needs a " + code(Server.COMMIT_INTERVAL) + " of 1",
                            Harm.HANGS)
                    .help("recreate the sink after `SET sink_decouple = true`; the server may report an error for this"
                            + " ALTER and still store the value")
                    .hint(new Hint(Hint.Kind.EXPLAIN_RECOVERY))
                    .withOrigin();
        }
    }

    private static boolean isWithoutSasl(StatementContext context) {
        String protocol = new MergedProperties(context).value(ConflictingProperties.PROTOCOL);
        return protocol.equalsIgnoreCase("plaintext") || protocol.equalsIgnoreCase("ssl");
    }
}
