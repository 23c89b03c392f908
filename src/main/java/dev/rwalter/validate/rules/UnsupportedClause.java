package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetUnalignedJoin;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.Display;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A clause that parses, and that this sink or fragment never takes. */
final class UnsupportedClause implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.hasError(context.clause())) {
            return;
        }
        if (context.statement() instanceof AlterFragment alter) {
            UnsupportedFragmentClause.check(context, reporter, alter);
        } else if (context.statement() instanceof AlterSink alter) {
            checkSink(context, reporter, alter);
        }
    }

    private static void checkSink(StatementContext context, Reporter reporter, AlterSink alter) {
        if (alter.clause() instanceof SetUnalignedJoin) {
            refuse(context, reporter, "only debug builds of RisingWave can alter `STREAMING_ENABLE_UNALIGNED_JOIN`")
                    .help("set `streaming_enable_unaligned_join` in the session, and recreate the sink");
        } else if (alter.clause() instanceof SetRateLimit set) {
            checkRateLimit(context, reporter, alter.name(), set.kind());
        } else if (alter.clause() instanceof OwnerTo owner && !context.hasErrors()) {
            checkOwner(context, reporter, owner.user());
        } else if (alter.clause() instanceof ConnectorWith with) {
            checkConnector(context, reporter, alter.name(), with);
        } else if (!context.hasErrors()) {
            EngineSinks.checkName(context, reporter, alter);
        }
    }

    private static void checkOwner(StatementContext context, Reporter reporter, Identifier user) {
        String owner = context.sink().flatMap(SinkFacts::owner).orElse(null);
        if (owner != null
                && context.has(Feature.ADMIN_USERS)
                && context.catalog().isAdmin(owner)
                && context.isKnown(user)
                && !user.text().equals(owner)) {
            refuse(
                            context,
                            reporter,
                            "the sink belongs to the admin user " + code(owner) + ", and so cannot change its owner")
                    .help("recreate the sink as another user");
        }
    }

    private static void checkRateLimit(
            StatementContext context, Reporter reporter, QualifiedName name, RateLimitKind kind) {
        if (kind == RateLimitKind.SOURCE_RATE_LIMIT || kind == RateLimitKind.DML_RATE_LIMIT) {
            refuse(context, reporter, "a sink has no " + code(kind.name()))
                    .help("set it on the source or table; a sink has `SINK_RATE_LIMIT`"
                            + (hasBackfillLimit(context) ? " and `BACKFILL_RATE_LIMIT`" : ""));
        } else if (kind == RateLimitKind.SINK_RATE_LIMIT) {
            context.sink().ifPresent(sink -> checkSinkRateLimit(context, reporter, sink));
        } else if (context.sink()
                .filter(sink -> lacksBackfill(context, name, sink))
                .isPresent()) {
            refuse(
                            context,
                            reporter,
                            "a sink that reads only constants or unshared sources has no backfill, and takes no `BACKFILL_RATE_LIMIT`")
                    .help("remove the statement")
                    .withOrigin();
        }
    }

    private static boolean lacksBackfill(StatementContext context, QualifiedName name, SinkFacts sink) {
        return sink.lacksBackfill()
                || context.catalog().upstreams(name).filter(List::isEmpty).isPresent();
    }

    private static boolean hasBackfillLimit(StatementContext context) {
        return ClauseSpec.of(new SetRateLimit(RateLimitKind.BACKFILL_RATE_LIMIT, RateLimit.of(0)))
                .isIn(context.release());
    }

    private static void checkSinkRateLimit(StatementContext context, Reporter reporter, SinkFacts sink) {
        String instead = hasBackfillLimit(context)
                ? "`BACKFILL_RATE_LIMIT` can still slow its backfill"
                : "remove the statement";
        if (sink.isIntoTable()) {
            refuse(context, reporter, "a sink into a table takes no `SINK_RATE_LIMIT`")
                    .help(instead)
                    .withOrigin();
        } else if (hasPrimaryKeyIndex(context)) {
            refuse(context, reporter, "an Iceberg sink with `enable_pk_index` takes no `SINK_RATE_LIMIT`")
                    .help(instead)
                    .withOrigin();
        } else if (context.lacksDecoupling() && context.has(Feature.RATE_LIMIT_NEEDS_DECOUPLING)) {
            refuse(context, reporter, "a sink without decoupling takes no `SINK_RATE_LIMIT`")
                    .help("recreate it after `SET sink_decouple = true`")
                    .withOrigin();
        }
    }

    private static void checkConnector(
            StatementContext context, Reporter reporter, QualifiedName name, ConnectorWith with) {
        String connector = context.candidates().known();
        if (Server.TABLE_CONNECTOR.equals(connector)) {
            refuse(context, reporter, "a sink into a table has no connector properties to alter")
                    .withOrigin();
        } else if (EngineSinks.isEngineSink(context, name)) {
            reportPanic(
                            context,
                            reporter,
                            context.quote(name)
                                    + " belongs to an Iceberg engine table; `CONNECTOR WITH` on it panics in the meta node")
                    .help("use `ALTER TABLE ... CONNECTOR WITH`, from RisingWave 2.7.0");
        } else if (hasPrimaryKeyIndex(context)) {
            reportPanic(
                            context,
                            reporter,
                            "`CONNECTOR WITH` on an Iceberg sink with `enable_pk_index` panics in the meta node")
                    .help("recreate the sink to change its properties")
                    .withOrigin();
        } else if (connector != null && namesNoKey(context, with) && hasNoKeys(context) && !context.isPastTables()) {
            refuse(
                            context,
                            reporter,
                            Display.withArticle(Display.printable(connector))
                                    + " sink has no property that can be altered")
                    .help("recreate the sink to change it")
                    .withOrigin();
        }
    }

    /** Such a sink's plan has no sink node, which is what SINK_RATE_LIMIT and CONNECTOR WITH change. */
    private static boolean hasPrimaryKeyIndex(StatementContext context) {
        return context.has(Feature.PRIMARY_KEY_INDEX)
                && context.sink()
                        .filter(sink -> sink.connector().equals(Optional.of("iceberg")))
                        .filter(sink ->
                                "true".equalsIgnoreCase(sink.properties().get("enable_pk_index")))
                        .isPresent();
    }

    private static boolean hasNoKeys(StatementContext context) {
        Map<String, PropertySpec> keys = context.candidates().knownKeys();
        return keys != null
                && context.has(Feature.CONNECTOR_NEEDS_KEYS)
                && keys.values().stream().noneMatch(row -> context.release().isAtLeast(row.since()));
    }

    /** If the statement names a key, {@link UnalterableProperty} reports that key, which is more precise. */
    private static boolean namesNoKey(StatementContext context, ConnectorWith with) {
        return with.options().stream().noneMatch(context.candidates()::isJudged);
    }

    /** Marks the whole statement, since what its list holds no longer matters. */
    private static FindingBuilder refuse(StatementContext context, Reporter reporter, String message) {
        reporter.markError(context.statement());
        return reporter.refuse(context.clause(), message);
    }

    /** A panic ends the meta node. It is no orderly refusal, so it is not known whether the change is stored. */
    private static FindingBuilder reportPanic(StatementContext context, Reporter reporter, String message) {
        reporter.markError(context.statement());
        return reporter.mayRefuse(context.clause(), message).outcome(Outcome.STOPS_CLUSTER);
    }
}
