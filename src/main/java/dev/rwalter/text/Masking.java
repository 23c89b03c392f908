package dev.rwalter.text;

import static dev.rwalter.text.Lexical.at;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/**
 * Finds the values that must not be shown, by the name of the key before them.
 *
 * <p>It does not follow quotes from the start of the text, since one stray quote would then turn every later password
 * into code. When in doubt it hides too much.
 */
public final class Masking {
    /** What stands for a hidden value, whatever its length. */
    public static final String MASK = "***";

    private static final List<String> SENSITIVE_ANYWHERE =
            List.of("pass", "pasw", "pwd", "secret", "token", "credential", "access", "private", "jaas", "authoriz");

    /** Too short to look for anywhere: "hourly" holds "url". */
    private static final List<String> SENSITIVE_AT_END_OF_PART = List.of("url", "urls", "uri", "dsn", "pem");

    private final String text;
    private final BitSet hidden = new BitSet();

    /** Comments before this index have been skipped once; doing so again for each key inside would be quadratic. */
    private int triviaSeen;

    /** Whether the word SECRET has been passed, whose value comes after a later AS. */
    private boolean afterSecret;

    private Masking(String text) {
        this.text = text;
    }

    /** Whether a key's value is a password or the like. */
    public static boolean isSensitive(String key) {
        String name = key.toLowerCase(Locale.ROOT);
        for (String word : SENSITIVE_ANYWHERE) {
            if (name.contains(word)) {
                return true;
            }
        }
        for (String word : SENSITIVE_AT_END_OF_PART) {
            for (int i = name.indexOf(word); i >= 0; i = name.indexOf(word, i + 1)) {
                if (!Character.isLetter(at(name, i + word.length()))) {
                    return true;
                }
            }
        }
        return name.endsWith("key") && !name.endsWith("primary_key") && !name.equals("key");
    }

    /** The indexes of all characters of the text that belong to a sensitive value. */
    public static BitSet find(String text) {
        Masking masking = new Masking(text);
        for (int i = 0; i < text.length(); ) {
            i = Lexical.isWordStart(text.charAt(i)) ? masking.afterKey(i) : i + 1;
        }
        return masking.hidden;
    }

    /** The text with each sensitive value masked. */
    public static String mask(String text) {
        return mask(text, find(text), 0, text.length());
    }

    /** Part of the text, with each run of hidden characters masked. */
    public static String mask(String text, BitSet hidden, int start, int end) {
        StringBuilder shown = new StringBuilder(end - start);
        for (int i = start; i < end; i++) {
            if (!hidden.get(i)) {
                shown.append(text.charAt(i));
            } else if (i == start || !hidden.get(i - 1)) {
                shown.append(MASK);
            }
        }
        return shown.toString();
    }

    /** Hides the value of the key that may begin at {@code start}, and returns where to go on. */
    private int afterKey(int start) {
        int end = start;
        while (Lexical.isWordPart(at(text, end)) || at(text, end) == '.') {
            end++;
        }
        afterSecret |= Lexical.isWord(text, start, end, "SECRET");
        if (afterSecret && Lexical.isWord(text, start, end, "AS")) {
            int value = skipTrivia(end);
            return opensString(value) ? hide(value, true) : end;
        }
        if (!isSensitive(text.substring(start, end))) {
            return end;
        }
        int keyEnd = isQuote(at(text, end)) && !Character.isLetterOrDigit(at(text, end + 1)) ? end + 1 : end;
        int next = skipTrivia(keyEnd);
        while (at(text, next) == '.' || at(text, next) == '-') {
            keyEnd = endOfPart(skipTrivia(next + 1));
            next = skipTrivia(keyEnd);
        }
        int value = afterAssignment(next);
        if (value > next) {
            return hide(skipTrivia(value), true);
        }
        // The `=` may be missing, or this may be CREATE USER ... PASSWORD '...'.
        boolean sameLine = next == endOfBlanks(keyEnd);
        return (sameLine && (opensString(next) || opensListItem(start))) || (next > keyEnd && isQuote(at(text, next)))
                ? hide(next, at(text, next - 1) <= ' ' && at(text, next) == '\'')
                : keyEnd;
    }

