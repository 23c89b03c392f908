package dev.rwalter.validate.internal;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.text.Display;
import java.util.List;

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
        boolean lacksConnector =
                alter.clause() instanceof ConnectorWith && context.candidates().known() == null;
        if ((context.sink().isPresent() && !lacksConnector) || !context.passes()) {
            return;
        }
        String message = (context.sink().isEmpty() ? "this sink" : "this sink's connector")
                + " is not known, so the statement was not verified against it";
        List<String> files = context.state()
                .map(state -> state.filesThatDefine(alter.name()))
                .orElse(List.of());
        context.report(alter.name(), message)
                .help(
                        files.size() > 1
                                ? "it is defined in " + Display.printable(String.join(" and in ", files))
                                        + ", and their names do not say which runs last"
                                : "supply the cluster, its snapshot or the CREATE SINK");
    }
}
