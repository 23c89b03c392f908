package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.script.Placeholder;
import dev.rwalter.state.Uncertainty.Event;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds, creates, renames, moves and swaps relations as the server would. */
final class Relations {
    private final Database database;

    /** The time of the last CASCADE, which may have dropped any relation whose upstreams are not all known. */
    final UndoLog.Cell<Long> lastCascade;

    Relations(Database database) {
        this.database = database;
        lastCascade = database.log.cell(0L);
    }

    /** Whether the place is certainly taken. */
    boolean isTaken(Place place) {
        Entry<Relation> entry = place.namespace().get(place.name());
        return entry.value() != null
                && entry.isCertain()
                && !(entry.value().hasUnknownUpstream() && entry.time() < lastCascade.get());
    }

    /** The first known relation of this name and kind on the search_path, else the first implied one. */
    @Nullable
    Place find(QualifiedName name, @Nullable RelationKind kind) {
        Place implied = null;
        for (Schema schema : database.path(name, kind == RelationKind.SINK)) {
            Place place = new Place(schema, name.last().text(), kind == RelationKind.SINK);
            Relation holder = place.holder();
            if (holder != null && holder.kind != null && (kind == null || holder.kind == kind)) {
                return place;
            }
            implied = implied == null && holder != null && holder.kind == null ? place : implied;
        }
        return implied;
    }

    /** Like {@link #find}, but a relation that no statement has shown is taken to be in the first schema that it can. */
    @Nullable
    Place findOrImply(QualifiedName name, @Nullable RelationKind kind) {
        Place found = find(name, kind);
        for (Schema schema : found == null ? database.path(name, kind == RelationKind.SINK) : List.<Schema>of()) {
            Place place = new Place(schema, name.last().text(), kind == RelationKind.SINK);
            if (place.holder() == null && !place.namespace().get(place.name()).isFree()) {
                place.namespace().set(place.name(), new Relation(database.log, place, null, null), false);
                return place;
            }
        }
        return found;
    }

    /** Where a new relation of this name goes; null if the server refuses it. */
    @Nullable
    Place placeFor(QualifiedName name, RelationKind kind) {
        List<Schema> path = database.path(name, kind == RelationKind.SINK);
        if (path.isEmpty()) {
            return null;
        }
        Place place = new Place(path.get(0), name.last().text(), kind == RelationKind.SINK);
        if (path.size() > 1 && !database.schemas.get(place.schema().name.get()).exists()) {
            // If the first schema on the path does not exist, the relation goes to a later one.
            uncertainty(place).markInAnySchema(Event.CREATED, place.name());
        }
        return isTaken(place) || isTaken(place.opposite()) ? null : place;
    }

    void create(Ddl.CreateRelation create) {
        Place place =
                create.kind() == RelationKind.INDEX ? placeForIndex(create) : placeFor(create.name(), create.kind());
        if (place != null) {
            Relation relation = new Relation(database.log, place, create.kind(), null);
            readFrom(relation, create.upstreams());
            add(relation, create.ifNotExists());
        }
    }

    /** An index goes into the schema of its table. */
    private @Nullable Place placeForIndex(Ddl.CreateRelation index) {
        QualifiedName tableName = index.upstreams().names().get(0);
        Place table = findOrImply(tableName, null);
        String schema = Placeholder.isIn(tableName.last().text())
                ? Placeholder.fresh()
                : table == null
                        ? tableName.schema().orElse(null)
                        : table.schema().name.get();
        String name = index.name().last().text();
        return placeFor(schema == null ? QualifiedName.of(name) : QualifiedName.of(schema, name), RelationKind.INDEX);
    }

    void readFrom(Relation relation, Ddl.Upstreams upstreams) {
        List<Relation> found = new ArrayList<>(upstreams.names().size());
        for (QualifiedName name : upstreams.names()) {
            Place place = findOrImply(name, null);
            Relation upstream = place == null ? null : place.holder();
            if (upstream != null) {
                relation.readFrom(upstream);
                found.add(upstream);
            }
        }
        if (upstreams.isComplete() && found.size() == upstreams.names().size()) {
            relation.upstreams = List.copyOf(found);
        } else {
            relation.markUpstreamUnknown();
        }
    }

