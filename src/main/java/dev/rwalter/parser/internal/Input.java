package dev.rwalter.parser.internal;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.MappedText;
import org.antlr.v4.runtime.Token;

/**
 * One statement to parse, and where it lies in its source.
 *
 * @param source what spans point into and messages quote
 * @param sql what the lexer reads: part of the source, perhaps with stand-ins for placeholders
 * @param guard that of the whole script, since a quote that is missing in one statement turns the later ones inside out
 */
public record Input(Source source, MappedText sql, FixGuard guard) {
    /** Takes a whole script. */
    public Input(Source source, MappedText sql) {
        this(source, sql, new FixGuard(sql));
    }

    /** The statement between two offsets of this script. */
    public Input slice(int start, int end) {
        return withText(sql.slice(start, end));
    }

    /** Another text from the same script. */
    public Input withText(MappedText part) {
        return new Input(source, part, guard);
    }

    public String text() {
        return sql.text();
    }

    /** The part of the source that lies between two offsets of the text. */
    public Span span(int start, int end) {
        int to = sql.originalEnd(end);
        return new Span(start == end ? to : sql.originalStart(start), to);
    }

    String text(Token token) {
        return text().substring(token.getStartIndex(), token.getStopIndex() + 1);
    }

    Span span(Token first, Token last) {
        return span(first.getStartIndex(), last.getStopIndex() + 1);
    }

    Span span(Token token) {
        return span(token, token);
    }

    /** The source's text in other quotes, for a help line. */
    String requoted(Span span, char quote) {
        String quoted = source.quote(span);
        String mark = String.valueOf(quote);
        return "`" + mark + quoted.substring(1, quoted.length() - 1).replace(mark, mark + mark) + mark + "`";
    }
}
