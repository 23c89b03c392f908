package dev.rwalter.validate.internal;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.diagnostic.Rule;

/** A rate limit on a list of fragments. Even {@code 1, 1} counts as two. */
final class MultiFragmentRateLimit {
    private MultiFragmentRateLimit() {}

    static void check(Check check) {
        if (check.statement() instanceof AlterFragment alter
                && alter.clause() instanceof SetFragmentRateLimit set
                && alter.ids().size() > 1) {
            String message =
                    set.kind() + " takes one fragment, but " + alter.ids().size() + " are listed";
            check.report(Rule.MULTI_FRAGMENT_RATE_LIMIT, alter.ids().get(1), message)
                    .help("write one statement for each fragment");
        }
    }
}
