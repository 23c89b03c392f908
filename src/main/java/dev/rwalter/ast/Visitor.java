package dev.rwalter.ast;

import dev.rwalter.ast.FragmentClause.SetFragmentParallelism;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.ResetResourceGroup;
import dev.rwalter.ast.SinkClause.SetBackfillParallelism;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetResourceGroup;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SetUnalignedJoin;
import dev.rwalter.ast.SinkClause.SwapWith;

/**
 * Acts on a statement by the kind of its clause. Override the methods for the clauses that you handle; the rest, and
 * those that later versions add, go to {@link #otherwise}.
 *
 * @param <R> the result
 */
public interface Visitor<R> {
    /** Visits a clause whose own method is not overridden. */
    R otherwise(Clause clause);

    /** Visits {@code ALTER SINK}. By default, visits its clause. */
    default R visitAlterSink(AlterSink statement) {
        return statement.clause().accept(this);
    }

    /** Visits {@code ALTER FRAGMENT}. By default, visits its clause. */
    default R visitAlterFragment(AlterFragment statement) {
        return statement.clause().accept(this);
    }

    /** Visits an {@link OwnerTo}. */
    default R visitOwnerTo(OwnerTo clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetSchema}. */
    default R visitSetSchema(SetSchema clause) {
        return otherwise(clause);
    }

    /** Visits a {@link RenameTo}. */
    default R visitRenameTo(RenameTo clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SwapWith}. */
    default R visitSwapWith(SwapWith clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetParallelism}. */
    default R visitSetParallelism(SetParallelism clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetBackfillParallelism}. */
    default R visitSetBackfillParallelism(SetBackfillParallelism clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetRateLimit}. */
    default R visitSetRateLimit(SetRateLimit clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetResourceGroup}. */
    default R visitSetResourceGroup(SetResourceGroup clause) {
        return otherwise(clause);
    }

    /** Visits a {@link ResetResourceGroup}. */
    default R visitResetResourceGroup(ResetResourceGroup clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetUnalignedJoin}. */
    default R visitSetUnalignedJoin(SetUnalignedJoin clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetConfig}. */
    default R visitSetConfig(SetConfig clause) {
        return otherwise(clause);
    }

    /** Visits a {@link ResetConfig}. */
    default R visitResetConfig(ResetConfig clause) {
        return otherwise(clause);
    }

    /** Visits a {@link ConnectorWith}. */
    default R visitConnectorWith(ConnectorWith clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetFragmentParallelism}. */
    default R visitSetFragmentParallelism(SetFragmentParallelism clause) {
        return otherwise(clause);
    }

    /** Visits a {@link SetFragmentRateLimit}. */
    default R visitSetFragmentRateLimit(SetFragmentRateLimit clause) {
        return otherwise(clause);
    }
}
