package dev.rwalter.lint.tools;

import dev.rwalter.text.Lexical;
import java.util.Locale;
import java.util.regex.Pattern;

/** The natural order of paths, which most migration tools follow, and which files undo a migration. */
public final class MigrationOrder {
    private static final Pattern DOWN = Pattern.compile("(?<=^|\\.)down\\.(p|pg)?sql(\\.j2)?$");

    // The marks that sort before any character of a name, lowest first.
    private static final char END_OF_FOLDER = 1;
    private static final char END_OF_VERSION = 2;

    private MigrationOrder() {}

    /** Whether a file is {@code *.down.sql} or {@code down.sql}. */
    public static boolean isDown(String path) {
        return DOWN.matcher(nameOf(path).toLowerCase(Locale.ROOT)).find();
    }

    /**
     * A string that sorts as the path should: numbers by value, letters in any case, {@code 1__} before {@code 1.1__}, and a
     * down migration right after the one that it undoes.
     */
    public static String sortKey(String path) {
        String name = nameOf(path);
        String folder = path.substring(0, path.length() - name.length())
                .replace('/', END_OF_FOLDER)
                .replace('\\', END_OF_FOLDER);
        String sortable = DOWN.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst(String.valueOf(Character.MAX_VALUE));
        return withSortableNumbers(
                folder.toLowerCase(Locale.ROOT) + sortable.replace("__", String.valueOf(END_OF_VERSION)));
    }

    /** Puts its length before each number, so that a longer one sorts later. */
    static String withSortableNumbers(String text) {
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

    static String nameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
