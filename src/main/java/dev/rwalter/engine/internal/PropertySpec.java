package dev.rwalter.engine.internal;

import dev.rwalter.engine.Release;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code properties.tsv}.
 *
 * @param connector whose key it is
 * @param key the key
 * @param since the first release that can alter it
 * @param documented whether the reference page lists it
 * @param values what it takes
 * @param tested how much of that ALTER itself tests
 * @param harmOfZero what 0 does, if that is worse than any other value out of range
 * @param ignoredFrom the release from which it is accepted and has no effect
 * @param hint more help for a wrong value
 */
public record PropertySpec(
        String connector,
        String key,
        Release since,
        boolean documented,
        ValueSpec values,
        Tested tested,
        @Nullable Harm harmOfZero,
        @Nullable Release ignoredFrom,
        @Nullable String hint) {
    /** How much of a value ALTER tests. What it lets through fails later, in the running sink. */
    public enum Tested {
        ALL,
        TYPE,
        NOTHING
    }

    /** A key that a user says their server can alter. */
    public static PropertySpec declared(String connector, String key, ValueSpec values) {
        return new PropertySpec(connector, key, Feature.OLDEST.since(), true, values, Tested.TYPE, null, null, null);
    }

    static PropertySpec of(String[] row) {
        return new PropertySpec(
                row[0],
                row[1],
                Table.release(row[2]),
                row[3].equals("yes"),
                ValueSpec.of(row[4], row[5]),
                Tested.valueOf(row[6].toUpperCase(Locale.ROOT)),
                row[7].equals("-") ? null : Harm.valueOf(row[7].toUpperCase(Locale.ROOT)),
                Table.optionalRelease(row[8]),
                Table.optionalText(row[9]));
    }

    /** Returns what follows from a value that the key does not take, and that ALTER lets through. */
    public Harm harmOf(String value) {
        if (tested == Tested.NOTHING && values.type() != ValueType.TEXT) {
            return Harm.BLOCKS_RECOVERY;
        }
        return harmOfZero != null && values.type().reads(value) && ValueSpec.number(value) == 0
                ? harmOfZero
                : Harm.FAILS;
    }

    /** Returns the worst that a value can do which ALTER lets through; nothing if it lets no wrong value through. */
    public Optional<Harm> worstHarm() {
        boolean hasLimits = values.range() != null || !values.choices().isEmpty();
        boolean letsWrongValueThrough = switch (tested) {
            case ALL -> false;
            case TYPE -> hasLimits;
            case NOTHING -> hasLimits || values.type() != ValueType.TEXT;
        };
        return letsWrongValueThrough ? Optional.of(harmOf("0")) : Optional.empty();
    }

    /** Whether ALTER itself refuses a value that the key does not take. */
    public boolean isRefusedAtOnce(String value) {
        return tested == Tested.ALL || (tested == Tested.TYPE && !values.type().reads(value));
    }
}
