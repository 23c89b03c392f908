package dev.rwalter.script;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Span;

/** One thing that happens while scripts run. The checker takes these one at a time, whichever tool they come from. */
public sealed interface Event extends Section
        permits RawStatement, Event.Effect, Event.Mistake, Event.Comment, Event.Unread, Event.Begin, Event.Boundary {
    /** A change that no statement of the script shows, such as the sink that dbt creates for a model. */
    record Effect(Ddl ddl) implements Event {}

    /**
     * A mistake in the script itself, such as a quote that is never closed.
     *
     * @param mayBeProse whether text that is not meant as SQL has such mistakes too, as an apostrophe in a macro's file is
     */
    record Mistake(Diagnostic diagnostic, boolean mayBeProse) implements Event {
        public Mistake(Diagnostic diagnostic) {
            this(diagnostic, false);
        }
    }

    /** A {@code --} comment, which may be a suppression. */
    record Comment(Span span) implements Event {}

    /** Text that is not read as SQL, and may hide an ALTER. */
    record Unread(Span span, UnreadKind kind) implements Event {}

    /** Opens a block, which lasts until the matching {@link Boundary#END}. */
    enum Begin implements Event {
        /** The block may or may not run. With {@link Boundary#OTHERWISE} in it, one of its two arms runs. */
        BRANCH,
        /** The block is checked and then undone, as a rollback is. */
        UNDONE,
        /** Like UNDONE, but the block runs at some other time, so the names that it creates are unknown afterwards. */
        MACRO
    }

    /** Divides or closes the innermost block. */
    enum Boundary implements Event {
        OTHERWISE,
        END
    }
}
