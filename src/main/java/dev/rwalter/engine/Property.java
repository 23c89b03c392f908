package dev.rwalter.engine;

import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.text.Masking;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** A key that CONNECTOR WITH can alter on one connector. Immutable. */
public final class Property {
    /** The kind of value that a key takes. A later version may bring more. */
    public enum Type {
        /** {@code true} or {@code false}. */
        BOOLEAN,
        /** A whole number. */
        INTEGER,
        /** A number that may have a fraction. */
        DECIMAL,
        /** One of the {@linkplain Property#choices choices}. */
        CHOICE,
        /** A duration, such as {@code 5s}. */
        DURATION,
        /** Any text. */
        TEXT
    }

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

    /** Returns the kind of value that it takes. */
    public Type type() {
        return switch (spec.values().type()) {
            case BOOL, BOOL_ANY_CASE -> Type.BOOLEAN;
            case U16, U32, U64, I32, I64 -> Type.INTEGER;
            case FLOAT, SMALL_FLOAT -> Type.DECIMAL;
            case CHOICE, CHOICE_ANY_CASE -> Type.CHOICE;
            case DURATION -> Type.DURATION;
            case TEXT, LIST -> Type.TEXT;
        };
    }

    /** Returns the words that a {@link Type#CHOICE} takes in a release, each in its usual spelling; none for other types. */
    public List<String> choices(Release release) {
        return spec.values().words(release);
    }

    /** Returns the least number that it takes in a release; nothing if it takes no numbers, or has no such bound. */
    public Optional<BigInteger> minimum(Release release) {
        return spec.values().minimum(release);
    }

    /** Returns the greatest number that it takes in a release; nothing if it takes no numbers, or has no such bound. */
    public Optional<BigInteger> maximum(Release release) {
        return spec.values().maximum(release);
    }

    /** Returns whether its value is a password or the like, which reports mask and a form should hide. */
    public boolean isSensitive() {
        return type() == Type.TEXT && Masking.isSensitive(key());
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
