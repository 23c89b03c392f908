package dev.rwalter.validate.internal;

import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;

/** Counts statements. */
public final class Tally {
    public int checked;
    public int skipped;
    public int unchecked;
    public int unverified;
    public int unknownFragments;

    /** The statements that create something. */
    public int definitions;

    public Release minimumRelease = Feature.OLDEST.since();

    public void add(Tally other) {
        checked += other.checked;
        skipped += other.skipped;
        unchecked += other.unchecked;
        unverified += other.unverified;
        unknownFragments += other.unknownFragments;
        minimumRelease = Requirement.later(minimumRelease, other.minimumRelease);
    }
}
