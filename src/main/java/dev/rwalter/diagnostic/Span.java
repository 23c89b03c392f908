package dev.rwalter.diagnostic;

/**
 * A stretch of text, in UTF-16 offsets as {@link String#substring(int, int)} takes them.
 *
 * @param start the first offset inside
 * @param end the first offset after; equal to {@code start} for a point between two characters
 */
public record Span(int start, int end) {
    /** Refuses a negative start, and an end before the start. */
    public Span {
        if (start < 0 || end < start) {
            throw new IllegalArgumentException("not a span: " + start + " to " + end);
        }
    }

    /** Returns the part of {@code text} that this span covers. */
    public String of(String text) {
        return text.substring(start, end);
    }
}
