package dev.rwalter.validate.rules;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;

/** A property change on a sink without decoupling, which the server applies by forcing a recovery. */
final class ForcesRecovery implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!(context.clause() instanceof ConnectorWith with) || with.options().isEmpty() || context.hasErrors()) {
            return;
        }
        if (!context.lacksDecoupling()) {
            return;
        }
        SinkFacts sink = context.sink().orElseThrow();
        if (context.has(Feature.UNCHANGED_VALUES_SKIPPED)
                && with.options().stream().noneMatch(option -> mayChange(context, sink, option))) {
            return;
        }
        boolean hidesInterval = with.options().stream()
                .anyMatch(option -> option.key().text().equals(Server.COMMIT_INTERVAL) && !context.isKnown(option));
        reporter.report(with, "the sink has no decoupling, so this change forces a recovery")
                .help((hidesInterval ? "make sure that the interval is 1" : "run it when a pause is acceptable")
                        + ", or recreate the sink after `SET sink_decouple = true`")
                .withOrigin();
    }

    private static boolean mayChange(StatementContext context, SinkFacts sink, Option option) {
        String before = sink.properties().get(option.key().text());
        return option.plainValue()
                .filter(value -> !value.equals(before) || !context.isKnown(option))
                .isPresent();
    }
}
