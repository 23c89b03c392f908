package dev.rwalter.lint.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Span;

/** Hears what the scanner finds, in the order of the script. */
public interface ScriptListener {
    /** Something other than a statement that changes what later statements can rely on. */
    enum Event {
        /** What follows may or may not run. */
        BRANCH_BEGINS,
        BRANCH_ENDS,
        /** Statements run here that cannot be seen, as with {@code \i}. */
        UNSEEN_STATEMENTS,
        /** psql's {@code \c}. */
        RECONNECT,
        DOWN_SECTION,
        UP_SECTION
    }

    /**
     * A statement.
     *
     * @param extent where it lies, with its {@code ;}
     */
    void statement(RawStatement statement, Span extent);

    /** A mistake in the script itself, or a notice that part of it cannot be checked. */
    void finding(Diagnostic diagnostic, int altersHidden);

    /** A {@code --} comment. It comes before the statement that it is inside. */
    default void comment(Span span, boolean insideStatement) {}

    default void event(Event event) {}
}
