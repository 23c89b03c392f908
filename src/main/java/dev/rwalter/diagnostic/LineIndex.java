package dev.rwalter.diagnostic;

import dev.rwalter.text.Lexical;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns offsets into lines and columns by binary search, so that many findings on one long line stay cheap. */
final class LineIndex {
    private final int[] lineStarts;
    private final int[] lowSurrogates;
    private final int length;

    LineIndex(String text) {
        IntStream.Builder starts = IntStream.builder().add(0);
        IntStream.Builder surrogates = IntStream.builder();
        length = text.length();
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && Lexical.at(text, i + 1) != '\n')) {
                starts.add(i + 1);
            } else if (Character.isLowSurrogate(c) && Character.isHighSurrogate(Lexical.at(text, i - 1))) {
                surrogates.add(i);
            }
        }
        lineStarts = starts.build().toArray();
        lowSurrogates = surrogates.build().toArray();
    }

    int line(int offset) {
        return countBelow(lineStarts, offset + 1);
    }

    int column(int offset) {
        int start = startOfLine(offset);
        return 1 + offset - start - (countBelow(lowSurrogates, offset) - countBelow(lowSurrogates, start));
    }

    int startOfLine(int offset) {
        return lineStarts[line(offset) - 1];
    }

    /** Where the line after an offset's own begins, or the end of the text. */
    int startOfNextLine(int offset) {
        int line = line(offset);
        return line < lineStarts.length ? lineStarts[line] : length;
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }
}
