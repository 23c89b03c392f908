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
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.List;

/** A clause, value or key that the server takes and that its two reference pages omit. */
final class Undocumented {
    private Undocumented() {}

    static void check(Check check) {
        for (Option option : check.soundProperties()) {
            checkKey(check, option);
        }
        if (check.hasErrors()) {
            return;
        }
        Clause clause = check.clause();
        Parallelism parallelism = Parallelisms.of(clause);
        if (parallelism instanceof Parallelism.Default
                || (parallelism != null && Parallelisms.isReadAsText(check, parallelism))) {
            report(check, parallelism, "the parallelism " + check.quote(parallelism), "SINK");
        } else if (clause instanceof SetParallelism set && set.deferred()) {
            report(check, clause, "`DEFERRED` after `SET PARALLELISM`", "SINK");
        } else if (clause instanceof SetConfig || clause instanceof ResetConfig) {
            report(check, clause, clause instanceof SetConfig ? "`SET CONFIG`" : "`RESET CONFIG`", "SINK");
        } else if (clause instanceof SetFragmentRateLimit set && set.kind() != RateLimitKind.BACKFILL_RATE_LIMIT) {
            report(check, clause, code("SET " + set.kind()), "FRAGMENT");
        } else if (clause instanceof SetFragmentRateLimit set && set.limit() instanceof RateLimit.Default) {
            report(check, set.limit(), "`DEFAULT` as a rate limit", "FRAGMENT");
        }
    }

    private static void checkKey(Check check, Option option) {
        List<PropertySpec> rows = check.candidates().rows(option);
        for (PropertySpec row : rows) {
            if (row.documented()) {
                return;
            }
        }
        if (!rows.isEmpty() && !check.isAtFault(check.clause())) {
            report(check, option.key(), code(option.key().text()), "SINK");
        }
    }

    private static void report(Check check, Node node, String what, String page) {
        check.report(
                Rule.UNDOCUMENTED, node, "the server takes " + what + ", but the ALTER " + page + " page omits it");
    }
}
