package dev.rwalter.lint.script;

import static dev.rwalter.text.Display.code;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.SyntaxErrors;
import dev.rwalter.text.Lexical;
import org.jspecify.annotations.Nullable;

/** Words the mistakes that would let an ALTER go unseen. */
final class ScriptErrors {
    private ScriptErrors() {}

    static Diagnostic unclosed(Source source, int start) {
        if (source.text().charAt(start) != '{') {
            return SyntaxErrors.unclosed(source, start);
        }
        Span opener = new Span(start, start + 2);
        String closer = opener.of(source.text()).substring(1).replace('{', '}') + "}";
        return error(source, opener, "this " + source.quote(opener) + " is not closed", "add " + code(closer));
    }

    static Diagnostic missingSemicolon(Source source, Span alter) {
        return error(source, alter, "a `;` is missing before this statement", "end the statement before it with `;`");
    }

    static Diagnostic nul(Source source, Span nul) {
        return error(
                source,
                nul,
                "a NUL character: the file is binary or UTF-16 from here on, and was not read further",
                "save the whole file as UTF-8");
    }

    static Diagnostic unendedCopy(Source source, Span copy) {
        return error(source, copy, "this COPY's data has no end, and hides an ALTER", "end the data with a line `\\.`");
    }

    /** The error for a comment that looks as if it ends at a bare CR, with SQL after that; null for other comments. */
    static @Nullable Diagnostic bareCarriageReturn(Source source, int start, int end) {
        String text = source.text();
        int firstLineEnd = Lexical.endOfLine(text, start);
        for (int i = firstLineEnd; i < end; i = Lexical.endOfLine(text, i)) {
            i = Lexical.endOfSpace(text, i);
            if (i < end && !text.startsWith("--", i)) {
                return error(
                        source,
                        new Span(start, firstLineEnd),
                        "this comment hides the SQL after it: `--` runs to a line feed, and its line ends in a bare"
                                + " carriage return (CR)",
                        "save the file with LF or CRLF line ends");
            }
        }
        return null;
    }

    static Diagnostic generated(Source source, Span span, String what) {
        return Diagnostic.of(
                        Rule.UNCHECKED_STATEMENT, source, span, "an ALTER inside this " + what + " was not checked")
                .withHelp(AlterReader.CHECK_RENDERED);
    }

    private static Diagnostic error(Source source, Span span, String message, String help) {
        return Diagnostic.of(Rule.SYNTAX_ERROR, source, span, message).withHelp(help);
    }
}
