package dev.rwalter.text;

import static dev.rwalter.text.Lexical.at;

import java.util.List;

/** Tells from a few words whether an ALTER SINK or ALTER FRAGMENT begins. */
public final class AlterDetector {
    private AlterDetector() {}

    /** Whether exactly those two words come next, after any space and comments. */
    public static boolean isAt(String text, int from) {
        int first = Lexical.endOfTrivia(text, from);
        int firstEnd = Lexical.endOfWord(text, first);
        if (!Lexical.isWord(text, first, firstEnd, "ALTER")) {
            return false;
        }
        int second = Lexical.endOfTrivia(text, firstEnd);
        return isSubject(text, second, Lexical.endOfWord(text, second));
    }

    /** Where the two words next stand together in text that is not read as SQL, or {@code to} if they do not. */
    public static int find(String text, int from, int to) {
        for (int i = from; i < to; ) {
            int end = endOfWord(text, i);
            if (Lexical.isWord(text, i, end, "ALTER") && endOfWords(text, i) > end) {
                return i;
            }
            i = isEscapedSpace(text, i) ? i + 2 : Math.max(end, i + 1);
        }
        return to;
    }

    /** The end of the SINK or FRAGMENT after the word at {@code start}, or of that word if neither follows it. */
    public static int endOfWords(String text, int start) {
        int firstEnd = endOfWord(text, start);
        int second = endOfGap(text, firstEnd);
        int secondEnd = endOfWord(text, second);
        return isSubject(text, second, secondEnd) ? secondEnd : firstEnd;
    }

    /** Whether an offset starts a line, follows a comment, or if allowed starts a string. Prose has the words elsewhere. */
    public static boolean beginsStatement(String text, int offset, boolean mayBeginString) {
        int i = offset - 1;
        while (Lexical.isAnySpace(at(text, i)) && !Lexical.isLineEnd(at(text, i))) {
            i--;
        }
        char before = at(text, i);
        boolean isListItem = before == '-' && at(text, i - 1) != '-';
        return i < 0
                || Lexical.isLineEnd(before)
                || text.startsWith("*/", i - 1)
                || (mayBeginString && ("'\"`$;>[:".indexOf(before) >= 0 || isListItem || isEscapedSpace(text, i - 1)));
    }

    /** Whether an offset follows a word of PL/pgSQL after which a statement begins. */
    public static boolean followsBlockKeyword(String text, int offset) {
        int end = offset;
        while (Lexical.isAnySpace(at(text, end - 1))) {
            end--;
        }
        for (String keyword : List.of("BEGIN", "THEN", "ELSE", "LOOP")) {
            if (end >= keyword.length() && Lexical.isWord(text, end - keyword.length(), end, keyword)) {
                return true;
            }
        }
        return false;
    }

    /** Skips white space, also where a string's escape, a continued line or a character reference of XML spells it. */
    private static int endOfGap(String text, int from) {
        int i = from;
        while (true) {
            if (isEscapedSpace(text, i)) {
                i += 2;
            } else if (Lexical.isAnySpace(at(text, i)) || at(text, i) == '\\') {
                i++;
            } else if (text.startsWith("&#", i) && at(text, endOfWord(text, i + 2)) == ';') {
                i = endOfWord(text, i + 2) + 1;
            } else {
                return i;
            }
        }
    }

    private static boolean isEscapedSpace(String text, int index) {
        return at(text, index) == '\\' && "nrt".indexOf(at(text, index + 1)) >= 0;
    }

    /** A {@code $} ends a word here, since it may belong to the dollar quotes around the statement. */
    private static int endOfWord(String text, int from) {
        int i = from;
        while (Lexical.isWordPart(at(text, i)) && at(text, i) != '$') {
            i++;
        }
        return i;
    }

    private static boolean isSubject(String text, int start, int end) {
        return Lexical.isWord(text, start, end, "SINK") || Lexical.isWord(text, start, end, "FRAGMENT");
    }
}
