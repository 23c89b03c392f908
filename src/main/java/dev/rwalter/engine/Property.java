package dev.rwalter.engine;

import dev.rwalter.engine.internal.PropertySpec;

/** A key that CONNECTOR WITH can alter on one connector. Immutable. */
public final class Property {
    private final PropertySpec spec;

    Property(PropertySpec spec) {
        this.spec = spec;
    }

    /** Returns the key, such as {@code properties.batch.size}. */
    public String key() {
        return spec.key();
    }

    /** Returns the first release that can alter it. */
    public Release since() {
        return spec.since();
    }

    /** Returns whether RisingWave's ALTER SINK page lists it. */
    public boolean isDocumented() {
        return spec.documented();
    }

    /** Returns the values that it takes in a release, in words for people: "a whole number from 1 to 1000000". */
    public String describeValues(Release release) {
        return spec.values().describe(release);
    }

    /** Returns the key. */
    @Override
    public String toString() {
        return key();
    }
}
