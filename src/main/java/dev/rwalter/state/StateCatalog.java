package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Placeholder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Answers the rules from the state, which is the user's catalog plus the statements so far. */
final class StateCatalog implements Catalog {
    private final Database database;
    private final Relations relations;
    private final Sinks sinks;

    StateCatalog(Database database, Relations relations, Sinks sinks) {
        this.database = database;
        this.relations = relations;
        this.sinks = sinks;
    }

    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        Place place = relations.find(name, RelationKind.SINK);
        if (place != null) {
            SinkFacts facts = sinks.factsAt(place);
            return facts == null || database.mayFindOffPath(name, place.holder())
                    ? Lookup.unknown()
                    : Lookup.found(facts);
        }
        String last = name.last().text();
        List<Schema> path = database.path(name, true);
        for (Schema schema : path) {
            if (!schema.sinks.get(last).isFree() && !relations.isTaken(new Place(schema, last, false))) {
                return Lookup.unknown();
            }
        }
        // The engine makes its Iceberg sinks itself.
        boolean mayBeEngines = last.startsWith(Server.ICEBERG_SINK_PREFIX)
                && !database.base.catalog.sink(name).isMissing();
        if (mayBeEngines || database.mayFindOffPath(name, null)) {
            return Lookup.unknown();
        }
        return missing(path.stream()
                .flatMap(schema -> similarSink(schema, last).stream())
                .findFirst());
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        boolean isFree = true;
        for (Schema schema : database.path(name, false)) {
            for (boolean isSink : List.of(true, false)) {
                Place place = new Place(schema, name.last().text(), isSink);
                if (relations.isTaken(place)) {
                    return Lookup.found(requireNonNull(requireNonNull(place.holder()).kind));
                }
                isFree &= place.namespace().get(place.name()).isFree();
            }
        }
        return isFree ? Lookup.missing() : Lookup.unknown();
    }

    @Override
    public Lookup<String> schema(String name) {
        return find(name, database.schemas, database.base.catalog::schema);
    }

    @Override
    public Lookup<String> user(String name) {
        return find(name, database.users, database.base.catalog::user);
    }

    @Override
    public boolean isAdmin(String user) {
        return Boolean.TRUE.equals(database.users.get(user).value());
    }

    /** No statement shows a fragment. */
    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        return database.base.catalog.fragment(id);
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        Lookup<String> secret = database.find(name, schema -> schema.secrets);
        if (!secret.isMissing() || database.showsSecrets.get()) {
            return secret;
        }
        Lookup<String> initial = Placeholder.isIn(name.toSql()) ? Lookup.unknown() : database.base.catalog.secret(name);
        return initial.isMissing() || initial.value().isPresent() ? secret : Lookup.unknown();
    }

    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return database.find(name, schema -> schema.connections);
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName name) {
        Place sink = relations.find(name, RelationKind.SINK);
        return Optional.ofNullable(sink == null ? relations.find(name, null) : sink)
                .map(Place::holder)
                .flatMap(database.base::upstreams);
    }

    @Override
    public Optional<String> setting(String name) {
        return Session.follows(name) ? database.session.setting(name) : database.base.catalog.setting(name);
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        return switch (kind) {
            case SINK -> names(kind, schema -> schema.sinks, sink -> sink.kind != null);
            case RELATION -> names(kind, schema -> schema.otherRelations, relation -> relation.kind != null);
            case CONNECTION -> names(kind, schema -> schema.connections, connection -> true);
            case SECRET -> names(kind, schema -> schema.secrets, secret -> true);
            case SCHEMA, USER -> {
                Namespace<?> names = kind == ObjectKind.USER ? database.users : database.schemas;
                database.base
                        .catalog
                        .names(kind)
                        .forEach(name -> names.load(name.last().text()));
                yield names.held()
                        .filter(name -> names.get(name).exists())
                        .map(QualifiedName::of)
                        .toList();
            }
        };
    }

    private <V> List<QualifiedName> names(ObjectKind kind, Function<Schema, Namespace<V>> of, Predicate<V> isShown) {
        for (QualifiedName name : database.base.catalog.names(kind)) {
            of.apply(database.initialSchema(name.schema().orElse(Server.DEFAULT_SCHEMA)))
                    .load(name.last().text());
        }
        return database.allSchemas()
                .flatMap(schema -> of.apply(schema)
                        .held()
                        .filter(name -> isShown.test(
                                requireNonNull(of.apply(schema).get(name).value())))
                        .map(name -> QualifiedName.of(schema.name.get(), name)))
                .toList();
    }

    private Optional<String> similarSink(Schema schema, String name) {
        return schema.sinks
                .nearMiss(name)
                .or(() -> schema.initialName == null || Placeholder.isIn(name)
                        ? Optional.empty()
                        : database.base.sink(schema, name).similarName());
    }

    private static <V> Lookup<String> find(String name, Namespace<V> names, Function<String, Lookup<String>> base) {
        Entry<V> entry = names.get(name);
        if (!entry.isFree()) {
            return entry.exists() ? Lookup.found(name) : Lookup.unknown();
        }
        return missing(names.nearMiss(name).or(() -> base.apply(name).similarName()));
    }

    private static <T> Lookup<T> missing(Optional<String> similarName) {
        return similarName.map(Lookup::<T>missing).orElse(Lookup.missing());
    }
}
