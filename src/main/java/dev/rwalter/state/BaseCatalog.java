package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The user's catalog as the state at time 0: it answers by schema and name, and always with the same objects. */
final class BaseCatalog {
    final Catalog catalog;

    private final UndoLog log;
    private final Map<Place, Relation> relations = new HashMap<>();
    private final Map<Relation, QualifiedName> names = new HashMap<>();
    private final Deque<Relation> withoutDependencies = new ArrayDeque<>();

    // What a catalog that does not tell its search_path has shown of it.
    private final Set<String> schemasOnPath = new LinkedHashSet<>(List.of(Server.DEFAULT_SCHEMA));
    private final Map<QualifiedName, Lookup<SinkFacts>> foundOnPath = new HashMap<>();

    private boolean isListed;

    BaseCatalog(Catalog catalog, UndoLog log) {
        this.catalog = CachingCatalog.of(catalog);
        this.log = log;
    }

    boolean isEmpty() {
        return catalog.equals(Catalog.unknown());
    }

    boolean has(Relation relation) {
        return names.containsKey(relation);
    }

    boolean hidesSearchPath() {
        return !isEmpty() && catalog.setting(Server.SEARCH_PATH).isEmpty();
    }

    /** Asks for a sink as the script names it, and takes it to be in {@code public} unless its facts say otherwise. */
    Collection<String> searchPathFor(QualifiedName unqualified) {
        Lookup<SinkFacts> sink = catalog.sink(unqualified);
        String schema = sink.value().flatMap(SinkFacts::schema).orElse(Server.DEFAULT_SCHEMA);
        foundOnPath.putIfAbsent(QualifiedName.of(schema, unqualified.last().text()), sink);
        schemasOnPath.add(schema);
        Set<String> path = new LinkedHashSet<>(List.of(schema));
        path.addAll(schemasOnPath);
        return path;
    }

    Lookup<SinkFacts> sink(Schema schema, String name) {
        QualifiedName qualified = initialName(schema, name);
        Lookup<SinkFacts> known = foundOnPath.get(qualified);
        return known == null ? catalog.sink(qualified) : known;
    }

    Lookup<Relation> relation(Place place) {
        if (isEmpty()) {
            return Lookup.unknown();
        } else if (relations.containsKey(place)) {
            return Lookup.found(relations.get(place));
        }
        QualifiedName name = initialName(place.schema(), place.name());
        Lookup<SinkFacts> sink = place.isSink() ? sink(place.schema(), place.name()) : Lookup.unknown();
        if (sink.isMissing()) {
            return Lookup.missing();
        }
        Lookup<RelationKind> kind = sink.value().isPresent() ? Lookup.found(RelationKind.SINK) : catalog.relation(name);
        if (kind.value().isEmpty() || (kind.value().get() == RelationKind.SINK) != place.isSink()) {
            return kind.isMissing() || kind.value().isPresent() ? Lookup.missing() : Lookup.unknown();
        }
        SinkFacts facts = sink.value().orElseGet(() -> SinkFacts.builder().build());
        Relation relation =
                new Relation(log, place, kind.value().get(), place.isSink() ? new Relation.Version(facts, 0) : null);
        relations.put(place, relation);
        names.put(relation, name);
        withoutDependencies.add(relation);
        if (isListed || facts.isIntoTable()) {
            relation.markUpstreamUnknown();
        }
        return Lookup.found(relation);
    }

    Lookup<ConnectionFacts> connection(Schema schema, String name) {
        return catalog.connection(initialName(schema, name));
    }

    Lookup<String> secret(Schema schema, String name) {
        return catalog.secret(initialName(schema, name));
    }

    Optional<List<QualifiedName>> upstreams(Relation relation) {
        QualifiedName name = names.get(relation);
        return name == null
                ? Optional.ofNullable(relation.upstreams)
                        .map(all -> all.stream().map(Relation::name).toList())
                : catalog.upstreams(name);
    }

    /** Reads all relations that the catalog can list, and what depends on what. Only a DROP or a move needs that. */
    void loadAll(Function<String, Schema> initialSchemas) {
        if (isListed) {
            return;
        }
        for (ObjectKind kind : List.of(ObjectKind.SINK, ObjectKind.RELATION)) {
            for (QualifiedName name : catalog.names(kind)) {
                Place place = place(name, kind == ObjectKind.SINK, initialSchemas);
                place.namespace().load(place.name());
            }
        }
        while (!withoutDependencies.isEmpty()) {
            Relation relation = withoutDependencies.pop();
            Optional<List<QualifiedName>> upstreams = upstreams(relation);
            upstreams.ifPresentOrElse(
                    all -> all.forEach(name -> relation(place(name, false, initialSchemas))
                            .value()
                            .ifPresentOrElse(relation::readFrom, relation::markUpstreamUnknown)),
                    relation::markUpstreamUnknown);
        }
        isListed = true;
    }

    private static Place place(QualifiedName name, boolean isSink, Function<String, Schema> schemas) {
        return new Place(
                schemas.apply(name.schema().orElse(Server.DEFAULT_SCHEMA)),
                name.last().text(),
                isSink);
    }

    private static QualifiedName initialName(Schema schema, String name) {
        return QualifiedName.of(requireNonNull(schema.initialName), name);
    }
}
