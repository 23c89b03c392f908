package dev.rwalter.parser.internal;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.MissingQuotes;
import java.util.List;
import java.util.OptionalInt;

/**
 * Keeps fixes out of a statement that may lack a quote, and out of all that follows it in its script. What looks like a
 * mistake there may be the content of a string. Thread-safe.
 */
public final class FixGuard {
    private static final int NOT_SEARCHED = -1;

    private final MappedText script;

    /** The offset in the source that no edit may pass. Most scripts have no fix, so the search waits for the first. */
    private volatile int limit = NOT_SEARCHED;

    FixGuard(MappedText script) {
        this.script = script;
    }

    /** Returns the finding, without its fix if that would edit such text. */
    Diagnostic check(Diagnostic finding) {
        List<Fix.Edit> edits = finding.fix().map(Fix::edits).orElse(List.of());
        return edits.isEmpty() || edits.get(edits.size() - 1).span().end() <= limit() ? finding : finding.withoutFix();
    }

    private int limit() {
        if (limit == NOT_SEARCHED) {
            OptionalInt statement = MissingQuotes.find(script.text());
            limit = statement.isPresent() ? script.originalEnd(statement.getAsInt()) : Integer.MAX_VALUE;
        }
        return limit;
    }
}
