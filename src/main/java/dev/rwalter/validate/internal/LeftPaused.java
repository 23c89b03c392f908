package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.state.State;

/** A rate limit of 0 that is still in force after the last statement. */
final class LeftPaused {
    private LeftPaused() {}

    static void check(Context context) {
        if (context.clause() instanceof SetRateLimit set) {
            check(context, set.kind(), set.limit());
        } else if (context.clause() instanceof SetFragmentRateLimit set) {
            check(context, set.kind(), set.limit());
        }
    }

    private static void check(Context context, RateLimitKind kind, RateLimit limit) {
        State state = context.state().orElse(null);
        if (state != null && limit.equals(RateLimit.of(0))) {
            context.report(limit, "a rate limit of 0 pauses, and no later statement lifts this one")
                    .help("resume with " + code("SET " + kind + " = DEFAULT"))
                    .onlyIfAtEnd(() -> state.isStillPaused(limit));
        }
    }
}
