package dev.rwalter.lint.tools;

import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the names of files say about their order, by the conventions that most migration tools share. */
public final class FileNames {
    private static final Pattern DOWN =
            Pattern.compile("(?i)(?<=^|\\.)(?:down|rollback|undo)\\.((p|pg)?sql(\\.j2)?|ddl)$");

    /** A number, a version or a date, such as {@code 007}, {@code v1.2} or {@code 2024-01-15T10-30}, but not {@code 2fa}. */
    private static final Pattern NUMBER =
            Pattern.compile("((?i:v|migration[_-])?+)(\\d++(?:[._T-]\\d++(?![A-SU-Za-z]))*+)(?![A-Za-z])");

    private static final List<String> ROLLBACK_FOLDERS =
            List.of("/down/", "/downgrade/", "/downgrades/", "/rollback/", "/rollbacks/", "/undo/", "/revert/");

    // These sort before any character of a name.
    private static final char END_OF_FOLDER = 1;
    private static final char END_OF_VERSION = 2;

    private FileNames() {}

    /** Whether a file is named like {@code down.sql}, {@code *.down.sql} or {@code *.rollback.sql}. */
    public static boolean isDown(String path) {
        return DOWN.matcher(nameOf(path)).find();
    }

    /** Whether one name is that of the other's rollback, as {@code a.down.sql} is for {@code a.up.sql}. */
    public static boolean undoes(String name, String other) {
        Matcher down = DOWN.matcher(name);
        return down.find()
                && other.regionMatches(
                        true, 0, name.substring(0, down.start()) + "up.", 0, down.start() + "up.".length());
    }

    /** Whether a folder, whose path ends in {@code /}, is named for rollbacks. */
    public static boolean holdsRollbacks(String folder) {
        return ROLLBACK_FOLDERS.stream().anyMatch(("/" + folder.toLowerCase(Locale.ROOT))::endsWith);
    }

    /** Returns the number with which a name begins, with its prefix, as a text that sorts by its value; empty if there is none. */
    public static String numberOf(String name) {
        Matcher number = NUMBER.matcher(name);
        return number.lookingAt() ? number.group(1).toLowerCase(Locale.ROOT) + " " + version(number.group(2)) : "";
    }

    /** Returns what stands before the digits of a {@linkplain #numberOf number}. Only numbers with the same prefix have an order. */
    public static String prefixOf(String number) {
        return number.substring(0, number.indexOf(' '));
    }

    /** Returns a path from its first numbered name on, at or after an index; empty if there is none, or it is a rollback's. */
    public static String fromFirstNumber(String path, int start) {
        for (int i = start; i < path.length(); i += nameAt(path, i).length()) {
            if (NUMBER.matcher(path).region(i, path.length()).lookingAt()) {
                return holdsRollbacks(path.substring(0, i)) ? "" : path.substring(i);
            }
        }
        return "";
    }

    /** Sorts by path: numbers by their value, letters in any case, and a rollback right after the file that it undoes. */
    public static <F> List<F> inNaturalOrder(Collection<F> files, Function<F, String> path) {
        Map<String, List<F>> sorted = new TreeMap<>();
        for (F file : files) {
            String whole = path.apply(file);
            String name = DOWN.matcher(nameOf(whole)).replaceFirst("up." + Character.MAX_VALUE);
            String key =
                    whole.substring(0, whole.length() - nameOf(whole).length()).replace('/', END_OF_FOLDER)
                            + name.replace("__", String.valueOf(END_OF_VERSION));
            sorted.computeIfAbsent(
                            withSortableNumbers(key.toLowerCase(Locale.ROOT)) + '\0' + whole,
                            unused -> new ArrayList<>())
                    .add(file);
        }
        return sorted.values().stream().flatMap(List::stream).toList();
    }

    /** Returns the name that begins at an index of a path, with its {@code /} if it is that of a folder. */
    public static String nameAt(String path, int start) {
        int slash = path.indexOf('/', start);
        return path.substring(start, slash < 0 ? path.length() : slash + 1);
    }

    static String nameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** Returns a text that sorts as a version should, and is the same for {@code 2}, {@code 2.0} and {@code 02_0}. */
    static String version(String numbers) {
        return withSortableNumbers(numbers.replaceAll("\\D", ".").replaceFirst("(\\.0*+)++$", ""));
    }

    /** Puts its length before each number, so that a longer one sorts later. */
    private static String withSortableNumbers(String text) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int end = Lexical.endOfDigits(text, i);
            if (end == i) {
                key.append(text.charAt(i++));
                continue;
            }
            while (i < end && text.charAt(i) == '0') {
                i++;
            }
            key.append('0').append((char) (end - i)).append(text, i, end);
            i = end;
        }
        return key.toString();
    }
}
