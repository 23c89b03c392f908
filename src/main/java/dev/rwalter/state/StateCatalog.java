package dev.rwalter.state;

import static java.util.stream.Collectors.groupingBy;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.state.Schemas.OnPath;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers the rules' questions from the state. Asking changes nothing. */
final class StateCatalog implements Catalog {
    private final Database database;
    private final Catalog base;

    StateCatalog(Database database) {
        this.database = database;
        this.base = database.base.catalog;
    }

    /** A sink that may be missing is still found, since a statement on a missing sink fails as well. */
    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        Relations.Found found = database.relations.find(name, RelationKind.SINK);
        SinkFacts common = null;
        for (Place place : found.places()) {
            SinkFacts facts = found.mayBeUnseen() ? null : database.sinks.factsAt(place);
            if (facts == null) {
                return Lookup.unknown();
            }
            common = common == null ? facts : Facts.common(common, facts);
        }
        if (common != null) {
            return Lookup.found(common);
        }
        // No statement creates the sink of a table with the Iceberg engine.
        String last = name.last().text();
        if (last.startsWith(Server.ICEBERG_SINK_PREFIX) && !base.sink(name).isMissing()) {
            return Lookup.unknown();
        }
        return missing(database.schemas.pathToFind(name, true).stream()
                .flatMap(step -> step.schema().sinks.nearMiss(last).stream())
                .findFirst()
                .or(() -> Placeholder.isIn(name.toSql())
                        ? Optional.empty()
                        : base.sink(name).similarName()));
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        boolean isMissing = true;
        for (OnPath step : database.schemas.pathToFind(name, false)) {
            for (boolean isSink : List.of(true, false)) {
                Entry<Relation> entry = new Place(step.schema(), name.last().text(), isSink).entry();
                RelationKind kind =
                        isSink ? RelationKind.SINK : Relations.valueOf(entry).kind();
                if (entry.isTaken() == Answer.YES && kind != null) {
                    return Lookup.found(kind);
                }
                isMissing &= entry.isFree() == Answer.YES;
            }
        }
        return isMissing ? Lookup.missing() : Lookup.unknown();
    }

    @Override
    public Lookup<String> schema(String name) {
        return find(name, database.schemas.names, base::schema);
    }

    @Override
    public Lookup<String> user(String name) {
        return find(name, database.users.names, base::user);
    }

    @Override
    public boolean isAdmin(String user) {
        return database.users.isAdmin(user) == Answer.YES;
    }

    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        return base.fragment(id);
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        return database.connectionsAndSecrets.secret(name);
    }

    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return database.connectionsAndSecrets.connection(name);
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName name) {
        Relations.Found sink = database.relations.find(name, RelationKind.SINK);
        Relations.Found found =
                sink.places().isEmpty() || sink.mayBeUnseen() ? database.relations.find(name, null) : sink;
        return found.places().stream()
                .map(place -> Relations.valueOf(place.entry()).upstreams())
                .reduce(Upstreams::common)
                .filter(Upstreams::areAll)
                .map(upstreams -> upstreams.ids().stream()
                        .map(database.dependencies.renames::nameOf)
                        .map(place -> QualifiedName.of(database.schemas.nameOf(place.schema()), place.name()))
                        .toList());
    }

    @Override
    public Optional<String> setting(String name) {
        return Session.follows(name) ? database.session.setting(name) : base.setting(name);
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        return switch (kind) {
            case SINK -> names(kind, schema -> schema.sinks);
            case RELATION -> names(kind, schema -> schema.otherRelations);
            case CONNECTION -> names(kind, schema -> schema.connections);
            case SECRET -> names(kind, schema -> schema.secrets);
            case USER ->
                known(database.users.names, base.names(kind))
                        .map(QualifiedName::of)
                        .toList();
            case SCHEMA -> {
                List<QualifiedName> listed = new ArrayList<>(base.names(kind));
                listed.add(QualifiedName.of(Server.DEFAULT_SCHEMA));
                yield known(database.schemas.names, listed)
                        .map(QualifiedName::of)
                        .toList();
            }
        };
    }

    private List<QualifiedName> names(ObjectKind kind, Function<Schema, Namespace<?>> namespace) {
        Map<Schema, List<QualifiedName>> listed = base.names(kind).stream()
                .collect(
                        groupingBy(name -> database.schemas.withId(name.schema().orElse(Server.DEFAULT_SCHEMA))));
        return database.schemas.allKnown().stream()
                .filter(schema -> !Placeholder.isIn(database.schemas.nameOf(schema)))
                .sorted(Comparator.comparing(database.schemas::nameOf))
                .flatMap(schema -> known(namespace.apply(schema), listed.getOrDefault(schema, List.of()))
                        .map(name -> QualifiedName.of(database.schemas.nameOf(schema), name)))
                .toList();
    }

    private static Stream<String> known(Namespace<?> names, List<QualifiedName> listed) {
        return Stream.concat(
                        names.namesSet(),
                        listed.stream().map(name -> name.last().text()))
                .filter(name -> names.get(name).isKnown() == Answer.YES && !Placeholder.isIn(name))
                .distinct()
                .sorted();
    }

    private static Lookup<String> find(String name, Namespace<?> names, Function<String, Lookup<String>> base) {
        Entry<?> entry = names.get(name);
        if (entry.isFree() != Answer.YES) {
            return entry.isTaken() == Answer.YES ? Lookup.found(name) : Lookup.unknown();
        }
        return missing(names.nearMiss(name).or(() -> base.apply(name).similarName()));
    }

    private static <T> Lookup<T> missing(Optional<String> similarName) {
        return similarName.map(Lookup::<T>missing).orElse(Lookup.missing());
    }
}
