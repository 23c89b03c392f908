package dev.rwalter.state;

import org.jspecify.annotations.Nullable;

/**
 * What is known about one name. With a value, the object exists, or else it may be gone but is that object if it is not.
 * Without one, the name is free, or else nothing is known.
 *
 * @param value what holds the name
 * @param isCertain tells the first case of each pair from the second
 * @param time when that was so
 */
record Entry<V>(@Nullable V value, boolean isCertain, long time) {
    boolean exists() {
        return value != null && isCertain;
    }

    boolean isFree() {
        return value == null && isCertain;
    }

    Entry<V> uncertain() {
        return isCertain ? new Entry<>(value, false, time) : this;
    }
}
