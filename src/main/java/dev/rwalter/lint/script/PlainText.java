package dev.rwalter.lint.script;

import dev.rwalter.text.Lexical;

/** Finds the stretches of a script that hold no quote, comment, template or start of a statement. */
final class PlainText {
    private static final boolean[] PLAIN = new boolean[128];

    // The last four letters of ALTER and of CREATE, a byte each and in lower case.
    private static final int END_OF_ALTER = 'l' << 24 | 't' << 16 | 'e' << 8 | 'r';
    private static final int END_OF_CREATE = 'e' << 24 | 'a' << 16 | 't' << 8 | 'e';
    private static final int TO_LOWER_CASE = 0x20;

    static {
        for (char c = 0; c < PLAIN.length; c++) {
            PLAIN[c] = Lexical.isWordStart(c)
                    || Lexical.isDigit(c)
                    || Lexical.isSpace(c)
                    || "(),.=<>*+[]|".indexOf(c) >= 0;
        }
    }

    private PlainText() {}

    /** The first index that may matter to the scanner: one in such a word, or any character that is not plain. */
    static int end(String text, int from) {
        int lastFour = 0;
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            lastFour = lastFour << 8 | c | TO_LOWER_CASE;
            if (c >= PLAIN.length || !PLAIN[c] || lastFour == END_OF_ALTER || lastFour == END_OF_CREATE) {
                return i;
            }
        }
        return text.length();
    }

    /** A place between two tokens, with at least one whole token between it and whatever touches {@code to}. */
    static int startOfLastWholeToken(String text, int from, int to) {
        int touching = back(text, from, to, false);
        return back(text, from, back(text, from, touching, true), false);
    }

    private static int back(String text, int from, int to, boolean overSpace) {
        int i = to;
        while (i > from && Lexical.isSpace(text.charAt(i - 1)) == overSpace) {
            i--;
        }
        return i;
    }
}
