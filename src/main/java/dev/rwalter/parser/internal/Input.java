package dev.rwalter.parser.internal;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import org.antlr.v4.runtime.Token;

/**
 * One statement to parse, and where it lies in its source.
 *
 * @param source what spans point into and messages quote
 * @param text what the lexer reads: that part of the source, or a copy of equal length with stand-ins for placeholders
 * @param offset where the text begins in the source
 */
public record Input(Source source, String text, int offset) {
    String text(Token token) {
        return text.substring(token.getStartIndex(), token.getStopIndex() + 1);
    }

    Span span(int start, int end) {
        return new Span(offset + start, offset + end);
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
