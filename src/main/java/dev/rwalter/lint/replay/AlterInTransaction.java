package dev.rwalter.lint.replay;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.parser.ParseResult;
import java.util.Optional;

/** The rule {@code alter-in-transaction}: BEGIN protects nothing here. */
final class AlterInTransaction {
    private AlterInTransaction() {}

    /** Rate limits, properties and fragments skip the server's guard. */
    static boolean isRefused(Statement statement, Session.Transaction transaction) {
        return transaction == Session.Transaction.READ_ONLY
                && statement instanceof AlterSink
                && !(statement.clause() instanceof SetRateLimit || statement.clause() instanceof ConnectorWith);
    }

    static Optional<Diagnostic> check(ParseResult parsed, Session.Transaction transaction) {
        if (transaction == Session.Transaction.NONE) {
            return Optional.empty();
        }
        Statement statement = parsed.orElseThrow();
        String message = isRefused(statement, transaction)
                ? "the server refuses this statement in a `READ ONLY` transaction"
                : "this statement takes effect at once, and `ROLLBACK` will not undo it";
        return Optional.of(Diagnostic.of(Rule.ALTER_IN_TRANSACTION, parsed.source(), parsed.span(statement), message)
                .withHelp("move it out of the transaction, and write its undo as a statement"));
    }
}
