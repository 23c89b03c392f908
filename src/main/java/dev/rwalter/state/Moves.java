package dev.rwalter.state;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.Dependencies.Dependent;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fate;

/**
 * Follows RENAME TO, SET SCHEMA and SWAP WITH on sinks and other relations. Dependencies refer to a relation by an id. Each move
 * exchanges the ids of the old and the new place, so the relation keeps its id and its dependents.
 */
final class Moves {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Schemas schemas;
    private final Dependencies dependencies;
    private final Creates creates;

    Moves(
            UndoLog log,
            Namespaces namespaces,
            Resolver resolver,
            Schemas schemas,
            Dependencies dependencies,
            Creates creates) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.schemas = schemas;
        this.dependencies = dependencies;
        this.creates = creates;
    }

    void rename(Ddl.RenameRelation rename) {
        resolver.applyTo(rename.name(), rename.kind(), from -> {
            Place to = from.withName(rename.newName());
            Entry<Relation> counterpart = namespaces.entry(to.counterpart());
            // The server does not test a sink's new name against subscriptions.
            Answer isTested = from.isSink()
                    ? Relation.isOfKind(counterpart, RelationKind.SUBSCRIPTION).not()
                    : Answer.YES;
            Answer clashes = namespaces
                    .entry(to)
                    .isOccupied()
                    .or(counterpart.isOccupied().and(isTested));
            if (rename.name().schema().isEmpty() && from.inHiddenSchema()) {
                // One unknown schema stands for a whole unknown search_path, so the two names may be in different
                // schemas.
                clashes = clashes.and(Answer.MAYBE);
            }
            log.when(clashes.not(), () -> moveToFreeName(from, to));
            resolver.noteFound(rename.name(), from);
        });
    }

    void setSchema(Ddl.MoveRelation move) {
        // ALTER TABLE also finds a materialized view, and the other way round.
        boolean isTableOrView = move.kind() == RelationKind.TABLE || move.kind() == RelationKind.MATERIALIZED_VIEW;
        String schema = schemas.idOf(move.schema());
        resolver.applyTo(move.name(), isTableOrView ? null : move.kind(), from -> {
            Place to = from.inSchema(schema);
            Answer succeeds =
                    schemas.exists(move.schema()).and(namespaces.isOccupied(to).not());
            log.when(from.equals(to) ? Answer.NO : succeeds, () -> {
                moveToFreeName(from, to);
                if (isTableOrView) {
                    moveIndexesTo(to);
                    // A table with ENGINE = iceberg has a sink of its own, which follows it too.
                    log.when(
                            namespaces.entry(from.engineSink()).meansKnownObject(),
                            () -> moveWithoutNameCheck(from.engineSink(), to.engineSink()));
                }
            });
        });
    }

    /** Only the names are exchanged: each relation stays in its schema. */
    void swap(Ddl.SwapRelations swap) {
        Resolver.Found others = resolver.findExisting(swap.other(), swap.kind());
        resolver.applyTo(
                resolver.findExisting(swap.name(), swap.kind()),
                one -> resolver.applyTo(others, other -> {
                    if (!one.name().equals(other.name())) {
                        swap(one, other);
                        resolver.noteFound(swap.name(), one);
                        resolver.noteFound(swap.other(), other);
                    }
                }));
    }

    private void swap(Place one, Place other) {
        if (one.schema().equals(other.schema())) {
            Entry<Relation> first = movedEntry(one);
            namespaces.set(one, movedEntry(other), Change.REPLACED);
            namespaces.set(other, first, Change.REPLACED);
            dependencies.exchange(one, other);
        } else {
            moveWithoutNameCheck(one, one.withName(other.name()));
            moveWithoutNameCheck(other, other.withName(one.name()));
        }
    }

    /** Indexes follow their table, which has just arrived in this place. */
    private void moveIndexesTo(Place table) {
        if (dependencies.hasUntraceableDependents(table)) {
            // One of its indexes cannot be found, so any relation may be the one that moves.
            namespaces.otherRelations.changes().markLiteralNames(Change.REPLACED);
        }
        for (Dependent reader : dependencies.dependentsOf(table).toList()) {
            Place index = reader.place();
            if (!index.isSink() && !index.schema().equals(table.schema())) {
                Entry<Relation> entry = namespaces.entry(index);
                Answer readsTable = reader.isCertain() ? entry.meansKnownObject() : Answer.MAYBE;
                log.when(
                        readsTable.and(Relation.isOfKind(entry, RelationKind.INDEX)),
                        () -> moveWithoutNameCheck(index, index.inSchema(table.schema())));
            }
        }
    }

    /** For a move that the server allows only if the new name is free. */
    private void moveToFreeName(Place from, Place to) {
        Entry<Relation> arriving = movedEntry(from);
        clearBoth(from, to);
        Entry<Relation> left = namespaces.entry(from);
        namespaces.set(to, arriving, Change.CREATED);
        if (!from.name().equals(to.name())) {
            // If the new name has a placeholder, setting it has put every name in doubt. But it cannot be the
            // old name, which the server would have refused. So the old name gets its entry back.
            namespaces.set(from, left);
        }
        dependencies.exchange(from, to);
    }

    /** For a move whose new name the server does not check. If that is taken, it is not known which relation it then means. */
    private void moveWithoutNameCheck(Place from, Place to) {
        Entry<Relation> arriving = movedEntry(from);
        Entry<Relation> old = namespaces.entry(to);
        clearBoth(from, to);
        namespaces.set(to, old.isOccupied().isPossible() ? arriving.merge(old).orUnseen() : arriving, Change.REPLACED);
        dependencies.exchange(from, to);
    }

    /** Frees the old name, and prepares the new one. */
    private void clearBoth(Place from, Place to) {
        creates.makeRoom(to, namespaces.entry(to));
        namespaces.of(from).free(from.key(), new Fate(to.key()));
    }

    private Entry<Relation> movedEntry(Place from) {
        Entry<Relation> entry = namespaces.entry(from);
        return entry.moved(Relation.in(entry));
    }
}
