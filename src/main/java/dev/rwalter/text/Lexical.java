package dev.rwalter.text;

/** Where the server's words, quotes and comments end. */
public final class Lexical {
    /** The answer when the text ends before the quote or comment does. */
    public static final int UNCLOSED = -1;

    /** Stands in a file's text for a byte that could not be decoded. Unicode sets this code aside for internal use. */
    public static final char STRAY_BYTE = '\uFFFF';

    /** Nearly every character of a script is tested, and one look-up beats five comparisons. */
    private static final boolean[] WORD_PARTS = new boolean[128];

    static {
        for (char c = 0; c < WORD_PARTS.length; c++) {
            WORD_PARTS[c] = isWordStart(c) || isDigit(c) || c == '$';
        }
    }

    private Lexical() {}

    /** The character at an index, or NUL outside the text. */
    public static char at(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
    }

    public static boolean isSpace(char c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r';
    }

    public static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    /** Whether a character looks like a space or like nothing, though the server takes it for neither. */
    public static boolean isFalseSpace(char c) {
        return c == '\f' || c == 0x0B || (c >= 0x80 && (c == 0x85 || Character.isSpaceChar(c) || isZeroWidth(c)));
    }

    /** Whether a character may be meant as a space. A stray byte may be the no-break space of another encoding. */
    public static boolean mayBeSpace(char c) {
        return isFalseSpace(c) || c == STRAY_BYTE;
    }

    public static boolean isZeroWidth(char c) {
        return Character.getType(c) == Character.FORMAT;
    }

    /** The straight quote that a curly one stands for, or NUL. */
    public static char straightened(char c) {
        return switch (c) {
            case '‘', '’' -> '\'';
            case '“', '”', '„' -> '"';
            default -> '\0';
        };
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isDigits(String text) {
        return !text.isEmpty() && endOfDigits(text, 0) == text.length();
    }

    public static boolean isWordStart(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    public static boolean isWordPart(char c) {
        return c < WORD_PARTS.length && WORD_PARTS[c];
    }

    public static int endOfDigits(String text, int from) {
        int i = from;
        while (isDigit(at(text, i))) {
            i++;
        }
        return i;
    }

    public static int endOfWord(String text, int from) {
        int i = from;
        while (i < text.length() && isWordPart(text.charAt(i))) {
            i++;
        }
        return i;
    }

    public static int endOfSpace(String text, int from) {
        int i = from;
        while (i < text.length() && isSpace(text.charAt(i))) {
            i++;
        }
        return i;
    }

    /** Like {@link #endOfSpace}, up to a limit, and also past what only {@linkplain #mayBeSpace looks like} a space. */
    public static int endOfAnySpace(String text, int from, int limit) {
        int i = from;
        while (i < limit && isAnySpace(text.charAt(i))) {
            i++;
        }
        return i;
    }

    public static boolean isAnySpace(char c) {
        return isSpace(c) || mayBeSpace(c);
    }

    /** The index of the next CR or LF, or else the limit. */
    public static int endOfLine(String text, int from, int limit) {
        int i = from;
        while (i < limit && !isLineEnd(text.charAt(i))) {
            i++;
        }
        return i;
    }

    /** The end of a {@code --} comment, which only LF closes. */
    public static int endOfLineComment(String text, int start) {
        int lineFeed = text.indexOf('\n', start);
        return lineFeed < 0 ? text.length() : lineFeed;
    }

    /**
     * The end of the block comment that opens at {@code start}, or {@link #UNCLOSED}. Comments nest, and inside one the
     * server counts overlapping pairs, so that a slash, a star and a slash open and close at once.
     */
    public static int endOfBlockComment(String text, int start) {
        int depth = 1;
        char previous = ' ';
        for (int i = start + 2; i < text.length(); i++) {
            char c = text.charAt(i);
            if (previous == '/' && c == '*') {
                depth++;
            } else if (previous == '*' && c == '/' && --depth == 0) {
                return i + 1;
            }
            previous = c;
        }
        return UNCLOSED;
    }

    /** Skips space and comments. An unclosed comment runs to the end. */
    public static int endOfTrivia(String text, int from) {
        int i = endOfSpace(text, from);
        while (text.startsWith("--", i) || text.startsWith("/*", i)) {
            int end = text.charAt(i) == '-' ? endOfLineComment(text, i) : endOfBlockComment(text, i);
            i = end == UNCLOSED ? text.length() : endOfSpace(text, end);
        }
        return i;
    }

    /** The end of the {@code $tag$} or {@code $$} at {@code start}, or {@code start} if there is none. */
    public static int endOfDollarTag(String text, int start) {
        int i = start + 1;
        while (Character.isLetterOrDigit(at(text, i)) || at(text, i) == '_') {
            i++;
        }
        return at(text, start) == '$' && at(text, i) == '$' ? i + 1 : start;
    }

    /** The end of the string that the dollar tag at {@code start} opens, or {@link #UNCLOSED}. */
    public static int endOfDollarString(String text, int start) {
        int body = endOfDollarTag(text, start);
        int close = text.indexOf(text.substring(start, body), body);
        return close < 0 ? UNCLOSED : close + body - start;
    }

    /** The end of the string or name whose quote is at {@code open}, or {@link #UNCLOSED}. */
    public static int endOfQuoted(String text, int open, boolean hasEscapes) {
        char quote = text.charAt(open);
        for (int i = open + 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == quote && at(text, i + 1) != quote) {
                return i + 1;
            } else if (c == quote || (hasEscapes && c == '\\')) {
                i++;
            }
        }
        return UNCLOSED;
    }

    /**
     * The end of the text in curly quotes that opens at {@code open}. It is {@link #UNCLOSED} unless the pair is certain: it
     * touches no word, and holds no straight quote, line end or {@code ;}.
     */
    public static int endOfCurlyQuoted(String text, int open) {
        if (!mayTouchQuote(at(text, open - 1))) {
            return UNCLOSED;
        }
        for (int i = open + 1; i < text.length() && "'\"\r\n;".indexOf(text.charAt(i)) < 0; i++) {
            if (straightened(text.charAt(i)) == straightened(text.charAt(open))) {
                return mayTouchQuote(at(text, i + 1)) ? i + 1 : UNCLOSED;
            }
        }
        return UNCLOSED;
    }

    private static boolean mayTouchQuote(char c) {
        return isGap(c) || isFalseSpace(c) || c == '.';
    }

    /** Whether a character keeps two words apart: a space, punctuation, or the NUL that {@link #at} gives outside the text. */
    public static boolean isGap(char c) {
        return c == 0 || isSpace(c) || "(),;=".indexOf(c) >= 0;
    }

    /** Puts text in single or double quotes, so that {@link #unquote} gives it back. */
    public static String quote(char quote, String text) {
        String mark = String.valueOf(quote);
        return mark + text.replace(mark, mark + mark) + mark;
    }

    /** The content of the {@code '...'} or {@code "..."} between two indexes. */
    public static String unquote(String text, int start, int end) {
        String content = text.substring(start + 1, end - 1);
        return text.charAt(start) == '"' ? content.replace("\"\"", "\"") : content.replace("''", "'");
    }

    /** Whether the word between two indexes is {@code word}, in any letter case. */
    public static boolean isWord(String text, int start, int end, String word) {
        if (end - start != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            char found = text.charAt(start + i);
            char wanted = word.charAt(i);
            if (found != wanted && toUpperCase(found) != toUpperCase(wanted)) {
                return false;
            }
        }
        return true;
    }

    /** The server's keywords are ASCII. */
    private static int toUpperCase(char c) {
        return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
    }
}