    /** With IF NOT EXISTS, a name that no statement has used counts as free. */
    void add(Relation relation, boolean ifNotExists) {
        Place place = relation.place.get();
        Relation old = place.holder();
        Relation opposite = place.opposite().holder();
        boolean mayBeTaken = (old != null && (old.kind != null || place.isSink()))
                || (opposite != null && opposite.kind != null)
                || (place.namespace().mayHideObject(place.name()) && !Placeholder.isIn(place.name()));
        if (ifNotExists && mayBeTaken) {
            place.namespace().putEither(place.name(), relation);
            return;
        }
        if (old != null) {
            old.markUpstreamUnknown();
        }
        if (opposite != null) {
            place.opposite().namespace().set(place.name(), null, true);
        }
        place.namespace().put(place.name(), relation);
        database.noteSink(relation);
    }

    void rename(Ddl.RenameRelation rename) {
        Place from = findOrImply(rename.name(), rename.kind());
        if (from != null) {
            Place to = from.withName(rename.newName());
            // The rules have judged a sink's new name, which may be that of a subscription.
            if (from.isSink() || !(isTaken(to) || isTaken(to.opposite()))) {
                arrive(leave(from), to);
            }
        }
    }

    void move(Ddl.MoveRelation move) {
        boolean findsEither = move.kind() == RelationKind.TABLE || move.kind() == RelationKind.MATERIALIZED_VIEW;
        Place from = findOrImply(move.name(), findsEither ? null : move.kind());
        Schema schema = database.open(move.schema());
        if (from == null || schema == null) {
            return;
        }
        Place to = new Place(schema, from.name(), from.isSink());
        if (isTaken(to) || isTaken(to.opposite())) {
            return;
        }
        Relation relation = leave(from);
        arrive(relation, to);
        if (findsEither) {
            database.loadBaseCatalog();
            for (Relation index : relation.dependents) {
                if (index.kind == RelationKind.INDEX && index.isInPlace()) {
                    Place old = index.place.get();
                    arrive(leave(old), new Place(schema, old.name(), false));
                }
            }
        }
    }

    /** Only the names are exchanged: each relation stays in its schema. */
    void swap(Ddl.SwapRelations swap) {
        Place one = findOrImply(swap.name(), swap.kind());
        Place other = findOrImply(swap.other(), swap.kind());
        if (one != null && other != null && !one.name().equals(other.name())) {
            Relation first = requireNonNull(one.holder());
            Relation second = requireNonNull(other.holder());
            vacate(one, first);
            vacate(other, second);
            arrive(first, one.withName(other.name()));
            arrive(second, other.withName(one.name()));
        }
    }

    Uncertainty uncertainty(Place place) {
        return place.isSink() ? database.sinks : database.otherRelations;
    }

    private Relation leave(Place place) {
        Relation relation = requireNonNull(place.holder());
        vacate(place, relation);
        return relation;
    }

    /** An implied relation may have been in a later schema on the path, or nowhere. */
    private void vacate(Place place, Relation relation) {
        place.namespace().remove(place.name());
        if (relation.kind == null) {
            place.namespace().set(place.name(), null, false);
        }
    }

    /** A swap tests for no clash. Which of two relations with one name the server then finds is not known. */
    private void arrive(Relation relation, Place place) {
        boolean clashes = isTaken(place);
        relation.place.set(place);
        place.namespace().put(place.name(), relation);
        if (clashes || relation.kind == null) {
            place.namespace().set(place.name(), clashes ? null : relation, false);
        }
        if (relation.kind == null && database.session.searchPath().size() > 1) {
            uncertainty(place).markInAnySchema(Event.CREATED, place.name());
        }
        database.noteSink(relation);
        if (relation.version != null) {
            Relation.Version version = relation.version.get();
            relation.version.set(new Relation.Version(
                    version.facts().toBuilder()
                            .schema(place.schema().name.get())
                            .build(),
                    version.time()));
        }
    }
}
