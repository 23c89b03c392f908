package dev.rwalter.text;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text that was made from another by cutting and replacing, and that knows where each part came from. Immutable. */
public final class MappedText {
    private static final int[] NO_PARTS = {};
    private static final BitSet NONE_REPLACED = new BitSet(0);

    private final String text;
    private final @Nullable MappedText parent;
    // For each part: where it starts here, and where it starts and ends in the parent.
    private final int[] starts;
    private final int[] parentStarts;
    private final int[] parentEnds;

    /** The parts that replace their text in the parent. Each of their characters comes from all of that text. */
    private final BitSet replaced;

    private MappedText(
            String text,
            @Nullable MappedText parent,
            int[] starts,
            int[] parentStarts,
            int[] parentEnds,
            BitSet replaced) {
        this.replaced = replaced;
        this.text = text;
        this.parent = parent;
        this.starts = starts;
        this.parentStarts = parentStarts;
        this.parentEnds = parentEnds;
    }

    public static MappedText of(String original) {
        return new MappedText(original, null, NO_PARTS, NO_PARTS, NO_PARTS, NONE_REPLACED);
    }

    public String text() {
        return text;
    }

    /** Whether this is the original, and so holds no stand-in and no directive. */
    public boolean isOriginal() {
        return parent == null;
    }

    public MappedText slice(int start, int end) {
        return start == 0 && end == text.length()
                ? this
                : new MappedText(
                        text.substring(start, end),
                        this,
                        new int[] {0},
                        new int[] {start},
                        new int[] {end},
                        NONE_REPLACED);
    }

    /** Where the character at an offset begins in the original. */
    public int originalStart(int offset) {
        if (parent == null) {
            return offset;
        }
        int part = partAt(offset);
        return parent.originalStart(parentStarts[part] + (replaced.get(part) ? 0 : offset - starts[part]));
    }

    /** Where the character before an offset ends in the original. */
    public int originalEnd(int offset) {
        if (parent == null || offset == 0) {
            return originalStart(offset);
        }
        int part = partAt(offset - 1);
        return parent.originalEnd(replaced.get(part) ? parentEnds[part] : parentStarts[part] + offset - starts[part]);
    }

    /** Starts a text that is made from this one, from an offset on. */
    public Editor edit(int start) {
        return new Editor(start);
    }

    private int partAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    /** Takes replacements from left to right, and keeps what lies between them. */
    public final class Editor {
        private final StringBuilder edited = new StringBuilder();
        private final IntStream.Builder newStarts = IntStream.builder();
        private final IntStream.Builder oldStarts = IntStream.builder();
        private final IntStream.Builder oldEnds = IntStream.builder();
        private final BitSet replacements = new BitSet();
        private int parts;
        private int position;

        private Editor(int start) {
            position = start;
        }

        /** The end of the last replacement. */
        public int position() {
            return position;
        }

        public void replace(int start, int end, String replacement) {
            append(text.substring(position, start), start);
            replacements.set(parts, !replacement.isEmpty());
            append(replacement, end);
        }

        /** Returns the new text, which ends at an offset of the old one. */
        public MappedText finish(int end) {
            if (edited.isEmpty()) {
                return slice(position, end);
            }
            append(text.substring(position, end), end);
            return new MappedText(
                    edited.toString(),
                    MappedText.this,
                    newStarts.build().toArray(),
                    oldStarts.build().toArray(),
                    oldEnds.build().toArray(),
                    replacements);
        }

        private void append(String part, int oldEnd) {
            if (!part.isEmpty()) {
                newStarts.add(edited.length());
                oldStarts.add(position);
                oldEnds.add(oldEnd);
                edited.append(part);
                parts++;
            }
            position = oldEnd;
        }
    }
}
