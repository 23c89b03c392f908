package dev.rwalter.lint.script;

import dev.rwalter.text.Lexical;

/** Finds the words ALTER SINK and ALTER FRAGMENT in text that is not being read as SQL. */
final class Mentions {
    private Mentions() {}

    static int count(String text, int from, int to) {
        int count = 0;
        for (int i = from; i < to; ) {
            int end = Lexical.endOfWord(text, i);
            if (Lexical.isWord(text, i, end, "ALTER")) {
                int second = Lexical.endOfSpace(text, end);
                count += isSubject(text, second, Lexical.endOfWord(text, second)) ? 1 : 0;
            }
            // In a template's string, `\n` is a line end and not the start of a word.
            i = text.startsWith("\\n", i) ? i + 2 : Math.max(end, i + 1);
        }
        return count;
    }

    static boolean isSubject(String text, int start, int end) {
        return Lexical.isWord(text, start, end, "SINK") || Lexical.isWord(text, start, end, "FRAGMENT");
    }
}
