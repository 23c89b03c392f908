package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Dependencies.Reader;
import dev.rwalter.state.Entry.Status;
import dev.rwalter.state.Schemas.OnPath;
import dev.rwalter.state.UnseenChanges.Change;
import dev.rwalter.state.UnseenChanges.Scope;
import dev.rwalter.text.Placeholder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Drops relations and schemas, and with CASCADE what depends on them. */
final class Drops {
    private final Database database;
    private final Dependencies dependencies;

    Drops(Database database) {
        this.database = database;
        this.dependencies = database.dependencies;
    }

    void dropRelation(Ddl.DropRelation drop) {
        if (drop.kind() == RelationKind.SINK && database.sinks.isReserved(drop.name())) {
            return;
        } else if (Placeholder.isIn(drop.name().toSql())) {
            database.pauses.markAllUnknown();
        }
        Relations.Found found = database.relations.find(drop.name(), drop.kind());
        List<OnPath> path = database.schemas.pathToFind(drop.name(), true);
        if (drop.kind() != RelationKind.SINK) {
            database.relations.change(found.strictly(), place -> drop(place, drop));
        } else if (path.size() == 1) {
            // Whether or not a sink was there, there is none afterwards.
            remove(new Place(path.get(0).schema(), drop.name().last().text(), true));
        } else {
            database.relations.change(found, this::remove);
        }
    }

    /** Whether a dependent in another schema is dropped too, or stops the statement, is not confirmed. */
    void dropSchema(String name, boolean cascade) {
        if (Server.SYSTEM_SCHEMAS.contains(name) || (cascade && !Feature.DROP_SCHEMA_CASCADE.isIn(database.release))) {
            return;
        }
        Schema schema = database.schemas.named(name);
        List<Place> contents = Stream.concat(
                        schema.placesSet(),
                        database.base.listed().filter(place -> place.schema().equals(schema)))
                .filter(place -> place.entry().isKnown() != Answer.NO)
                .toList();
        Answer isEmpty = contents.stream()
                .map(place -> place.entry().isTaken().not())
                .reduce(schema.isUnknown() || database.hasOpenSchema.get() ? Answer.MAYBE : Answer.YES, Answer::and);
        database.log.when(database.schemas.exists(name).and(cascade ? Answer.YES : isEmpty), () -> {
            contents.forEach(dependencies::detachReaders);
            contents.forEach(this::remove);
            if (schema.isUnknown()) {
                markAnyDropped();
            } else if (cascade && (!contents.isEmpty() || !database.base.showsAllRelations())) {
                markCascade();
            }
            schema.empty();
            database.schemas.names.drop(name);
        });
    }

    /** Notes that something which is not followed was dropped, together with all that depends on it. */
    void markAnyDropped() {
        database.sinkChanges.mark(Change.DROPPED, Scope.PLAIN_NAMES);
        database.relationChanges.mark(Change.DROPPED, Scope.PLAIN_NAMES);
        markCascade();
    }

    private void markCascade() {
        database.sinkChanges.mark(Change.CASCADED, Scope.ALL);
        database.relationChanges.mark(Change.CASCADED, Scope.ALL);
        database.pauses.noteCascade();
        if (database.hasOpenSchema.get()) {
            markAnyFreed();
        }
    }

    private void markAnyFreed() {
        database.sinkChanges.mark(Change.FREED, Scope.ALL);
        database.relationChanges.mark(Change.FREED, Scope.ALL);
    }

    private void drop(Place place, Ddl.DropRelation drop) {
        if (drop.cascade()) {
            // The planner may have had any job read an index in the place of its table.
            boolean mayBeAnyUpstream = drop.kind() == RelationKind.INDEX
                    || place.isTemplated()
                    || Relation.UNKNOWN.equals(place.entry().value());
            dropWithReaders(place, false);
            markCascade();
            if (mayBeAnyUpstream) {
                markAnyDropped();
            }
        } else {
            database.log.when(isUnread(place), () -> dropWithReaders(place, true));
        }
    }

    /** Without CASCADE, the server refuses to drop what anything but an index still reads. */
    private Answer isUnread(Place place) {
        Answer isUnread = dependencies.hasUnknownReaders(place) ? Answer.MAYBE : Answer.YES;
        for (Reader reader : dependencies.readers(place)) {
            if (reader.relation().kind() != RelationKind.INDEX) {
                boolean isThere = reader.isCertain() && reader.place().entry().isTaken() == Answer.YES;
                isUnread = isUnread.and(isThere ? Answer.NO : Answer.MAYBE);
            }
        }
        return isUnread;
    }

    private void dropWithReaders(Place place, boolean onlyIndexes) {
        // Whether each relation is certainly dropped. One that may be is visited again if it later turns out to be.
        Map<Place, Boolean> dropped = new LinkedHashMap<>(Map.of(place, true));
        boolean hasUnknownReaders = false;
        for (Deque<Place> open = new ArrayDeque<>(List.of(place)); !open.isEmpty(); ) {
            Place upstream = open.pop();
            hasUnknownReaders |= dependencies.hasUnknownReaders(upstream);
            for (Reader reader : dependencies.readers(upstream)) {
                boolean isCertain = requireNonNull(dropped.get(upstream)) && reader.isCertain();
                Boolean before = dropped.get(reader.place());
                if ((before == null || (isCertain && !before))
                        && (!onlyIndexes || reader.relation().kind() == RelationKind.INDEX)) {
                    dropped.put(reader.place(), isCertain);
                    open.push(reader.place());
                }
            }
        }
        dropped.remove(place);
        dropped.forEach((reader, isCertain) -> {
            Entry<Relation> entry = reader.entry();
            database.log.when(isCertain ? Answer.YES : Answer.MAYBE, () -> remove(reader));
            if (entry.mayBe(Status.UNSEEN)) {
                reader.namespace().set(reader.name(), reader.entry().or(Status.UNSEEN, null));
            }
        });
        remove(place);
        if (hasUnknownReaders || (database.hasOpenSchema.get() && place.isTemplated())) {
            markAnyFreed();
        }
    }

    private void remove(Place place) {
        database.pauses.liftAll(place);
        dependencies.forgetReaders(place);
        place.namespace().drop(place.name());
    }
}
