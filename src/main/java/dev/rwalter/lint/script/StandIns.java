package dev.rwalter.lint.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Set;

/**
 * Makes a templated ALTER into plain SQL of the same length, so that the one grammar can parse it and every span still
 * points into the script.
 */
final class StandIns {
    private final String script;
    private final Span span;
    private final char[] sql;

    /** The characters, counted from the statement's start, whose real text is not known. */
    private final BitSet unknown = new BitSet();

    /** The offsets at which a syntax error may only mean that a placeholder holds more than a name or a value. */
    private final BitSet excused = new BitSet();

    StandIns(RawStatement statement) {
        script = statement.source().text();
        span = statement.span();
        sql = span.of(script).toCharArray();
        ScriptLexer lexer = new ScriptLexer(script, span.start());
        String previous = "";
        String beforePrevious = "";
        int place = 0;
        boolean listsIds = false;
        while (lexer.end() < span.end()) {
            TokenKind kind = lexer.next();
            if (kind == TokenKind.TEMPLATE_COMMENT || kind == TokenKind.COMMAND) {
                fill(lexer.start(), lexer.end(), ' ');
            } else if (kind != TokenKind.LINE_COMMENT) {
                if (lexer.isTemplated()) {
                    replace(lexer, kind, listsIds || expectsNumber(beforePrevious, previous));
                }
                if (kind == TokenKind.PLACEHOLDER) {
                    excuse(lexer, previous, listsIds || place == 2);
                }
                listsIds = place == 1 ? lexer.isWord("FRAGMENT") : listsIds && !lexer.isWord("SET");
                beforePrevious = previous;
                previous = script.substring(lexer.start(), lexer.end()).toUpperCase(Locale.ROOT);
                place++;
            }
        }
    }

    String sql() {
        return new String(sql);
    }

    boolean holdsPlaceholder(Span part) {
        return !unknown.get(part.start() - span.start(), part.end() - span.start())
                .isEmpty();
    }

    boolean mayExplain(Diagnostic syntaxError) {
        return excused.get(syntaxError.span().start() - span.start());
    }

    private static boolean expectsNumber(String beforePrevious, String previous) {
        return switch (previous) {
            case "=", "TO" ->
                !Set.of("OWNER", "RENAME", "RESOURCE_GROUP", "CONNECTION").contains(beforePrevious);
            case "(" -> beforePrevious.equals("BOUNDED") || beforePrevious.equals("RATIO");
            default -> false;
        };
    }

    /** The stand-in is a word of x's or the number 1, inside the same quotes. */
    private void replace(ScriptLexer token, TokenKind kind, boolean number) {
        int start = token.start();
        int end = token.end();
        unknown.set(start - span.start(), end - span.start());
        if (kind != TokenKind.PLACEHOLDER) {
            if (script.charAt(start) == ':') {
                fill(start, start + 1, script.charAt(end - 1));
            }
            start += Lexical.isWordStart(script.charAt(start)) ? 2 : 1;
            end--;
        }
        fill(start, end, number ? '0' : 'x');
        fill(end - 1, end, number ? '1' : 'x');
    }

    private void excuse(ScriptLexer placeholder, String previous, boolean isSubject) {
        int next = Lexical.endOfTrivia(script, placeholder.end());
        boolean mayBeEntries = (previous.equals("(") || previous.equals(",")) && !isSubject;
        excused.set(placeholder.start() - span.start());
        if (next >= span.end() && (isSubject || mayBeEntries)) {
            excused.set(sql.length);
        } else if (mayBeEntries || Lexical.at(script, next) == '(') {
            excused.set(Math.min(next, span.end()) - span.start());
        }
    }

    private void fill(int start, int end, char c) {
        Arrays.fill(sql, start - span.start(), end - span.start(), c);
    }
}
