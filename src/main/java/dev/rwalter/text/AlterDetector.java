package dev.rwalter.text;

/** Tells from a few words whether an ALTER SINK or ALTER FRAGMENT begins. */
public final class AlterDetector {
    private AlterDetector() {}

    /** Whether exactly those two words come next, after any space and comments. */
    public static boolean isAt(String text, int from) {
        int first = Lexical.endOfTrivia(text, from);
        int firstEnd = Lexical.endOfWord(text, first);
        return Lexical.isWord(text, first, firstEnd, "ALTER") && isSubject(text, Lexical.endOfTrivia(text, firstEnd));
    }

    /** Where the two words next stand together in text that is not read as SQL, or {@code to} if they do not. */
    public static int find(String text, int from, int to) {
        for (int i = from; i < to; ) {
            int end = Lexical.endOfWord(text, i);
            if (Lexical.isWord(text, i, end, "ALTER") && isSubject(text, Lexical.endOfSpace(text, end))) {
                return i;
            }
            // In a program's string, `\n` is a line end and not the start of a word.
            i = text.startsWith("\\n", i) ? i + 2 : Math.max(end, i + 1);
        }
        return to;
    }

    /** Whether an offset is at the start of a line, or if allowed of a string. Prose also has the words, but elsewhere. */
    public static boolean beginsStatement(String text, int offset, boolean mayBeginString) {
        int i = offset - 1;
        while (Lexical.at(text, i) == ' ' || Lexical.at(text, i) == '\t') {
            i--;
        }
        char before = Lexical.at(text, i);
        boolean isListItem = before == '-' && Lexical.at(text, i - 1) != '-';
        return i < 0
                || Lexical.isLineEnd(before)
                || (mayBeginString
                        && ("'\"`$;>[:".indexOf(before) >= 0 || isListItem || text.startsWith("\\n", i - 1)));
    }

    private static boolean isSubject(String text, int start) {
        int end = Lexical.endOfWord(text, start);
        return Lexical.isWord(text, start, end, "SINK") || Lexical.isWord(text, start, end, "FRAGMENT");
    }
}
