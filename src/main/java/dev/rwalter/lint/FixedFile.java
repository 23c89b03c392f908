package dev.rwalter.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.text.Display;
import dev.rwalter.text.TextFile;
import java.util.ArrayList;
import java.util.List;

/**
 * A file before and after its fixes.
 *
 * @param name the file's name in reports
 * @param before the file as it was read
 * @param after the file with the fixes
 */
record FixedFile(String name, TextFile before, TextFile after) {
    private static final int CONTEXT = 3;

    String diff() {
        List<String> old = lines(before);
        List<String> fixed = lines(after);
        if (old.size() != fixed.size()) {
            joinChangedLines(old, fixed);
        }
        String path = Display.printable(Display.withoutDotSlash(name)) + (name.indexOf(' ') < 0 ? "" : "\t");
        StringBuilder diff = new StringBuilder("--- " + path + "\n+++ " + path + "\n");
        for (int first = nextChange(old, fixed, 0); first < old.size(); ) {
            int last = first;
            int next = nextChange(old, fixed, last + 1);
            for (; next < old.size() && next - last <= 2 * CONTEXT; next = nextChange(old, fixed, last + 1)) {
                last = next;
            }
            appendHunk(diff, old, fixed, Math.max(0, first - CONTEXT), Math.min(old.size(), last + CONTEXT + 1));
            first = next;
        }
        return diff.toString();
    }

    /**
     * Makes the lines of two texts pair up although a custom rule's fix has added or removed a line end. All from the first
     * changed line to the last becomes one item in each list, so the diff has one hunk.
     */
    private static void joinChangedLines(List<String> old, List<String> fixed) {
        int shorter = Math.min(old.size(), fixed.size());
        int head = Math.min(nextChange(old.subList(0, shorter), fixed, 0), shorter - 1);
        int tail = 0;
        while (head + tail < shorter - 1 && old.get(old.size() - 1 - tail).equals(fixed.get(fixed.size() - 1 - tail))) {
            tail++;
        }
        for (List<String> lines : List.of(old, fixed)) {
            List<String> changed = lines.subList(head, lines.size() - tail);
            String joined = String.join("", changed);
            changed.clear();
            changed.add(joined);
        }
    }

    private static void appendHunk(StringBuilder diff, List<String> old, List<String> fixed, int from, int to) {
        diff.append("@@ -" + range(old, from, to) + " +" + range(fixed, from, to) + " @@\n");
        for (int i = from; i < to; i++) {
            if (old.get(i).equals(fixed.get(i))) {
                appendLine(diff, ' ', old.get(i));
            } else {
                appendLine(diff, '-', old.get(i));
                appendLine(diff, '+', fixed.get(i));
            }
        }
    }

    private static String range(List<String> lines, int from, int to) {
        return (from + 1) + ","
                + split(String.join("", lines.subList(from, to))).size();
    }

    private static void appendLine(StringBuilder diff, char mark, String lines) {
        for (String line : split(lines)) {
            diff.append(mark).append(line).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
        }
    }

    private static int nextChange(List<String> old, List<String> fixed, int from) {
        int i = from;
        while (i < old.size() && old.get(i).equals(fixed.get(i))) {
            i++;
        }
        return i;
    }

    private static List<String> lines(TextFile file) {
        return new ArrayList<>(split(file.charset().equals(UTF_8) ? file.textWithMark() : file.text()));
    }

    private static List<String> split(String text) {
        return List.of(text.split("(?<=\n)"));
    }
}
