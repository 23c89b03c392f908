package dev.rwalter.script;

import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.text.Tokenizer;

/**
 * One statement as the splitter found it.
 *
 * @param script the text that it is part of
 * @param start the offset there of its first token
 * @param end the end of its last token, without the {@code ;}
 * @param shape whose statement it is
 * @param cutShort whether a directive ended it, so that its rest may lie beyond the block
 */
public record RawStatement(Input script, int start, int end, Shape shape, boolean cutShort) {
    /** Whose statement something is. */
    public enum Shape {
        /** An ALTER SINK or ALTER FRAGMENT, or a typo for one. */
        ALTER,
        /** One of those, perhaps, with a directive inside or a placeholder among its first words. */
        HIDDEN,
        /** One of those that a mistake cut off, which has been reported. */
        BROKEN,
        OTHER
    }

    public Span span() {
        return script.span(start, end);
    }

    public Tokenizer tokens() {
        return Tokenizer.of(script.text(), start, end);
    }
}
