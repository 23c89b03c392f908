package dev.rwalter.validate.internal;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;

/** A clause that does not find a sink while it is being created. It is not an error, since the backfill may end first. */
final class SinkNotReady {
    private SinkNotReady() {}

    static void check(Context context) {
        if (context.statement() instanceof AlterSink alter && !context.hasErrors()) {
            if (isRefused(context, context.sinkLookup())) {
                report(context, alter.name());
            } else if (alter.clause() instanceof SwapWith swap && isRefused(context, context.findSink(swap.other()))) {
                report(context, swap.other());
            }
        }
    }

    /** Whether the server would refuse the statement's clause on this sink now. */
    static boolean isRefused(Context context, Lookup<SinkFacts> sink) {
        Clause clause = context.clause();
        if (sink.value().flatMap(SinkFacts::ready).orElse(true) || clause instanceof SetRateLimit) {
            return false;
        }
        boolean changesNameOrOwner = clause instanceof RenameTo
                || clause instanceof SetSchema
                || clause instanceof SwapWith
                || clause instanceof OwnerTo;
        return context.has(Feature.UNREADY_SINK_HIDDEN)
                && (changesNameOrOwner || !context.has(Feature.UNREADY_SINK_TUNABLE));
    }

    private static void report(Context context, QualifiedName sink) {
        context.report(
                        sink,
                        context.quote(sink)
                                + " may still be backfilling, and until that ends the server refuses this clause with \"sink not found\"")
                .help("run `WAIT` first, which returns when the background jobs have been created")
                .eitherWay();
    }
}
