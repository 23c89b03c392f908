package dev.rwalter.state;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Entry;
import dev.rwalter.text.Placeholder;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Follows the statements that change the facts of an existing sink, and not its name. */
final class SinkAlters {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Users users;
    private final Connections connections;
    private final Release release;

    SinkAlters(
            UndoLog log,
            Namespaces namespaces,
            Resolver resolver,
            Users users,
            Connections connections,
            Release release) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.users = users;
        this.connections = connections;
        this.release = release;
    }

    void setOwner(Ddl.SetOwner set) {
        log.when(
                users.exists(set.user()),
                () -> resolver.applyTo(set.sink(), RelationKind.SINK, sink -> setOwner(sink, set.user())));
    }

    /** A table with the Iceberg engine takes its sink to the new owner. */
    void setOwner(Ddl.SetTableOwner set) {
        log.when(
                users.exists(set.user()).and(Answer.of(Feature.ENGINE_TABLE_OWNER.isIn(release))),
                () -> resolver.applyTo(set.table(), RelationKind.TABLE, table -> {
                    if (namespaces.entry(table.engineSink()).meansKnownObject().isPossible()) {
                        setOwner(table.engineSink(), set.user());
                    }
                }));
    }

    private void setOwner(Place sink, String user) {
        alter(
                sink,
                Set.of(Relation.OWNER),
                this::mayRefuseNewOwner,
                facts -> facts.toBuilder().owner(users.idOf(user)).build());
    }

    void setProperties(Ddl.SetProperties set) {
        resolver.applyTo(
                set.sink(),
                RelationKind.SINK,
                sink -> alter(
                        sink,
                        set.options().stream()
                                .map(option -> option.key().text())
                                .collect(toSet()),
                        connections::mayHaveHiddenKeys,
                        facts -> new Facts(facts)
                                .alter(set.options())
                                .addTo(facts.toBuilder())
                                .build()));
    }

    void markWithoutBackfill(QualifiedName name) {
        resolver.applyTo(name, RelationKind.SINK, sink -> {
            Entry<Relation> entry = namespaces.entry(sink);
            Relation relation = entry.object();
            if (relation != null && relation.sink() != null) {
                namespaces.set(
                        sink,
                        entry.withObject(relation.withSink(
                                relation.sink().toBuilder().lacksBackfill(true).build())));
            }
        });
    }

    /** Follows an ALTER SINK whose clause is hidden. It may have changed the sink, or given it any name. */
    void followHiddenClause(QualifiedName name) {
        namespaces.sinks.changes().markAll(Change.CREATED);
        namespaces
                .sinks
                .changes()
                .markInEverySchema(Change.REPLACED, name.last().text());
        for (Place place : resolver.find(name, RelationKind.SINK).places()) {
            namespaces.set(
                    place,
                    namespaces.entry(place).merge(Entry.taken(Relation.UNKNOWN)).orUnseen());
        }
    }

    /** If the server may refuse the change for a reason that is not known, keeps only what holds with it and without it. */
    private void alter(Place sink, Set<String> keys, Predicate<Relation> mayRefuse, UnaryOperator<SinkFacts> change) {
        Entry<Relation> entry = namespaces.entry(sink);
        Relation before = entry.object();
        Relation after = before;
        if (before != null && before.sink() != null) {
            after = before.withSink(change.apply(before.sink()));
            after = before.mayRefuse() || mayRefuse.test(before) ? after.common(before) : after;
            after = log.files().isSurveying() ? after.withAltered(keys) : after;
        }
        namespaces.set(sink, entry.withObject(after), Change.ALTERED);
    }

    /** The server refuses to take a sink from an admin. */
    private boolean mayRefuseNewOwner(Relation sink) {
        return requireNonNull(sink.sink())
                .owner()
                .map(users::nameOf)
                .filter(owner -> Placeholder.isIn(owner) || users.isAdmin(owner) == Answer.MAYBE)
                .isPresent();
    }
}
