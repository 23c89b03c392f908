package dev.rwalter.lint.script;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;

/**
 * One statement as the scanner found it.
 *
 * @param source its file
 * @param span from its first token to its last, without the {@code ;}
 * @param shape whose statement it is
 * @param plain whether it is SQL as it stands, with no placeholder, template comment or psql command inside
 * @param cutShort whether a block tag ended it, so that its rest may lie beyond the block
 */
public record RawStatement(Source source, Span span, Shape shape, boolean plain, boolean cutShort) {
    /** Whose statement something is. */
    public enum Shape {
        /** An ALTER SINK or ALTER FRAGMENT, or a slip for one. */
        ALTER,
        /** One of those, perhaps, with a block tag inside or a placeholder among its first words. */
        HIDDEN,
        /** One of those that a mistake cut off, which has been reported. */
        BROKEN,
        OTHER
    }

    public Tokens tokens() {
        return new Tokens(source.text(), span.start(), span.end());
    }
}
