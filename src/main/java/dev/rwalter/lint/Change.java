package dev.rwalter.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.text.Display;
import dev.rwalter.text.TextFile;
import java.util.List;

/**
 * A file before and after its fixes.
 *
 * @param name the file's name in reports
 * @param before as it was read
 * @param after with the fixes
 */
record Change(String name, TextFile before, TextFile after) {
    private static final int CONTEXT = 3;

    /** No fix adds or removes a line end, so the lines of the two texts pair up. */
    String diff() {
        List<String> old = lines(before);
        List<String> fixed = lines(after);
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

    private static void appendHunk(StringBuilder diff, List<String> old, List<String> fixed, int from, int to) {
        String range = (from + 1) + "," + (to - from);
        diff.append("@@ -" + range + " +" + range + " @@\n");
        for (int i = from; i < to; i++) {
            if (old.get(i).equals(fixed.get(i))) {
                appendLine(diff, ' ', old.get(i));
            } else {
                appendLine(diff, '-', old.get(i));
                appendLine(diff, '+', fixed.get(i));
            }
        }
    }

    private static void appendLine(StringBuilder diff, char mark, String line) {
        diff.append(mark).append(line).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
    }

    private static int nextChange(List<String> old, List<String> fixed, int from) {
        int i = from;
        while (i < old.size() && old.get(i).equals(fixed.get(i))) {
            i++;
        }
        return i;
    }

    private static List<String> lines(TextFile file) {
        return List.of((file.charset().equals(UTF_8) ? file.textWithMark() : file.text()).split("(?<=\n)"));
    }
}
