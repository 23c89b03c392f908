package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetUnalignedJoin;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.Display;
import java.util.Map;

/** A clause that parses, and that this sink never takes. */
final class UnsupportedClause {
    private UnsupportedClause() {}

    static void check(Context context) {
        if (!(context.statement() instanceof AlterSink alter) || context.hasError(alter.clause())) {
            return;
        }
        if (alter.clause() instanceof SetUnalignedJoin) {
            report(context, "only debug builds of RisingWave can alter `STREAMING_ENABLE_UNALIGNED_JOIN`")
                    .help("set `streaming_enable_unaligned_join` in the session, and recreate the sink");
        } else if (alter.clause() instanceof SetRateLimit set) {
            checkRateLimit(context, set.kind());
        } else if (alter.clause() instanceof ConnectorWith with) {
            checkConnector(context, alter.name(), with);
        }
    }

    private static void checkRateLimit(Context context, RateLimitKind kind) {
        if (kind == RateLimitKind.SOURCE_RATE_LIMIT || kind == RateLimitKind.DML_RATE_LIMIT) {
            report(context, "a sink has no " + code(kind.name()))
                    .help("set it on the source or table; a sink has `SINK_RATE_LIMIT` and `BACKFILL_RATE_LIMIT`");
        } else if (kind == RateLimitKind.SINK_RATE_LIMIT) {
            context.sink().ifPresent(sink -> checkSinkRateLimit(context, sink));
        }
    }

    private static void checkSinkRateLimit(Context context, SinkFacts sink) {
        if (sink.isIntoTable()) {
            report(context, "a sink into a table takes no `SINK_RATE_LIMIT`")
                    .help("`BACKFILL_RATE_LIMIT` can still slow its backfill")
                    .withOrigin();
        } else if (!sink.decoupled().orElse(true) && context.has(Feature.RATE_LIMIT_NEEDS_DECOUPLING)) {
            report(context, "a sink without decoupling takes no `SINK_RATE_LIMIT`")
                    .help("recreate it after `SET sink_decouple = true`")
                    .withOrigin();
        }
    }

    private static void checkConnector(Context context, QualifiedName name, ConnectorWith with) {
        String connector = context.candidates().known();
        if (Server.TABLE_CONNECTOR.equals(connector)) {
            report(context, "a sink into a table has no connector properties to alter")
                    .withOrigin();
        } else if (name.last().text().startsWith(Server.ICEBERG_SINK_PREFIX)
                && (connector == null || connector.equals("iceberg"))) {
            report(
                            context,
                            context.quote(name)
                                    + " belongs to an Iceberg engine table; `CONNECTOR WITH` on it panics in the meta node")
                    .help("use `ALTER TABLE ... CONNECTOR WITH`, from RisingWave 2.7.0");
        } else if (connector != null && hasNoKeys(context) && namesNoKey(context, with)) {
            report(
                            context,
                            Display.withArticle(Display.printable(connector))
                                    + " sink has no property that can be altered")
                    .help("recreate the sink to change it")
                    .withOrigin();
        }
    }

    private static boolean hasNoKeys(Context context) {
        Map<String, PropertySpec> keys = context.candidates().knownKeys();
        return keys != null
                && context.has(Feature.CONNECTOR_NEEDS_KEYS)
                && keys.values().stream().noneMatch(row -> context.release().isAtLeast(row.since()));
    }

    /** If a key is named, the finding is better put on that key. */
    private static boolean namesNoKey(Context context, ConnectorWith with) {
        return with.options().stream().noneMatch(context.candidates()::isJudged);
    }

    private static PendingFinding report(Context context, String message) {
        context.markError(context.statement());
        return context.report(context.clause(), message);
    }
}
