package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetUnalignedJoin;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.Display;
import java.util.Map;

/** A clause that parses, and that this sink never takes. */
final class UnsupportedClause {
    private UnsupportedClause() {}

    static void check(Check check) {
        if (!(check.statement() instanceof AlterSink alter) || check.isAtFault(alter.clause())) {
            return;
        }
        if (alter.clause() instanceof SetUnalignedJoin) {
            report(check, "only debug builds of RisingWave can alter `STREAMING_ENABLE_UNALIGNED_JOIN`")
                    .help("set `streaming_enable_unaligned_join` in the session, and recreate the sink");
        } else if (alter.clause() instanceof SetRateLimit set) {
            checkRateLimit(check, set.kind());
        } else if (alter.clause() instanceof ConnectorWith with) {
            checkConnector(check, alter.name(), with);
        }
    }

    private static void checkRateLimit(Check check, RateLimitKind kind) {
        if (kind == RateLimitKind.SOURCE_RATE_LIMIT || kind == RateLimitKind.DML_RATE_LIMIT) {
            report(check, "a sink has no " + code(kind.name()))
                    .help("set it on the source or table; a sink has `SINK_RATE_LIMIT` and `BACKFILL_RATE_LIMIT`");
        } else if (kind == RateLimitKind.SINK_RATE_LIMIT) {
            check.sink().ifPresent(sink -> checkSinkRateLimit(check, sink));
        }
    }

    private static void checkSinkRateLimit(Check check, SinkFacts sink) {
        if (sink.isIntoTable()) {
            report(check, "a sink into a table takes no `SINK_RATE_LIMIT`")
                    .help("`BACKFILL_RATE_LIMIT` can still slow its backfill")
                    .restsOnSink();
        } else if (!sink.decoupled().orElse(true) && check.has(Feature.RATE_LIMIT_NEEDS_DECOUPLING)) {
            report(check, "a sink without decoupling takes no `SINK_RATE_LIMIT`")
                    .help("recreate it after `SET sink_decouple = true`")
                    .restsOnSink();
        }
    }

    private static void checkConnector(Check check, QualifiedName name, ConnectorWith with) {
        String connector = check.candidates().known();
        if (Server.TABLE_CONNECTOR.equals(connector)) {
            report(check, "a sink into a table has no connector properties to alter")
                    .restsOnSink();
        } else if (name.last().text().startsWith(Server.ICEBERG_SINK_PREFIX)
                && (connector == null || connector.equals("iceberg"))) {
            report(
                            check,
                            check.quote(name)
                                    + " belongs to an Iceberg engine table; `CONNECTOR WITH` on it panics in the meta node")
                    .help("use `ALTER TABLE ... CONNECTOR WITH`, from RisingWave 2.7.0");
        } else if (connector != null && hasNoKeys(check) && namesNoKey(check, with)) {
            report(
                            check,
                            Display.withArticle(Display.printable(connector))
                                    + " sink has no property that can be altered")
                    .help("recreate the sink to change it")
                    .restsOnSink();
        }
    }

    private static boolean hasNoKeys(Check check) {
        Map<String, PropertySpec> keys = check.candidates().knownKeys();
        return keys != null
                && check.has(Feature.CONNECTOR_NEEDS_KEYS)
                && keys.values().stream().noneMatch(row -> check.release().isAtLeast(row.since()));
    }

    /** If a key is named, the finding is better put on that key. */
    private static boolean namesNoKey(Check check, ConnectorWith with) {
        return with.options().stream().noneMatch(check.candidates()::isJudged);
    }

    private static Finding report(Check check, String message) {
        check.blame(check.statement());
        return check.report(Rule.UNSUPPORTED_CLAUSE, check.clause(), message);
    }
}