    private boolean opensString(int index) {
        return isQuote(at(text, index)) || isQuote(at(text, index + 1)) || at(text, index) == '$';
    }

    private int endOfPart(int start) {
        int end = Lexical.endOfWord(text, at(text, start) == '"' ? start + 1 : start);
        return isQuote(at(text, end)) ? end + 1 : end;
    }

    private int afterAssignment(int start) {
        int end = start;
        while (at(text, end) == '=' || at(text, end) == ':' || (end > start && at(text, end) == '>')) {
            end++;
        }
        return text.regionMatches(true, start, "TO", 0, 2) && !Lexical.isWordPart(at(text, start + 2))
                ? start + 2
                : end;
    }

    private boolean opensListItem(int start) {
        int i = start - 1;
        while (Lexical.isSpace(at(text, i)) || isQuote(at(text, i))) {
            i--;
        }
        return at(text, i) == '(' || at(text, i) == ',';
    }

    private int hide(int start, boolean maySpanLines) {
        if (text.regionMatches(true, start, "SECRET ", 0, 7)) {
            // A secret's name may be shown. SECRET is itself a sensitive key, so a string after it is not.
            return start;
        }
        int i = start;
        boolean afterQuote = false;
        while (i < text.length() && !endsValue(i, afterQuote || i == start)) {
            int end = endOfQuoted(i, maySpanLines);
            afterQuote = end > i;
            i = Math.max(end, i + 1);
            if (afterQuote && maySpanLines && at(text, Lexical.endOfSpace(text, i)) == '\'') {
                // SQL lets a string go on after a line end.
                i = Lexical.endOfSpace(text, i);
            }
        }
        hidden.set(start, i);
        return i;
    }

    /** Punctuation in the midst of a bare value may be part of it. */
    private boolean endsValue(int index, boolean atBoundary) {
        char c = text.charAt(index);
        if (c == ',' || c == ')' || c == ';') {
            char next = at(text, index + 1);
            return atBoundary || next <= ' ' || next == ';';
        }
        return Lexical.isLineEnd(c) || (atBoundary && c == ' ' && !goesOn(index));
    }

    /** Whether the quote before a space was an apostrophe, or one of two strings side by side. */
    private boolean goesOn(int space) {
        int next = endOfBlanks(space);
        int wordEnd = Lexical.endOfWord(text, next);
        return isQuote(at(text, wordEnd)) || at(text, next) == '|';
    }

    /** The end of the quoted text or template that opens at {@code start}, or {@code start} if none does. */
    private int endOfQuoted(int start, boolean maySpanLines) {
        if (maySpanLines && Lexical.endOfDollarTag(text, start) > start) {
            int end = Lexical.endOfDollarString(text, start);
            return end == Lexical.UNCLOSED ? text.length() : end;
        }
        if (maySpanLines && text.startsWith("{{", start)) {
            int close = text.indexOf("}}", start);
            return close < 0 ? text.length() : close + 2;
        }
        char open = text.charAt(start);
        if (!isQuote(open)) {
            return start;
        }
        boolean escapes = Character.toUpperCase(at(text, start - 1)) == 'E';
        char straight = Lexical.straightened(open);
        for (int i = start + 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Lexical.isLineEnd(c) && !maySpanLines) {
                return i;
            } else if ((escapes && c == '\\') || (c == open && at(text, i + 1) == open)) {
                i++;
            } else if (straight == 0 ? c == open : c == straight || Lexical.straightened(c) == straight) {
                return i + 1;
            }
        }
        return text.length();
    }

    private int skipTrivia(int from) {
        int i = from;
        for (int before = -1; i > before; ) {
            before = i;
            i = i < triviaSeen ? Lexical.endOfSpace(text, i) : Lexical.endOfTrivia(text, i);
            i = endOfBlanks(i);
        }
        triviaSeen = Math.max(triviaSeen, i);
        return i;
    }

    private int endOfBlanks(int from) {
        int i = from;
        while (at(text, i) == ' ' || at(text, i) == '\t' || Lexical.isFalseSpace(at(text, i))) {
            i++;
        }
        return i;
    }

    private static boolean isQuote(char c) {
        return c == '\'' || c == '"' || c == '`' || Lexical.straightened(c) != 0;
    }
}
