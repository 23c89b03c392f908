package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.Parallelism;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.List;

/** A clause, value or key that the server takes and that its two reference pages omit. */
final class Undocumented {
    private Undocumented() {}

    static void check(Context context) {
        for (Option option : context.validProperties()) {
            checkKey(context, option);
        }
        if (context.hasErrors()) {
            return;
        }
        Clause clause = context.clause();
        Parallelism parallelism = Parallelisms.of(clause);
        if (parallelism instanceof Parallelism.Default
                || (parallelism != null && Parallelisms.isReadAsText(context, parallelism))) {
            report(context, parallelism, "the parallelism " + context.quote(parallelism), "SINK");
        } else if (clause instanceof SetParallelism set && set.deferred()) {
            report(context, clause, "`DEFERRED` after `SET PARALLELISM`", "SINK");
        } else if (clause instanceof SetConfig || clause instanceof ResetConfig) {
            report(context, clause, clause instanceof SetConfig ? "`SET CONFIG`" : "`RESET CONFIG`", "SINK");
        } else if (clause instanceof SetFragmentRateLimit set && !isDocumentedOrNeeded(context, set.kind())) {
            report(context, clause, code("SET " + set.kind()), "FRAGMENT");
        } else if (clause instanceof SetFragmentRateLimit set && set.limit() instanceof RateLimit.Default) {
            report(context, set.limit(), "`DEFAULT` as a rate limit", "FRAGMENT");
        }
    }

    /** Before the documented word came, {@code RATE_LIMIT} was the only one. */
    private static boolean isDocumentedOrNeeded(Context context, RateLimitKind kind) {
        return kind == RateLimitKind.BACKFILL_RATE_LIMIT
                || (kind == RateLimitKind.RATE_LIMIT && !context.has(Feature.TYPED_FRAGMENT_RATE_LIMIT));
    }

    private static void checkKey(Context context, Option option) {
        List<PropertySpec> rows = context.candidates().rows(option);
        for (PropertySpec row : rows) {
            if (row.documented()) {
                return;
            }
        }
        if (!rows.isEmpty() && !context.hasError(context.clause())) {
            report(context, option.key(), code(option.key().text()), "SINK");
        }
    }

    private static void report(Context context, Node node, String what, String page) {
        context.report(node, "the server takes " + what + ", but the ALTER " + page + " page omits it");
    }
}
