package dev.rwalter.validate.rules;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.ResetResourceGroup;
import dev.rwalter.ast.SinkClause.SetBackfillParallelism;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetResourceGroup;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A clause that the server refuses while a sink is being created. It is not an error, since the backfill may end first. */
final class SinkNotReady implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.statement() instanceof AlterSink alter && !context.hasErrors()) {
            if (isRefused(context, context.sinkLookup())) {
                report(context, reporter, alter.name());
            } else if (alter.clause() instanceof SwapWith swap && isRefused(context, context.findSink(swap.other()))) {
                report(context, reporter, swap.other());
            } else if (!isReady(context.sinkLookup())
                    && reschedulesNow(alter.clause())
                    && hasSnapshotBackfill(context, alter.name())) {
                reporter.report(
                                alter.clause(),
                                context.quote(alter.name())
                                        + " may still be backfilling, and until that ends the server refuses to reschedule it")
                        .help("add `DEFERRED`, or run `WAIT` first")
                        .eitherWay();
            }
        } else if (context.statement() instanceof AlterFragment alter && !context.hasErrors()) {
            alter.ids().stream()
                    .filter(id -> context.fragment(id)
                            .filter(facts -> isInSnapshotBackfill(context, facts))
                            .isPresent())
                    .findFirst()
                    .ifPresent(id -> reporter.report(
                                    id,
                                    "the job of fragment " + id.value()
                                            + " may still be backfilling, and until that ends the server refuses to reschedule it")
                            .help("run `WAIT` first"));
        }
    }

    /** Whether a fragment's job is still being created, and any of its fragments runs a snapshot backfill. */
    private static boolean isInSnapshotBackfill(StatementContext context, FragmentFacts fragment) {
        return !fragment.jobReady().orElse(true)
                && Stream.concat(
                                Stream.of(fragment),
                                fragment.jobFragments().stream()
                                        .flatMap(id -> context.catalog().fragment(id).value().stream()))
                        .anyMatch(each -> each.flags().orElse(Set.of()).contains(Server.SNAPSHOT_BACKFILL_FLAG));
    }

    /** Whether the server would refuse the statement's clause on this sink now. */
    static boolean isRefused(StatementContext context, Lookup<SinkFacts> sink) {
        Clause clause = context.clause();
        if (isReady(sink) || (clause instanceof SetRateLimit && context.has(Feature.BACKGROUND_SINKS))) {
            return false;
        }
        boolean changesNameOrOwner = clause instanceof RenameTo
                || clause instanceof SetSchema
                || clause instanceof SwapWith
                || clause instanceof OwnerTo;
        return changesNameOrOwner || !context.has(Feature.UNREADY_SINK_TUNABLE);
    }

    private static boolean isReady(Lookup<SinkFacts> sink) {
        return sink.value().flatMap(SinkFacts::ready).orElse(true);
    }

    private static boolean reschedulesNow(Clause clause) {
        return (clause instanceof SetParallelism parallelism && !parallelism.deferred())
                || (clause instanceof SetBackfillParallelism backfill && !backfill.deferred())
                || (clause instanceof SetResourceGroup group && !group.deferred())
                || (clause instanceof ResetResourceGroup reset && !reset.deferred());
    }

    /** Whether the sink has the default kind of backfill, which cannot be rescheduled while it runs. */
    private static boolean hasSnapshotBackfill(StatementContext context, QualifiedName name) {
        Catalog catalog = context.catalog();
        SinkFacts sink = context.sink().orElseThrow();
        boolean isTurnedOff = context.state()
                .filter(state -> state.queries().lacksSnapshotBackfill(name))
                .isPresent();
        boolean hasNoSnapshot =
                "false".equalsIgnoreCase(sink.properties().get("snapshot")) && !sink.hasKey("since_timestamp");
        boolean readsSource = catalog.upstreams(name).orElse(List.of()).stream()
                .anyMatch(upstream -> catalog.relation(upstream).value().equals(Optional.of(RelationKind.SOURCE)));
        return !(isTurnedOff
                || hasNoSnapshot
                || readsSource
                || sink.lacksBackfill()
                || sink.isIntoTable()
                || "true".equals(sink.properties().get("auto.schema.change")));
    }

    private static void report(StatementContext context, Reporter reporter, QualifiedName sink) {
        reporter.report(
                        sink,
                        context.quote(sink)
                                + " may still be backfilling, and until that ends the server refuses this clause with \"sink not found\"")
                .help("run `WAIT` first, which returns when the background jobs have been created")
                .eitherWay();
    }
}
