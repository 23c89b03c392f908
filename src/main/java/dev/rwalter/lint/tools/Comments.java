package dev.rwalter.lint.tools;

import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the comments that are meant for a migration tool. Those tools go by lines, and know nothing of SQL's quotes. */
final class Comments {
    private Comments() {}

    /**
     * Returns the matches of a pattern that begins with {@code --}, where that stands first on a line.
     *
     * @param initials the characters with which the comment's text can begin. Testing them spares most comments the pattern
     */
    static List<MatchResult> find(String text, String initials, Pattern pattern) {
        List<MatchResult> found = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        for (int start = text.indexOf('-'); start >= 0; start = text.indexOf('-', start + 2)) {
            int before = start - 1;
            while (Lexical.at(text, before) == ' ' || Lexical.at(text, before) == '\t') {
                before--;
            }
            if ((before < 0 || Lexical.isLineEnd(text.charAt(before)))
                    && initials.indexOf(Lexical.at(text, Lexical.endOfSpace(text, start + 2))) >= 0
                    && matcher.region(start, text.length()).lookingAt()) {
                found.add(matcher.toMatchResult());
            }
        }
        return found;
    }
}
