package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.state.Dependencies.Dependent;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes relations out of the state, alone or with what depends on them. Whether the server would is for the caller to say. */
final class Removals {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Dependencies dependencies;
    private final Jobs jobs;
    private final Pauses pauses;

    Removals(UndoLog log, Namespaces namespaces, Dependencies dependencies, Jobs jobs, Pauses pauses) {
        this.log = log;
        this.namespaces = namespaces;
        this.dependencies = dependencies;
        this.jobs = jobs;
        this.pauses = pauses;
    }

    /** Removes one relation, and leaves its dependents. */
    void remove(Place place) {
        pauses.noteSinkGone(place);
        jobs.drop(place);
        dependencies.forgetDependents(place);
        namespaces.of(place).drop(place.key());
    }

    /** Leaves open whether a relation was removed. */
    void perhapsRemove(Place place) {
        log.when(Answer.MAYBE, () -> remove(place));
    }

    /** Removes a relation and all the dependents that are recorded for it, as CASCADE does. */
    void removeWithAllDependents(Place place) {
        removeWithDependents(place, true);
    }

    /** Removes a relation as a plain DROP does: a table takes along its own parts, and the sinks that write into it. */
    void removeWithPartsAndWriters(Place place) {
        removeWithDependents(place, false);
    }

    private void removeWithDependents(Place place, boolean cascade) {
        Map<Place, Answer> goes = whatGoesWith(place, cascade);
        boolean mayMissSome = goes.keySet().stream().anyMatch(dependencies::hasUntraceableDependents)
                || (namespaces.hasAmbiguousSchema() && place.hasPlaceholder());
        goes.remove(place);
        goes.forEach(this::removeDependent);
        remove(place);
        if (mayMissSome) {
            markUntraceableDropped();
        }
    }

    /**
     * Call after a CASCADE. It may also have dropped relations for which no dependency is recorded, because it is not known
     * what they read.
     *
     * @param hasUnknownDependents whether even a relation whose upstreams are known may have depended on the dropped object
     */
    void markCascade(boolean hasUnknownDependents) {
        if (hasUnknownDependents) {
            namespaces.sinks.changes().markLiteralNames(Change.DROPPED);
            namespaces.otherRelations.changes().markLiteralNames(Change.DROPPED);
        }
        namespaces.markRelations(Change.CASCADED);
        pauses.noteCascade();
        if (namespaces.hasAmbiguousSchema()) {
            markUntraceableDropped();
        }
    }

    /** Call when a DROP takes along a relation that a branch has made impossible to find. Any name may be free then. */
    void markUntraceableDropped() {
        namespaces.markRelations(Change.UNTRACEABLE_DROPPED);
    }

    /** Returns a relation and its dependents, however indirect, each with whether it is certainly or only perhaps dropped. */
    private Map<Place, Answer> whatGoesWith(Place place, boolean cascade) {
        Map<Place, Answer> goes = new LinkedHashMap<>(Map.of(place, Answer.YES));
        for (Deque<Place> open = new ArrayDeque<>(List.of(place)); !open.isEmpty(); ) {
            Place upstream = open.pop();
            for (Dependent next : dependencies.dependentsOf(upstream).toList()) {
                Answer before = goes.getOrDefault(next.place(), Answer.NO);
                Answer now = before.or(requireNonNull(goes.get(upstream)).and(Answer.yesOrMaybe(next.isCertain())));
                // A relation is visited again if it turns out to be certainly dropped, so that its dependents are too.
                if (now != before && (cascade || next.writes().isPossible() || next.isPartOf(upstream))) {
                    goes.put(next.place(), now);
                    open.push(next.place());
                }
            }
        }
        return goes;
    }

    private void removeDependent(Place dependent, Answer goes) {
        boolean mayBeAnother = namespaces.entry(dependent).mayMeanUnseenObject();
        log.when(goes, () -> remove(dependent));
        if (mayBeAnother) {
            // If an unseen relation holds the name, that one is no dependent, and stays.
            namespaces.set(dependent, namespaces.entry(dependent).orUnseen());
        }
    }
}
