package dev.rwalter.ast;

/** An {@code ALTER SINK} or an {@code ALTER FRAGMENT}. */
public sealed interface Statement extends Node permits AlterSink, AlterFragment {
    /** Returns what the statement changes. */
    Clause clause();

    /** Calls the visitor's method for this kind of statement, and returns its result. */
    <R> R accept(Visitor<R> visitor);
}
