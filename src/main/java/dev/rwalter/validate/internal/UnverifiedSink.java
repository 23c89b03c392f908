package dev.rwalter.validate.internal;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.SinkClause.ConnectorWith;

/** An ALTER SINK that passes only as far as can be told without its sink. */
final class UnverifiedSink {
    private UnverifiedSink() {}

    static void check(Context context) {
        // A batch counts these findings even while the rule is off.
        if ((context.state().isEmpty() && !context.isEnabled())
                || !(context.statement() instanceof AlterSink alter)
                || context.sinkLookup().isMissing()) {
            return;
        }
        boolean isUnknown = context.sink().isEmpty();
        if ((isUnknown
                        || (alter.clause() instanceof ConnectorWith
                                && context.candidates().known() == null))
                && context.passes()) {
            context.report(
                            alter.name(),
                            (isUnknown ? "this sink" : "this sink's connector")
                                    + " is not known, so the statement was not verified against it")
                    .help("give the cluster with `--url`, or its snapshot or the CREATE SINK with `--context`");
        }
    }
}
