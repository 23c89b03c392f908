package dev.rwalter.lint;

import dev.rwalter.text.Lexical;
import java.util.Locale;

/** The order in which migrations run, and which files undo one. */
final class MigrationOrder {
    private static final String DOWN = "down.sql";

    // The marks that sort before any character of a name, lowest first.
    private static final char END_OF_FOLDER = 1;
    private static final char END_OF_VERSION = 2;

    private MigrationOrder() {}

    /** Whether a file is {@code *.down.sql}, {@code down.sql} or one of Flyway's undo files. */
    static boolean isDown(String path) {
        String name = path.substring(startOfName(path));
        return isUndo(name) || ("." + name).toLowerCase(Locale.ROOT).endsWith("." + DOWN);
    }

    /**
     * A string that sorts as the path should: numbers by value, letters in any case, Flyway's {@code V1__} before
     * {@code V1.1__} and its repeatable {@code R__} after both, and a down migration right after the one that it undoes.
     */
    static String sortKey(String path) {
        int start = startOfName(path);
        String name = path.substring(start);
        if (isUndo(name)) {
            name = "V" + name.substring(1, name.indexOf("__") + 2) + Character.MAX_VALUE;
        } else if (name.startsWith("R__")) {
            name = "V" + Character.MAX_VALUE + name;
        } else if (isDown(name)) {
            name = name.substring(0, name.length() - DOWN.length()) + Character.MAX_VALUE;
        }
        String folder = path.substring(0, start).replace('/', END_OF_FOLDER).replace('\\', END_OF_FOLDER);
        return withSortableNumbers(
                (folder + name.replace("__", String.valueOf(END_OF_VERSION))).toLowerCase(Locale.ROOT));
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

    private static boolean isUndo(String name) {
        return name.startsWith("U") && name.matches("(?s)U\\d[\\d._]*__.*");
    }

    private static int startOfName(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
    }
}
