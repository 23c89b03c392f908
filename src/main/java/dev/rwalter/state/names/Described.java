package dev.rwalter.state.names;

import org.jspecify.annotations.Nullable;

/** What is known about the object that holds a name. */
public interface Described<V> {
    /** Returns what is true of an object that is either this one or the other. */
    V common(V other);

    /** Returns what is still true after an ALTER that cannot be seen. */
    V altered();

    /** Returns what is true of this object, whether or not it gets the ALTERs that another file has run on the other. */
    V orAlteredLike(V other);

    /** Returns this object without the record of its ALTERs that {@link #orAlteredLike} reads. */
    V withoutAlters();

    /** Whether the other may be this very object, as a dump shows it. */
    boolean mayBeSameAs(V other);

    /** Whether a CASCADE may drop the object without naming anything that it is known to read. */
    boolean hasUnknownUpstream();

    /** Like {@link #common(Object)}, where null stands for no object. */
    static <V extends Described<V>> @Nullable V common(@Nullable V first, @Nullable V second) {
        return first == null ? second : second == null ? first : first.common(second);
    }
}
