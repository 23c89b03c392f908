package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Dependencies.Group;
import dev.rwalter.state.Dependencies.UsersOf;
import dev.rwalter.state.Resolver.OnPath;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Follows DROP of a relation, a connection or a schema: whether the server takes it, and what goes with the object. Where that
 * is not certain, {@link UndoLog#when} keeps only what holds both with the drop and without it.
 *
 * <p>Recorded dependents are removed one by one. Two kinds of dependent cannot be: one whose upstreams are unknown, and an
 * <em>untraceable</em> one, whose name is unknown because only one arm of a branch has renamed it. For the first kind,
 * {@link Removals#markCascade} puts in doubt every relation with unknown upstreams, or all relations if the dropped object's
 * dependents are unknown too. For the second, {@link Removals#markUntraceableDropped} puts all relations in doubt.
 */
final class Drops {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Schemas schemas;
    private final Dependencies dependencies;
    private final Connections connections;
    private final Removals removals;
    private final BaseCatalog base;
    private final Release release;

    Drops(
            UndoLog log,
            Namespaces namespaces,
            Resolver resolver,
            Schemas schemas,
            Dependencies dependencies,
            Connections connections,
            Removals removals,
            BaseCatalog base,
            Release release) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.schemas = schemas;
        this.dependencies = dependencies;
        this.connections = connections;
        this.removals = removals;
        this.base = base;
        this.release = release;
    }

    void dropRelation(Ddl.DropRelation drop) {
        if (drop.kind() == RelationKind.SINK) {
            dropSink(drop.name());
        } else {
            resolver.applyTo(resolver.findExisting(drop.name(), drop.kind()), place -> {
                if (drop.cascade()) {
                    dropWithCascade(place, drop.kind());
                } else {
                    log.when(hasReaders(place).not(), () -> dropWithoutCascade(place, drop.kind()));
                }
            });
        }
    }

    /** CASCADE makes no difference, since nothing depends on a sink. */
    private void dropSink(QualifiedName name) {
        if (Server.isReservedSinkName(name.last().text(), release)) {
            // The server refuses to drop the sink of a table with the Iceberg engine.
            return;
        }
        List<OnPath> path = resolver.pathToFind(name, ObjectKind.SINK);
        if (path.size() == 1 && path.get(0).isCertain()) {
            // The name can mean only one place. Whether or not a sink was there, there is none afterwards.
            removals.remove(new Place(path.get(0).schema(), name.last().text(), true));
        } else {
            resolver.applyTo(name, RelationKind.SINK, removals::remove);
        }
    }

    private void dropWithCascade(Place place, RelationKind kind) {
        // A query that names a table may be planned to read its index, so the dependents of an index are not known.
        boolean hasUnknownDependents = kind == RelationKind.INDEX
                || place.hasPlaceholder()
                || Relation.UNKNOWN.equals(namespaces.entry(place).object());
        // If the arms of a branch chose different schemas, the relation may be in neither.
        boolean mayBeMissing = place.inHiddenSchema() && namespaces.hasAmbiguousSchema();
        log.when(Answer.yesOrMaybe(!mayBeMissing), () -> removals.removeWithAllDependents(place));
        removals.markCascade(hasUnknownDependents);
    }

    private void dropWithoutCascade(Place place, RelationKind kind) {
        removals.removeWithPartsAndWriters(place);
        if (kind == RelationKind.TABLE) {
            // A sink goes with the table that it writes into. If a placeholder hides this table's name, any
            // sink into a table may go. Otherwise only those whose own table is not known may.
            Group writers = place.hasPlaceholder() ? Group.WRITE_INTO_A_TABLE : Group.WRITE_INTO_UNKNOWN_TABLE;
            if (dependencies.hasUntraceableMembers(writers)) {
                removals.markUntraceableDropped();
            }
            dependencies.takeWriters(writers).forEach(removals::perhapsRemove);
        }
    }

    /**
     * Without CASCADE, the server refuses to drop a relation that another reads. A table's indexes and its Iceberg engine's sink
     * are parts of it, and do not count.
     */
    private Answer hasReaders(Place place) {
        Answer hasReaders = any(dependencies
                .dependentsOf(place)
                .filter(dependent -> !dependent.isPartOf(place))
                .map(dependent -> dependent.reads().and(yesIfStillThere(dependent.place()))));
        return hasReaders == Answer.NO && dependencies.hasUntraceableDependents(place) ? Answer.MAYBE : hasReaders;
    }

    /** A connection's users are the relations that name it. CASCADE drops them, and without it they make the server refuse. */
    void dropConnection(Ddl.Drop drop) {
        Optional<Name> meant = connections.findCertain(drop.name());
        boolean areUsersKnown = meant.isPresent() && !dependencies.hasUntraceableMembers(new UsersOf(meant.get()));
        List<Name> candidates = connections.candidates(drop.name());
        Answer succeeds = Answer.MAYBE;
        if (drop.cascade() && !candidates.isEmpty()) {
            candidates.forEach(connection -> dropUsers(connection, areUsersKnown));
            removals.markCascade(!areUsersKnown);
            succeeds = Answer.YES;
        } else if (areUsersKnown) {
            succeeds = any(dependencies
                            .usersOf(meant.orElseThrow())
                            .map(user -> user.uses().and(yesIfStillThere(user.place()))))
                    .not();
        }
        log.when(succeeds, () -> dropByName(drop.name(), namespaces.connections));
    }

    private void dropUsers(Name connection, boolean isCertain) {
        for (Dependencies.ConnectionUser user : dependencies.usersOf(connection).toList()) {
            Answer isThere = isCertain ? namespaces.entry(user.place()).meansKnownObject() : Answer.MAYBE;
            log.when(user.uses().and(isThere), () -> removals.removeWithAllDependents(user.place()));
        }
    }

    /** Which relations use a secret is not followed, so the drop is assumed to succeed. */
    void dropSecret(QualifiedName name) {
        dropByName(name, namespaces.secrets);
    }

    private void dropByName(QualifiedName name, Namespace<?> names) {
        List<Name> candidates = resolver.candidates(name, names);
        candidates.forEach(each -> log.when(Answer.yesOrMaybe(candidates.size() == 1), () -> names.drop(each)));
    }

    /** Without CASCADE, the server refuses to drop a schema that holds a relation. */
    void dropSchema(String name, boolean cascade) {
        if (Server.SYSTEM_SCHEMAS.contains(name) || (cascade && !Feature.DROP_SCHEMA_CASCADE.isIn(release))) {
            return;
        }
        String id = schemas.idOf(name);
        List<Place> contents = Stream.concat(
                        namespaces.placesSetIn(id),
                        base.allRelations().filter(place -> place.schema().equals(id)))
                .filter(place -> namespaces.entry(place).meansKnownObject().isPossible())
                .toList();
        boolean mayHoldMore = Placeholder.isIn(id) || namespaces.hasAmbiguousSchema() || namespaces.hasHiddenRelation();
        Answer holdsRelation = any(contents.stream()
                        .map(place -> namespaces.entry(place).isOccupied()))
                .or(mayHoldMore ? Answer.MAYBE : Answer.NO);
        log.when(schemas.exists(name).and(cascade ? Answer.YES : holdsRelation.not()), () -> {
            boolean hasUnknownDependents =
                    Placeholder.isIn(id) || contents.stream().anyMatch(dependencies::hasUntraceableDependents);
            // Whether the server drops dependents in other schemas was not tried, so they are left in doubt.
            // Detaching makes their upstreams unknown, and the CASCADE that is marked below then reaches them.
            contents.forEach(dependencies::detachDependents);
            contents.forEach(removals::remove);
            if (hasUnknownDependents || (cascade && (!contents.isEmpty() || !base.showsAllRelations()))) {
                removals.markCascade(hasUnknownDependents);
            }
            schemas.remove(name);
        });
    }

    /** Returns YES if a recorded dependent certainly exists, and otherwise MAYBE. */
    private Answer yesIfStillThere(Place place) {
        return Answer.yesOrMaybe(namespaces.entry(place).isCertainlyOccupied());
    }

    /** Whether any of the answers holds. It stops at the first YES, so a DROP that many readers refuse takes one step. */
    private static Answer any(Stream<Answer> answers) {
        Answer any = Answer.NO;
        for (Iterator<Answer> each = answers.iterator(); !any.isCertain() && each.hasNext(); ) {
            any = any.or(each.next());
        }
        return any;
    }
}
