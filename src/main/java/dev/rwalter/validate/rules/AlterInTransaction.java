package dev.rwalter.validate.rules;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.internal.SqlStates;
import dev.rwalter.state.State;

/** An ALTER after BEGIN. RisingWave applies it at once, so ROLLBACK does not undo it. */
final class AlterInTransaction implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        Ddl.Transaction transaction = context.state().map(State::transaction).orElse(Ddl.Transaction.NONE);
        if (transaction == Ddl.Transaction.NONE) {
            return;
        }
        // The server does not test for READ ONLY before it changes a rate limit, a property or a fragment.
        boolean isRefused = transaction == Ddl.Transaction.READ_ONLY
                && context.statement() instanceof AlterSink
                && !(context.clause() instanceof SetRateLimit || context.clause() instanceof ConnectorWith);
        FindingBuilder finding = isRefused
                ? reporter.refuse(context.statement(), "the server refuses this statement in a `READ ONLY` transaction")
                        .sqlState(SqlStates.READ_ONLY_SQL_TRANSACTION)
                : reporter.report(
                        context.statement(), "this statement takes effect at once, and `ROLLBACK` will not undo it");
        finding.help("move it out of the transaction, and write its undo as a statement");
    }
}
