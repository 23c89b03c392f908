package dev.rwalter.validate;

import dev.rwalter.diagnostic.Span;

/**
 * Something that fits at a cursor.
 *
 * @param text SQL to put in the place of the span
 * @param span what is typed of it so far, with the rest of that word; empty if there is nothing
 * @param kind what it is
 * @param detail a few words to show beside it, such as the values that a key takes or a fragment's job; may be empty
 */
public record Completion(String text, Span span, Kind kind, String detail) {
    /** What a completion is. A later version may bring more. */
    public enum Kind {
        /** A keyword, in upper case. */
        KEYWORD,
        /** The name of a sink, schema or user, or the id of a fragment. No secret is offered, since it may be another user's. */
        NAME,
        /** A key of CONNECTOR WITH or CONFIG. */
        KEY,
        /** A boolean, or one of the words that a key takes. */
        VALUE
    }
}
