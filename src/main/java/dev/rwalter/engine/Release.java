package dev.rwalter.engine;

import static dev.rwalter.text.Display.code;

import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Patches;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A release of RisingWave, from 2.0.0 on. One that the library does not know is judged by its {@link #latestKnown()}. */
public final class Release implements Comparable<Release> {
    private static final String IN_VERSION_FUNCTION = "-RisingWave-";
    private static final Pattern NUMBERS =
            Pattern.compile("[vV]?(\\d{1,6})\\.(\\d{1,6})(?:\\.(\\d{1,6})(?:[-+][\\w.+-]+)?)?(?: \\(\\w*\\))?");

    private final int major;
    private final int minor;
    private final int patch;

    private Release(int major, int minor, int patch) {
        this.major = major;
        this.minor = minor;
        this.patch = patch;
    }

    /**
     * Reads {@code 2.8.4}, {@code v2.8.4}, {@code 2.8} (which is 2.8.0), or the result of {@code SELECT version()}. A
     * suffix such as {@code -rc.1} is ignored.
     *
     * @throws IllegalArgumentException if the text is not a release, or one older than 2.0
     */
    public static Release parse(String text) {
        int product = text.indexOf(IN_VERSION_FUNCTION);
        Matcher numbers = NUMBERS.matcher(text.substring(product < 0 ? 0 : product + IN_VERSION_FUNCTION.length())
                .strip());
        if (!numbers.matches()) {
            throw new IllegalArgumentException(code(text) + " is not a release; write it as in `2.8` or `2.8.4`");
        }
        Release release = new Release(
                Integer.parseInt(numbers.group(1)),
                Integer.parseInt(numbers.group(2)),
                numbers.group(3) == null ? 0 : Integer.parseInt(numbers.group(3)));
        if (release.major < 2) {
            throw new IllegalArgumentException("release " + release + " is older than 2.0, the oldest that is known");
        }
        return release;
    }

    /** Returns the newest release that this version of the library knows. */
    public static Release newest() {
        return Feature.NEWEST.since();
    }

    /**
     * Returns this release if the library knows it, and else the latest one before it that the library does. A release is not
     * known if it is newer than {@link #newest()}, or than the last known patch of its line.
     */
    public Release latestKnown() {
        return Patches.latestKnown(this);
    }

    /** Returns whether this release is the other, or a later one. */
    public boolean isAtLeast(Release other) {
        return compareTo(other) >= 0;
    }

    @Override
    public int compareTo(Release other) {
        if (major != other.major) {
            return Integer.compare(major, other.major);
        }
        return minor != other.minor ? Integer.compare(minor, other.minor) : Integer.compare(patch, other.patch);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Release that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(major, minor, patch);
    }

    /** Returns all three numbers, as in {@code 2.8.0}. */
    @Override
    public String toString() {
        return major + "." + minor + "." + patch;
    }
}
