package dev.rwalter.parser;

import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.Parsing;
import dev.rwalter.text.AlterDetector;

/** One statement, of any kind, in a text that {@link AlterParser#split} cut up. Immutable. */
public final class Segment {
    private final Input script;
    private final Span span;

    Segment(Input script, Span span) {
        this.script = script;
        this.span = span;
    }

    /** Returns where the statement lies in the whole text, without its {@code ;} or the comments around it. */
    public Span span() {
        return span;
    }

    /** Returns the statement as written. */
    public String text() {
        return span.of(script.text());
    }

    /**
     * Returns whether it begins with {@code ALTER SINK} or {@code ALTER FRAGMENT}. Like {@link AlterParser#isAlter}, this is for
     * routing, and is no guard.
     */
    public boolean isAlter() {
        return AlterDetector.isAt(script.text(), span.start());
    }

    /** Parses the statement. Spans, lines and columns in the result refer to the whole text. */
    public ParseResult parse() {
        return Parsing.parse(script.slice(span.start(), span.end()));
    }

    /** Returns the start of the statement, with passwords masked. */
    @Override
    public String toString() {
        return script.source().quote(span);
    }
}
