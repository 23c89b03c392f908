package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.state.Resolver.OnPath;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Entry;
import java.util.List;
import java.util.function.Function;

/**
 * Gives a new relation its name, unless the server would refuse or skip the CREATE because that name is taken.
 *
 * <p>Sinks and other relations have separate {@link Place}s, since a SWAP can give a sink the name of a table. The
 * <em>counterpart</em> of a sink's place is the place of the other relations with the same name, and the other way round. CREATE
 * needs both to be free.
 */
final class Creates {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Dependencies dependencies;
    private final Removals removals;
    private final Pauses pauses;
    private final SinkNames sinkNames;
    /** {@code sinkNames} collects the names of sinks, with which a misspelt name is later compared. */
    Creates(
            UndoLog log,
            Namespaces namespaces,
            Resolver resolver,
            Dependencies dependencies,
            Removals removals,
            Pauses pauses,
            SinkNames sinkNames) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.dependencies = dependencies;
        this.removals = removals;
        this.pauses = pauses;
        this.sinkNames = sinkNames;
    }

    /**
     * Creates a relation in the first existing schema on the search_path.
     *
     * @param define records the dependencies of the new relation in a place, and returns that relation
     */
    void create(QualifiedName name, boolean isSink, boolean ifNotExists, Function<Place, Relation> define) {
        List<OnPath> path = resolver.pathToCreate(name);
        resolver.createOnPath(path, schema -> {
            Place place = new Place(schema, name.last().text(), isSink);
            if (name.schema().isEmpty() && resolver.isOnlyAssumed(schema, path)) {
                namespaces.of(place).changes().markInEverySchema(Change.MAY_EXIST, place.name());
            }
            createAt(place, ifNotExists, define);
        });
    }

    /** Like {@link #create}, where the schema is settled. */
    void createAt(Place place, boolean ifNotExists, Function<Place, Relation> define) {
        Entry<Relation> old = namespaces.entry(place);
        Entry<Relation> counterpart = namespaces.entry(place.counterpart());
        if (old.meansKnownObject().or(counterpart.meansKnownObject()).isPossible() || place.inHiddenSchema()) {
            createWhereNameMayBeInUse(place, old, counterpart, ifNotExists, define);
        } else {
            put(place, old, define, Change.CREATED);
        }
    }

    private void createWhereNameMayBeInUse(
            Place place,
            Entry<Relation> old,
            Entry<Relation> counterpart,
            boolean ifNotExists,
            Function<Place, Relation> define) {
        Answer creates = ifNotExists
                ? isFree(old).and(isFree(counterpart))
                : accepts(old).and(accepts(counterpart));
        boolean hasCounterpart = counterpart.meansKnownObject().isPossible();
        log.when(creates, () -> {
            if (hasCounterpart) {
                forgetAnyOccupant(place.counterpart(), counterpart);
                namespaces.set(
                        place.counterpart(),
                        namespaces.entry(place.counterpart()).withoutObject());
            }
            if (place.inHiddenSchema()) {
                // The name was free in some schema, so a relation of the other kind that had it there is gone.
                namespaces.of(place.counterpart()).changes().markInEverySchema(Change.DROPPED, place.name());
            }
            put(place, old, define, Change.CREATED);
        });
        if (creates.isPossible() && !hasCounterpart && old.meansKnownObject().isPossible()) {
            // Whether the old relation stayed or the new one came, this place is taken now. With a counterpart
            // it may not be, since that may be what made the server refuse.
            namespaces.set(place, namespaces.entry(place).asOccupied());
        }
    }

    /** A plain CREATE is assumed to succeed unless the entry shows otherwise. It then proves that any old relation is gone. */
    private static Answer accepts(Entry<Relation> entry) {
        return entry.refusesCreate().not();
    }

    /** CREATE IF NOT EXISTS succeeds either way, so it proves nothing about a relation that may be gone. */
    private static Answer isFree(Entry<Relation> entry) {
        return entry.isOccupied().not().and(Answer.yesOrMaybe(!entry.mayBeGone()));
    }

    /** Puts a new relation in a place, whatever it held. {@code old} is the place's entry. */
    void put(Place place, Entry<Relation> old, Function<Place, Relation> define, Change change) {
        makeRoom(place, old);
        namespaces.set(place, Entry.taken(define.apply(place)), change);
    }

    /** Call before a place gets another relation, be it new or moved. {@code old} is the place's entry. */
    void makeRoom(Place place, Entry<Relation> old) {
        forgetAnyOccupant(place, old);
        if (place.isSink()) {
            sinkNames.add(place.name());
        }
    }

    /** If the place held a relation, that one was dropped or renamed without a statement that shows it. */
    private void forgetAnyOccupant(Place place, Entry<Relation> old) {
        if (place.isSink()) {
            // A rate limit of 0 that paused the old sink must not be reported as never lifted.
            pauses.noteSinkGone(place);
        } else if (!old.refusesUse().isCertain()) {
            // A relation of an earlier file could be dropped by hand only together with what read it.
            boolean mayHaveLostDependents = old.mayBeFromEarlierFile();
            boolean hasUnknownDependents = mayHaveLostDependents && dependencies.hasUntraceableDependents(place);
            dependencies.detachDependents(place);
            if (mayHaveLostDependents) {
                removals.markCascade(hasUnknownDependents);
            }
        }
    }
}
