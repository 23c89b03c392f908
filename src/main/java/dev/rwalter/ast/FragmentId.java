package dev.rwalter.ast;

/**
 * A fragment's id, as {@code rw_fragments} lists it.
 *
 * @param value from 0 to {@link #MAX}
 */
public record FragmentId(long value) implements Node {
    /** The largest id: ids have 32 bits and no sign. */
    public static final long MAX = 0xFFFF_FFFFL;

    /** Refuses an id out of range. */
    public FragmentId {
        Sql.require(value >= 0 && value <= MAX, "a fragment id is from 0 to " + MAX);
    }

    @Override
    public String toSql() {
        return Long.toString(value);
    }
}
