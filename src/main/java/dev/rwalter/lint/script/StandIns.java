package dev.rwalter.lint.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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
        List<String> before = new ArrayList<>(List.of("", ""));
        boolean listsIds = false;
        while (lexer.end() < span.end()) {
            TokenKind kind = lexer.next();
            if (kind == TokenKind.TEMPLATE_COMMENT || kind == TokenKind.COMMAND) {
                fill(lexer.start(), lexer.end(), ' ');
            } else if (kind != TokenKind.LINE_COMMENT) {
                String previous = before.get(before.size() - 1);
                if (lexer.isTemplated()) {
                    replace(lexer, kind, listsIds || expectsNumber(before.get(before.size() - 2), previous));
                }
                if (kind == TokenKind.PLACEHOLDER) {
                    excuse(lexer, previous, listsIds || before.size() == 4);
                }
                listsIds = before.size() == 3 ? lexer.isWord("FRAGMENT") : listsIds && !lexer.isWord("SET");
                before.add(script.substring(lexer.start(), lexer.end()).toUpperCase(Locale.ROOT));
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
