package dev.rwalter.diagnostic;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Turns offsets into lines and columns by binary search, so that many findings on one long line stay cheap. */
final class LineIndex {
    private final int[] lineStarts;
    private final int[] lowSurrogates;
    private final String text;
    private final Map<Integer, Integer> trailingSpaces = new ConcurrentHashMap<>();

    LineIndex(String text) {
        this.text = text;
        int length = text.length();
        lineStarts = lineStarts(text);
        lowSurrogates = text.codePointCount(0, length) == length
                ? new int[0]
                : IntStream.range(1, length)
                        .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                        .toArray();
    }

    // Two searches that take turns are several times faster than one loop over the characters.
    private static int[] lineStarts(String text) {
        int[] starts = new int[16];
        int count = 1;
        int lineFeed = text.indexOf('\n');
        int carriageReturn = text.indexOf('\r');
        while (lineFeed >= 0 || carriageReturn >= 0) {
            starts = count < starts.length ? starts : Arrays.copyOf(starts, 2 * count);
            if (carriageReturn < 0 || (lineFeed >= 0 && lineFeed < carriageReturn)) {
                starts[count++] = lineFeed + 1;
                lineFeed = text.indexOf('\n', lineFeed + 1);
            } else {
                if (lineFeed != carriageReturn + 1) {
                    starts[count++] = carriageReturn + 1;
                }
                carriageReturn = text.indexOf('\r', carriageReturn + 1);
            }
        }
        return Arrays.copyOf(starts, count);
    }

    int line(int offset) {
        return countBelow(lineStarts, offset + 1);
    }

    /** {@code line} is that of the offset. */
    int column(int line, int offset) {
        return 1 + codePointsBefore(offset) - codePointsBefore(lineStarts[line - 1]);
    }

    int codePointsBefore(int offset) {
        return offset - countBelow(lowSurrogates, offset);
    }

    int startOfLine(int offset) {
        return lineStarts[line(offset) - 1];
    }

    /** Where the line after an offset's own begins, or the end of the text. */
    int startOfNextLine(int offset) {
        int line = line(offset);
        return line < lineStarts.length ? lineStarts[line] : text.length();
    }

    /** Where the spaces before a line's end begin. The answer is kept, since the line may have many findings. */
    int startOfTrailingSpaces(int lineEnd) {
        return trailingSpaces.computeIfAbsent(lineEnd, end -> {
            int start = end;
            while (start > 0 && text.charAt(start - 1) == ' ') {
                start--;
            }
            return start;
        });
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }
}
