package dev.rwalter.validate.rules;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;

/** A rate limit on a list of fragments. Even {@code 1, 1} counts as two. */
final class MultiFragmentRateLimit implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.statement() instanceof AlterFragment alter
                && alter.clause() instanceof SetFragmentRateLimit set
                && alter.ids().size() > 1) {
            String message =
                    set.kind() + " takes one fragment, but " + alter.ids().size() + " are listed";
            reporter.refuse(alter.ids().get(1), message).help("write one statement for each fragment");
        }
    }
}
