package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.state.State;
import java.util.List;
import java.util.Optional;

/** A rate limit of 0 that is still in force after the last statement. */
final class LeftPaused implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.clause() instanceof SetRateLimit set) {
            checkLimit(context, reporter, set.kind(), set.limit());
        } else if (context.clause() instanceof SetFragmentRateLimit set) {
            checkLimit(context, reporter, set.kind(), set.limit());
        }
    }

    private static void checkLimit(StatementContext context, Reporter reporter, RateLimitKind kind, RateLimit limit) {
        State state = context.state().orElse(null);
        if (state == null || !limit.equals(RateLimit.of(0)) || IneffectiveRateLimit.applies(context)) {
            return;
        }
        List<String> path = state.searchPath();
        String paused = IneffectiveRateLimit.isForBackfill(context, kind) ? " any running backfill" : "";
        reporter.report(limit, "a rate limit of 0 pauses" + paused + ", and no later statement lifts this one")
                .onlyIfAtEnd(finding -> {
                    String subject = subject(context, state.pausedSink(limit), path);
                    finding.help("resume with " + code(subject + "SET " + kind + " = DEFAULT"));
                    return state.isStillPaused(limit);
                });
    }

    /** Returns the start of an ALTER on what was paused, under the name that it has at the end; empty if that is not known. */
    private static String subject(StatementContext context, Optional<QualifiedName> sink, List<String> searchPath) {
        if (context.statement() instanceof AlterFragment alter) {
            FragmentId id = alter.ids().get(0);
            return context.isKnown(id) ? "ALTER FRAGMENT " + id.value() + " " : "";
        }
        boolean hadSchema = ((AlterSink) context.statement()).name().schema().isPresent();
        return sink.map(name -> hadSchema || !searchPath.contains(name.schema().orElseThrow())
                        ? name.toSql()
                        : name.last().toSql())
                .map(name -> "ALTER SINK " + name + " ")
                .orElse("");
    }
}
