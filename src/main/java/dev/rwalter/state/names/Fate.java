package dev.rwalter.state.names;

import org.jspecify.annotations.Nullable;

/**
 * What became of the object whose name a statement freed.
 *
 * @param newName the name that the statement gave it; null if the statement dropped it
 */
public record Fate(@Nullable Name newName) {
    public static final Fate DROPPED = new Fate(null);
}
