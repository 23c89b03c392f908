package dev.rwalter.state;

import static java.util.stream.Collectors.toSet;

import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.state.Dependencies.Group;
import dev.rwalter.state.Relation.Trait;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.Flags;
import dev.rwalter.state.log.UndoLog;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows the streaming jobs behind relations: which are still being created, and which of the catalog's are gone. */
final class Jobs {
    private final Namespaces namespaces;
    private final Dependencies dependencies;
    private final BaseCatalog base;

    // All of these hold the ids of relations, which a rename does not change.
    private final Flags<Place> mayBeInBackground;

    // The sinks that were created in the background. They count as unready until the file after their own has ended.
    private final Cell<IdSet> startedInThisFile;
    private final Cell<IdSet> startedInPreviousFile;

    private final Flags<Place> wasAwaited;
    private final Flags<Place> wasDropped;

    private final Cell<Boolean> wereAllAwaited;

    Jobs(UndoLog log, Namespaces namespaces, Dependencies dependencies, BaseCatalog base) {
        this.namespaces = namespaces;
        this.dependencies = dependencies;
        this.base = base;
        mayBeInBackground = new Flags<>(() -> log.orderedCell(false, Boolean::logicalOr));
        startedInThisFile = log.orderedCell(IdSet.EMPTY, IdSet::union);
        startedInPreviousFile = log.orderedCell(IdSet.EMPTY, IdSet::union);
        Supplier<Cell<Boolean>> setByEveryArm = log::setByEveryArm;
        wasAwaited = new Flags<>(setByEveryArm);
        wasDropped = new Flags<>(setByEveryArm);
        wereAllAwaited = log.setByEveryArm();
    }

    /** Call when a place gets a new sink. */
    void start(Place sink, boolean inBackground) {
        Place id = dependencies.idOf(sink);
        mayBeInBackground.set(id, inBackground);
        if (inBackground) {
            startedInThisFile.set(startedInThisFile.get().with(id));
        }
    }

    void await(Place sink) {
        mayBeInBackground.set(dependencies.idOf(sink), false);
        wasAwaited.set(dependencies.idOf(sink), true);
    }

    /** Follows WAIT, which also ends the jobs that the user's catalog shows as still being created. */
    void awaitAll() {
        countAllAsReady();
        wereAllAwaited.set(true);
    }

    /** Counts all the sinks that statements created as ready. */
    void countAllAsReady() {
        for (Cell<IdSet> started : List.of(startedInThisFile, startedInPreviousFile)) {
            started.get().stream().forEach(id -> mayBeInBackground.set(id, false));
            started.set(IdSet.EMPTY);
        }
    }

    /** The next migration often runs at once, so a sink counts as ready only after that one has ended too. */
    void endFile() {
        IdSet recent = startedInThisFile.get();
        IdSet older = startedInPreviousFile.get();
        Set<Place> startedAgain = recent.stream().collect(toSet());
        older.stream().filter(id -> !startedAgain.contains(id)).forEach(id -> mayBeInBackground.set(id, false));
        startedInPreviousFile.set(recent);
        startedInThisFile.set(IdSet.EMPTY);
    }

    /** Returns the sinks that may still be being created. */
    List<Place> unready() {
        return Stream.concat(
                        startedInThisFile.get().union(startedInPreviousFile.get()).stream(),
                        base.dependentsOf(Group.NOT_READY).stream())
                .distinct()
                .map(dependencies::placeOf)
                .filter(place -> Optional.ofNullable(namespaces.relation(place).sink())
                        .flatMap(facts -> isReady(place, facts))
                        .equals(Optional.of(false)))
                .toList();
    }

    /** Call before a relation is removed from its place. */
    void drop(Place place) {
        if (namespaces.relation(place).has(Trait.IN_CATALOG)) {
            wasDropped.set(dependencies.idOf(place), true);
        }
    }

    /** Returns whether a sink counts as ready now; nothing if neither a statement nor its facts tell. */
    Optional<Boolean> isReady(Place sink, SinkFacts facts) {
        Place id = dependencies.idOf(sink);
        return mayBeInBackground.get(id)
                ? Optional.of(false)
                : facts.ready().map(wasReady -> wasReady || wasAwaited(id));
    }

    boolean wasDropped(Place id) {
        return wasDropped.get(id);
    }

    boolean wasAwaited(Place id) {
        return wereAllAwaited.get() || wasAwaited.get(id);
    }
}
