package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.Parallelism;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.List;

/** A clause, value or key that the server takes and that its two reference pages omit. */
final class Undocumented implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        for (Option option : context.validProperties()) {
            checkKey(context, reporter, option);
        }
        Clause clause = context.clause();
        ClauseSpec spec = ClauseSpec.of(clause);
        if (context.hasErrors() || spec.since() == null) {
            return;
        }
        Parallelism parallelism = Parallelisms.of(clause);
        if (!spec.documented() && !isOnlySpelling(context)) {
            FindingBuilder finding = report(context, reporter, clause, code(spec.ownWords()));
            if (spec.hint() != null) {
                finding.help(spec.hint());
            }
        } else if (parallelism instanceof Parallelism.Default
                || (parallelism != null && Parallelisms.isReadAsText(context, parallelism))) {
            report(context, reporter, parallelism, "the parallelism " + context.quote(parallelism));
        } else if (clause instanceof SetParallelism set && set.deferred()) {
            report(context, reporter, clause, "`DEFERRED` after `SET PARALLELISM`");
        } else if (clause instanceof SetFragmentRateLimit set && set.limit() instanceof RateLimit.Default) {
            report(context, reporter, set.limit(), "`DEFAULT` as a rate limit");
        }
    }

    /** Before the documented {@code BACKFILL_RATE_LIMIT} came, {@code RATE_LIMIT} was a fragment's only rate limit. */
    private static boolean isOnlySpelling(StatementContext context) {
        return context.clause() instanceof SetFragmentRateLimit set
                && set.kind() == RateLimitKind.RATE_LIMIT
                && !context.has(Feature.TYPED_FRAGMENT_RATE_LIMIT);
    }

    private static void checkKey(StatementContext context, Reporter reporter, Option option) {
        List<PropertySpec> rows = context.candidates().rows(option);
        for (PropertySpec row : rows) {
            if (row.documented()) {
                return;
            }
        }
        if (!rows.isEmpty() && !context.hasError(context.clause())) {
            report(context, reporter, option.key(), code(option.key().text()));
        }
    }

    private static FindingBuilder report(StatementContext context, Reporter reporter, Node node, String what) {
        String page = context.statement() instanceof AlterSink ? "SINK" : "FRAGMENT";
        return reporter.report(node, "the server takes " + what + ", but the ALTER " + page + " page omits it");
    }
}
