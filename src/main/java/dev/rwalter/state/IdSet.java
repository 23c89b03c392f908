package dev.rwalter.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of the ids that {@link Renames} gives to relations. It shares its parts with earlier sets, so adding an id
 * or merging two sets takes constant time. No id can be removed, so a user checks that each still belongs.
 */
final class IdSet {
    static final IdSet EMPTY = new IdSet(null, null, null);

    private final @Nullable Place id;
    private final @Nullable IdSet first;
    private final @Nullable IdSet second;

    private IdSet(@Nullable Place id, @Nullable IdSet first, @Nullable IdSet second) {
        this.id = id;
        this.first = first;
        this.second = second;
    }

    IdSet with(Place added) {
        return new IdSet(added, this, null);
    }

    IdSet union(IdSet other) {
        return new IdSet(null, this, other);
    }

    Set<Place> toSet() {
        Set<Place> ids = new LinkedHashSet<>();
        Set<IdSet> seen = new HashSet<>();
        for (Deque<IdSet> open = new ArrayDeque<>(List.of(this)); !open.isEmpty(); ) {
            IdSet next = open.pop();
            if (next.id != null) {
                ids.add(next.id);
            }
            Stream.of(next.first, next.second)
                    .filter(part -> part != null && seen.add(part))
                    .forEach(open::push);
        }
        return ids;
    }
}
