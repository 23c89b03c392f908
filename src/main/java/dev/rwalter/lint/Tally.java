package dev.rwalter.lint;

import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;

/** The counts of one pass over the scripts. They stop changing before a report holds them. */
final class Tally {
    int files;
    int checked;
    int skipped;
    int unchecked;
    Release minimumRelease = Feature.OLDEST.since();

    void needs(Release release) {
        minimumRelease = minimumRelease.isAtLeast(release) ? minimumRelease : release;
    }
}
