package dev.rwalter.state;

import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of the ids that {@link dev.rwalter.state.log.Renames} gives to relations. It shares its parts with
 * earlier sets, so adding an id or merging two sets takes constant time. No id can be removed, so a caller checks that each
 * still belongs.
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

    /** Returns an empty cell, which after a branch has the ids of both arms. */
    static Cell<IdSet> newCell(UndoLog log) {
        return log.cell(EMPTY, IdSet::union);
    }

    IdSet with(Place added) {
        return new IdSet(added, this, null);
    }

    IdSet union(IdSet other) {
        return new IdSet(null, this, other);
    }

    /** Returns the ids, the newest first. The stream is lazy, and may have an id more than once. */
    Stream<Place> stream() {
        Set<IdSet> seen = new HashSet<>();
        Deque<IdSet> open = new ArrayDeque<>();
        return Stream.iterate(Optional.of(this), Optional::isPresent, last -> {
                    Stream.of(last.orElseThrow().first, last.orElseThrow().second)
                            .filter(part -> part != null && seen.add(part))
                            .forEach(open::push);
                    return Optional.ofNullable(open.poll());
                })
                .map(part -> part.orElseThrow().id)
                .filter(Objects::nonNull);
    }
}
