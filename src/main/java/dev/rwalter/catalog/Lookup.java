package dev.rwalter.catalog;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A catalog's answer: found, missing or not known. Immutable.
 *
 * @param <T> what is known about the object
 */
public final class Lookup<T> {
    private final @Nullable T value;
    private final boolean missing;
    private final @Nullable String similarName;

    private Lookup(@Nullable T value, boolean missing, @Nullable String similarName) {
        this.value = value;
        this.missing = missing;
        this.similarName = similarName;
    }

    /** Answers that the object exists. */
    public static <T> Lookup<T> found(T value) {
        return new Lookup<>(requireNonNull(value, "value"), false, null);
    }

    /** Answers that the object certainly does not exist. */
    public static <T> Lookup<T> missing() {
        return new Lookup<>(null, true, null);
    }

    /** Answers that the object does not exist, and names one that may have been meant. */
    public static <T> Lookup<T> missing(String similarName) {
        return new Lookup<>(null, true, requireNonNull(similarName, "similarName"));
    }

    /** Answers that the object may or may not exist. */
    public static <T> Lookup<T> unknown() {
        return new Lookup<>(null, false, null);
    }

    /** Returns the object if it was found. */
    public Optional<T> value() {
        return Optional.ofNullable(value);
    }

    /** Returns whether the object certainly does not exist. */
    public boolean isMissing() {
        return missing;
    }

    /** Returns the name that may have been meant, if the object is missing. */
    public Optional<String> similarName() {
        return Optional.ofNullable(similarName);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Lookup<?> that
                && Objects.equals(value, that.value)
                && missing == that.missing
                && Objects.equals(similarName, that.similarName);
    }

    @Override
    public int hashCode() {
        return Objects.hash(value, missing, similarName);
    }

    @Override
    public String toString() {
        return value != null ? "found " + value : missing ? "missing" : "unknown";
    }
}
