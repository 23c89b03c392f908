package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.text.Display;
import dev.rwalter.text.NearMiss;
import java.util.List;
import java.util.Optional;

/**
 * An ALTER SINK that has no errors, but that some rules could not judge: its sink, the other sink of its SWAP, or its connector
 * is not known.
 */
final class UnverifiedSink implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        // A script's report counts these findings even while the rule is off. A single statement has no report.
        if ((context.state().isEmpty() && !reporter.isRuleEnabled())
                || !(context.statement() instanceof AlterSink alter)
                || context.sinkLookup().isMissing()) {
            return;
        }
        boolean lacksConnector =
                alter.clause() instanceof ConnectorWith && context.candidates().knownKeys() == null;
        if (!context.passes()) {
            return;
        }
        String connector = lacksConnector ? context.candidates().known() : null;
        if (connector != null) {
            reportUnknownConnector(reporter, alter.name(), connector);
        } else if (context.sink().isEmpty() || lacksConnector) {
            reportUnknownSink(context, reporter, alter.name(), context.sink().isEmpty() ? "" : "the connector of ");
        } else if (alter.clause() instanceof SwapWith swap
                && context.findSink(swap.other()).equals(Lookup.unknown())) {
            reportUnknownSink(context, reporter, swap.other(), "");
        }
    }

    private static void reportUnknownConnector(Reporter reporter, QualifiedName sink, String connector) {
        String message =
                "the connector " + code(connector) + " is not one that rw-alter knows, so the keys were not verified";
        FindingBuilder finding = reporter.report(sink, message).withOrigin();
        Optional<String> similar = NearMiss.closest(
                connector, ConnectorSpec.all().stream().map(ConnectorSpec::name).toList());
        if (similar.isPresent()) {
            finding.help(NearMiss.suggest(similar.get()));
        } else {
            finding.help("declare the keys that it can alter as alterable").hint(new Hint(Hint.Kind.DECLARE_KEY));
        }
    }

    private static void reportUnknownSink(
            StatementContext context, Reporter reporter, QualifiedName sink, String part) {
        String message = part + "the sink " + context.quote(sink)
                + " is not known, so the statement was not verified against it";
        FindingBuilder finding = reporter.report(sink, message);
        List<String> files = context.state()
                .map(state -> state.queries().filesThatDefine(sink))
                .orElse(List.of());
        if (files.size() > 1) {
            finding.help("it is defined in " + Display.printable(String.join(" and in ", files))
                    + ", and their names do not say which runs last");
        } else {
            finding.help("supply the cluster, its snapshot or the CREATE SINK")
                    .hint(new Hint(Hint.Kind.SUPPLY_CATALOG));
        }
    }
}
