package dev.rwalter.engine.internal;

import dev.rwalter.engine.Release;
import dev.rwalter.text.Tsv;
import java.util.ArrayList;
import java.util.List;

/** The rows of {@code patches.tsv}, which tell whether the tables describe a release. */
public final class Patches {
    private static final List<Release> LAST = new ArrayList<>();

    static {
        for (String[] row : Tsv.rows("patches.tsv")) {
            LAST.add(Table.release(row[0]));
        }
    }

    private Patches() {}

    /** Returns the release itself if the tables describe it, and else the latest one before it that they do. */
    public static Release latestKnown(Release release) {
        Release before = release;
        for (Release last : LAST) {
            if (last.isAtLeast(release)) {
                return lineOf(last).equals(lineOf(release)) ? release : before;
            }
            before = last;
        }
        return before;
    }

    private static String lineOf(Release release) {
        String numbers = release.toString();
        return numbers.substring(0, numbers.lastIndexOf('.'));
    }
}
