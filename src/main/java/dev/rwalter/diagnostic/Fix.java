package dev.rwalter.diagnostic;

import java.util.List;

/**
 * A change whose meaning is certain. Guesses are never fixes; they stay in {@link Diagnostic#help()}.
 *
 * @param edits replacements in the order of the text, none overlapping another
 */
public record Fix(List<Edit> edits) {
    /** Refuses edits that overlap or are out of order. */
    public Fix {
        edits = List.copyOf(edits);
        for (int i = 1; i < edits.size(); i++) {
            if (edits.get(i).span().start() < edits.get(i - 1).span().end()) {
                throw new IllegalArgumentException(
                        "edits overlap or are out of order at " + edits.get(i).span());
            }
        }
    }

    /** Returns the text with every edit made. It must be the text of the diagnostic's {@link Source}. */
    public String applyTo(String text) {
        StringBuilder fixed = new StringBuilder(text.length());
        int copied = 0;
        for (Edit edit : edits) {
            fixed.append(text, copied, edit.span().start()).append(edit.replacement());
            copied = edit.span().end();
        }
        return fixed.append(text, copied, text.length()).toString();
    }

    /**
     * One replacement.
     *
     * @param span what to remove; empty for an insertion
     * @param replacement what to put there; empty for a deletion
     */
    public record Edit(Span span, String replacement) {}
}
