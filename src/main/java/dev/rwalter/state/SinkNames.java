package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/**
 * Every name that a sink has had, in any schema and any block. It finds those that are one slip away from a word: two
 * neighbouring letters swapped, one letter added or removed, or another letter case, as when quotes are forgotten. Digits are
 * no letters, since {@code v1} and {@code v12} are meant to differ. The time for a word does not grow with the number of names.
 */
public final class SinkNames {
    /** Shorter names differ by one letter on purpose too often. */
    private static final int SHORTEST = 6;

    /** The server allows longer names, but nobody types them. */
    private static final int LONGEST = 128;

    /** Most runs ask nothing, so a name waits here until one does. */
    private final List<String> unindexed = new ArrayList<>();

    private final Map<Long, Set<String>> byChecksum = new HashMap<>();
    private final Set<Character> letters = new HashSet<>();

    /** Returns an index that is complete, and so can be asked by many threads. */
    static SinkNames of(List<QualifiedName> sinks) {
        SinkNames names = new SinkNames();
        sinks.forEach(sink -> names.index(sink.last().text()));
        return names;
    }

    void add(String name) {
        unindexed.add(name);
    }

    /** Returns the names in some indexes that a word may be a slip for, sorted. There are none if a sink has had that very name. */
    public static List<String> oneSlipFrom(String word, SinkNames... indexes) {
        Set<String> near = new TreeSet<>();
        for (SinkNames index : indexes) {
            near.addAll(index.withSimilarLetters(word));
        }
        if (near.isEmpty() || near.contains(word)) {
            return List.of();
        }
        return near.stream()
                .filter(name -> name.equalsIgnoreCase(word) || (name.length() >= SHORTEST && isSlip(word, name)))
                .toList();
    }

    private Set<String> withSimilarLetters(String word) {
        if (!unindexed.isEmpty()) {
            unindexed.forEach(this::index);
            unindexed.clear();
        }
        if (byChecksum.isEmpty() || word.length() > LONGEST) {
            return Set.of();
        }
        long sum = checksum(word);
        Set<String> near = new HashSet<>(withChecksum(sum));
        letters.forEach(added -> near.addAll(withChecksum(sum + weight(added))));
        word.chars().forEach(removed -> near.addAll(withChecksum(sum - weight(removed))));
        return near;
    }

    private void index(String name) {
        if (name.length() <= LONGEST && !Placeholder.isIn(name)) {
            byChecksum
                    .computeIfAbsent(checksum(name), unused -> new HashSet<>(2))
                    .add(name);
            name.chars().filter(SinkNames::isLetter).forEach(letter -> letters.add((char) letter));
        }
    }

    private Set<String> withChecksum(long sum) {
        return byChecksum.getOrDefault(sum, Set.of());
    }

    /** Adds up the letters in any order and case, so that a slip changes the sum by one letter at most, and the digits in theirs. */
    private static long checksum(String name) {
        long letterSum = 0;
        long digits = 0;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (isLetter(c)) {
                letterSum += weight(c);
            } else {
                digits = 31 * digits + c;
            }
        }
        return letterSum + digits;
    }

    private static long weight(int letter) {
        return new SplittableRandom(Character.toLowerCase(letter)).nextLong();
    }

    private static boolean isSlip(String word, String name) {
        int at = Arrays.mismatch(word.toCharArray(), name.toCharArray());
        if (word.length() == name.length()) {
            return at + 1 < word.length()
                    && isLetter(word.charAt(at))
                    && isLetter(word.charAt(at + 1))
                    && name.substring(at).equals("" + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2));
        }
        String longer = word.length() > name.length() ? word : name;
        String shorter = word.length() > name.length() ? name : word;
        return isLetter(longer.charAt(at)) && longer.substring(at + 1).equals(shorter.substring(at));
    }

    private static boolean isLetter(int c) {
        return !Character.isDigit(c);
    }
}
