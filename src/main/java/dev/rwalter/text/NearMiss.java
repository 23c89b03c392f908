package dev.rwalter.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the word that a typo was meant to be. */
public final class NearMiss {
    private static final int LONGEST_WORD = 128;
    private static final int MOST_TO_COMPARE = 256;
    private static final String NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789_";

    private NearMiss() {}

    /** A help line that offers a near miss. */
    public static String suggest(String word) {
        return "did you mean " + Display.code(word) + "?";
    }

    /** The first of the closest candidates, ignoring letter case, if any is close enough to be a typo. */
    public static Optional<String> closest(String word, Iterable<String> candidates) {
        int limit = word.length() <= 4 ? 1 : 2;
        String best = null;
        for (String candidate : candidates) {
            int distance = distance(word, candidate, limit);
            if (distance <= limit) {
                best = candidate;
                limit = distance - 1;
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * Like {@link #closest}, in a time that does not grow with the set: a large one is only probed for the words that
     * are one edit away.
     */
    public static Optional<String> closestIn(String word, Set<String> names, Predicate<String> eligible) {
        if (word.length() > LONGEST_WORD) {
            return Optional.empty();
        }
        Stream<String> candidates = names.size() <= MOST_TO_COMPARE
                ? names.stream().sorted()
                : singleEdits(word).stream().filter(names::contains);
        return closest(word, candidates.filter(eligible).toList());
    }

    /** Whether at most {@code edits} edits turn one word into the other, ignoring letter case. */
    public static boolean within(int edits, String word, String other) {
        return distance(word, other, edits) <= edits;
    }

    private static List<String> singleEdits(String word) {
        List<String> words = new ArrayList<>();
        words.add(word.toLowerCase(Locale.ROOT));
        for (int i = 0; i <= word.length(); i++) {
            String head = word.substring(0, i);
            String tail = word.substring(i);
            String rest = tail.isEmpty() ? "" : tail.substring(1);
            words.add(head + rest);
            if (!rest.isEmpty()) {
                words.add(head + rest.charAt(0) + tail.charAt(0) + rest.substring(1));
            }
            for (int c = 0; c < NAME_CHARACTERS.length(); c++) {
                words.add(head + NAME_CHARACTERS.charAt(c) + tail);
                words.add(head + NAME_CHARACTERS.charAt(c) + rest);
            }
        }
        return words;
    }

    /** Insertions, deletions, changes and swaps of neighbours; anything above the limit counts as one more. */
    private static int distance(String a, String b, int limit) {
        for (int edits = 0; edits <= limit; edits++) {
            if (matches(a, 0, b, 0, edits)) {
                return edits;
            }
        }
        return limit + 1;
    }

    // With two edits at most, trying each kind at the first difference is cheaper than filling a table.
    private static boolean matches(String a, int fromA, String b, int fromB, int edits) {
        if (Math.abs((a.length() - fromA) - (b.length() - fromB)) > edits) {
            return false;
        }
        int i = fromA;
        int j = fromB;
        while (same(a, i, b, j)) {
            i++;
            j++;
        }
        if (i == a.length() || j == b.length()) {
            return true;
        }
        return edits > 0
                && (matches(a, i + 1, b, j + 1, edits - 1)
                        || matches(a, i + 1, b, j, edits - 1)
                        || matches(a, i, b, j + 1, edits - 1)
                        || (same(a, i, b, j + 1) && same(a, i + 1, b, j) && matches(a, i + 2, b, j + 2, edits - 1)));
    }

    private static boolean same(String a, int i, String b, int j) {
        return i < a.length()
                && j < b.length()
                && Character.toLowerCase(a.charAt(i)) == Character.toLowerCase(b.charAt(j));
    }
}
