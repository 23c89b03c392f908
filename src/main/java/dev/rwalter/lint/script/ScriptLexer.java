package dev.rwalter.lint.script;

import static dev.rwalter.text.Lexical.UNCLOSED;
import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Lexical;

/** Walks a script token by token without allocating, since most of a script is only passed over. */
final class ScriptLexer {
    private final String text;
    private int start;
    private int end;
    private boolean templated;
    private int dataStart;
    private int dataEnd;
    private int plainUntil;

    ScriptLexer(String text, int from) {
        this.text = text;
        this.end = from;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    /** Whether the token is a placeholder or holds one. */
    boolean isTemplated() {
        return templated;
    }

    boolean isWord(String word) {
        return Lexical.isWord(text, start, end, word);
    }

    /** Where the data of a COPY that ends here would begin: on the next line, or after that of an earlier COPY. */
    int startOfData() {
        return dataEnd > end ? dataEnd : Lexical.endOfLine(text, end);
    }

    /** Passes over COPY data on reaching it. */
    void skipData(int from, int to) {
        dataStart = dataEnd > end ? dataStart : from;
        dataEnd = to;
    }

    /**
     * Passes over the words, numbers and brackets that come next, which have no say in how a script splits. The last
     * of them is left to be read, since a statement may end with it.
     */
    void skipPlainTokens() {
        if (end < plainUntil || end < dataEnd) {
            return;
        }
        plainUntil = PlainText.end(text, end);
        end = PlainText.startOfLastWholeToken(text, end, plainUntil);
    }

    TokenKind next() {
        templated = false;
        start = Lexical.endOfSpace(text, end);
        while (text.startsWith("/*", start) || (start >= dataStart && start < dataEnd)) {
            int after = start >= dataStart && start < dataEnd ? dataEnd : Lexical.endOfBlockComment(text, start);
            if (after == UNCLOSED) {
                return to(after, TokenKind.UNCLOSED);
            }
            start = Lexical.endOfSpace(text, after);
        }
        return start == text.length() ? to(start, TokenKind.END) : token(text.charAt(start), at(text, start + 1));
    }

    private TokenKind token(char c, char next) {
        if (Lexical.isWordStart(c)) {
            return next == '\'' && "EeNnXx".indexOf(c) >= 0
                    ? quoted(start + 1, c == 'E' || c == 'e')
                    : glued(start, TokenKind.WORD);
        } else if (Lexical.isDigit(c) || (c == '.' && Lexical.isDigit(next))) {
            return number();
        }
        return switch (c) {
            case ';' -> to(start + 1, TokenKind.SEMICOLON);
            case '\'', '"' -> quoted(start, false);
            case '-' -> next == '-' ? to(Lexical.endOfLineComment(text, start), TokenKind.LINE_COMMENT) : symbol();
            case '$' ->
                Lexical.endOfDollarTag(text, start) > start
                        ? to(Lexical.endOfDollarString(text, start), TokenKind.STRING)
                        : placeholder();
            case '{' -> brace(next);
            case ':' -> colon(next);
            case '\\' -> backslash(next);
            default -> Lexical.isFalseSpace(c) ? to(start + 1, TokenKind.FALSE_SPACE) : symbol();
        };
    }

    private TokenKind number() {
        int i = Lexical.endOfDigits(text, start);
        i = at(text, i) == '.' ? Lexical.endOfDigits(text, i + 1) : i;
        boolean goesOn = Lexical.isWordStart(at(text, i)) || Templates.endOfPlaceholder(text, i) > i;
        return goesOn ? glued(i, TokenKind.NUMBER) : to(i, TokenKind.NUMBER);
    }

    private TokenKind brace(char next) {
        if (next == '#') {
            int close = text.indexOf("#}", start + 2);
            return to(close < 0 ? UNCLOSED : close + 2, TokenKind.TEMPLATE_COMMENT);
        }
        return next == '%' ? to(Templates.endOfJinja(text, start, text.length()), TokenKind.TAG) : placeholder();
    }

    private TokenKind colon(char next) {
        int after = Templates.endOfQuotedVariable(text, start);
        if (after == start) {
            return placeholder();
        }
        templated = true;
        return to(after, next == '"' ? TokenKind.QUOTED_NAME : TokenKind.STRING);
    }

    private TokenKind backslash(char next) {
        if (next == ';') {
            return to(start + 2, TokenKind.SEMICOLON);
        } else if (!Lexical.isWordStart(next) && next != '!' && next != '?' && next != '.') {
            return symbol();
        }
        // Two backslashes outside quotes hand the rest of the line back to SQL.
        int i = start + 1;
        for (boolean quoted = false; i < text.length() && !Lexical.isLineEnd(text.charAt(i)); i++) {
            quoted ^= text.charAt(i) == '\'';
            if (!quoted && next != '!' && text.startsWith("\\\\", i)) {
                return to(i + 2, TokenKind.COMMAND);
            }
        }
        return to(i, TokenKind.COMMAND);
    }

    private TokenKind placeholder() {
        int after = Templates.endOfPlaceholder(text, start);
        if (after == start) {
            return symbol();
        }
        return after == UNCLOSED ? to(after, TokenKind.UNCLOSED) : glued(start, TokenKind.PLACEHOLDER);
    }

    /** Reads word characters and placeholders for as long as they touch. */
    private TokenKind glued(int from, TokenKind plain) {
        int i = from;
        while (true) {
            char c = at(text, i);
            int after = c == '{' || c == '$' || c == ':' ? Templates.endOfPlaceholder(text, i) : i;
            if (after > i) {
                templated = true;
                i = after;
                if (startsStatement(i)) {
                    break;
                }
            } else if (Lexical.isWordPart(c) || (templated && c == '.' && Lexical.isDigit(at(text, i + 1)))) {
                i++;
            } else {
                break;
            }
        }
        return to(i, templated ? TokenKind.PLACEHOLDER : plain);
    }

    private boolean startsStatement(int at) {
        int wordEnd = Lexical.endOfWord(text, at);
        return Lexical.isWord(text, at, wordEnd, "ALTER")
                || Lexical.isWord(text, at, wordEnd, "CREATE")
                || Lexical.isWord(text, at, wordEnd, "DROP");
    }

    private TokenKind quoted(int open, boolean escapes) {
        char quote = text.charAt(open);
        int i = open + 1;
        while (i < text.length()) {
            char c = text.charAt(i);
            if (c == quote && at(text, i + 1) != quote) {
                return to(i + 1, quote == '"' ? TokenKind.QUOTED_NAME : TokenKind.STRING);
            }
            int after = c == '{' || c == '$' ? Templates.endInsideQuotes(text, i) : i;
            templated |= after > i;
            i = after > i ? after : c == quote || (escapes && c == '\\') ? i + 2 : i + 1;
        }
        return to(UNCLOSED, TokenKind.UNCLOSED);
    }

    private TokenKind symbol() {
        return to(start + 1, TokenKind.SYMBOL);
    }

    private TokenKind to(int after, TokenKind kind) {
        end = after == UNCLOSED ? text.length() : after;
        return after == UNCLOSED ? TokenKind.UNCLOSED : kind;
    }
}
