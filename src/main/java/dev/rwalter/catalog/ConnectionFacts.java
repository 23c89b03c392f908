package dev.rwalter.catalog;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a connection gives to the sinks that are created with it. Immutable.
 *
 * @param keys every key that it defines
 * @param properties the plain values that are known
 * @param secretKeys the keys that were given as {@code SECRET name}
 */
public record ConnectionFacts(Set<String> keys, Map<String, String> properties, Set<String> secretKeys) {
    /** Copies the collections. */
    public ConnectionFacts {
        keys = Set.copyOf(keys);
        properties = Map.copyOf(properties);
        secretKeys = Set.copyOf(secretKeys);
    }

    /** Describes the connection, without its values. */
    @Override
    public String toString() {
        return "ConnectionFacts" + new TreeSet<>(keys);
    }
}
