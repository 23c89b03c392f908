package dev.rwalter.ast;

/** What a statement changes. */
public sealed interface Clause extends Node permits SinkClause, FragmentClause {
    /** Calls the visitor's method for this kind of clause, and returns its result. */
    <R> R accept(Visitor<R> visitor);
}
