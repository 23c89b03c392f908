package dev.rwalter.lint.script;

import dev.rwalter.text.Lexical;
import java.util.Locale;

/** A cursor over one statement's tokens, without its comments, false spaces and psql commands. */
public final class Tokens {
    private final String text;
    private final int limit;
    private ScriptLexer lexer;
    private TokenKind kind = TokenKind.END;

    Tokens(String text, int start, int limit) {
        this.text = text;
        this.limit = limit;
        this.lexer = new ScriptLexer(text, start);
        advance();
    }

    public TokenKind kind() {
        return kind;
    }

    public boolean atEnd() {
        return kind == TokenKind.END;
    }

    /** Whether the token is a placeholder or holds one. */
    public boolean isTemplated() {
        return !atEnd() && lexer.isTemplated();
    }

    /** Whether space stands before the token. */
    public boolean isDetached() {
        return Lexical.isSpace(Lexical.at(text, lexer.start() - 1));
    }

    public boolean is(String word) {
        return kind == TokenKind.WORD && lexer.isWord(word);
    }

    public boolean isAny(String... words) {
        for (String word : words) {
            if (is(word)) {
                return true;
            }
        }
        return false;
    }

    public boolean is(char symbol) {
        return kind == TokenKind.SYMBOL && text.charAt(lexer.start()) == symbol;
    }

    /** The token as written. */
    public String text() {
        return atEnd() ? "" : text.substring(lexer.start(), lexer.end());
    }

    /** The token as written, without the quotes of a plain string or a name. */
    public String unquoted() {
        String token = text();
        if (!token.startsWith("'") && !token.startsWith("\"")) {
            return token;
        }
        String quote = token.substring(0, 1);
        return token.substring(1, token.length() - 1).replace(quote + quote, quote);
    }

    /** The token as part of a name: in lower case unless it is quoted. */
    public String folded() {
        return kind == TokenKind.WORD ? text().toLowerCase(Locale.ROOT) : unquoted();
    }

    public void advance() {
        do {
            kind = lexer.end() >= limit ? TokenKind.END : lexer.next();
        } while (kind == TokenKind.LINE_COMMENT
                || kind == TokenKind.TEMPLATE_COMMENT
                || kind == TokenKind.FALSE_SPACE
                || kind == TokenKind.COMMAND);
    }

    /** Moves past a word if it comes next. */
    public boolean accept(String word) {
        boolean found = is(word);
        if (found) {
            advance();
        }
        return found;
    }

    /** Moves past these words if they come next, all of them and in this order. */
    public boolean accept(String... words) {
        int start = lexer.start();
        for (int i = 0; i < words.length; i++) {
            if (!is(words[i])) {
                if (i > 0) {
                    lexer = new ScriptLexer(text, start);
                    advance();
                }
                return false;
            }
            advance();
        }
        return true;
    }

    public boolean accept(char symbol) {
        boolean found = is(symbol);
        if (found) {
            advance();
        }
        return found;
    }

    /** Moves past the next place where these words stand together, or to the end if there is none. */
    public boolean skipPast(String... words) {
        while (!atEnd()) {
            if (accept(words)) {
                return true;
            }
            advance();
        }
        return false;
    }

    /** A second cursor at the same token. */
    public Tokens copy() {
        return new Tokens(text, atEnd() ? limit : lexer.start(), limit);
    }
}
