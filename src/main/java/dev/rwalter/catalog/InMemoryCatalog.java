package dev.rwalter.catalog;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.NearMiss;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A catalog that is filled by hand. Immutable and thread-safe, with look-ups in constant time.
 *
 * <p>What was not added is not known, unless the catalog is {@linkplain Builder#complete() complete}.
 */
public final class InMemoryCatalog implements Catalog {
    private record Relation(RelationKind kind, @Nullable SinkFacts sink) {}

    private final Map<String, Map<String, Relation>> schemas = new HashMap<>();
    private final Set<String> users;
    private final Set<String> admins;
    private final Map<Long, FragmentFacts> fragments;
    private final Map<QualifiedName, String> secrets;
    private final Map<QualifiedName, ConnectionFacts> connections;
    private final Map<QualifiedName, List<QualifiedName>> upstreams;
    private final Map<ObjectKind, List<QualifiedName>> names = new EnumMap<>(ObjectKind.class);
    private final Map<String, String> settings;
    private final List<String> searchPath;
    private final boolean complete;

    private InMemoryCatalog(Builder builder) {
        builder.schemas.forEach((name, relations) -> schemas.put(name, new HashMap<>(relations)));
        users = new HashSet<>(builder.users);
        fragments = new HashMap<>(builder.fragments);
        admins = Set.copyOf(builder.admins);
        secrets = new HashMap<>(builder.secrets);
        connections = new HashMap<>(builder.connections);
        upstreams = new HashMap<>(builder.upstreams);
        settings = Map.copyOf(builder.settings);
        searchPath = builder.searchPath;
        complete = builder.complete;
        List<QualifiedName> sinks = new ArrayList<>();
        List<QualifiedName> others = new ArrayList<>();
        schemas.forEach((schema, relations) -> relations.forEach(
                (name, relation) -> (relation.sink() == null ? others : sinks).add(QualifiedName.of(schema, name))));
        names.put(ObjectKind.SINK, List.copyOf(sinks));
        names.put(ObjectKind.RELATION, List.copyOf(others));
        names.put(
                ObjectKind.SCHEMA,
                schemas.keySet().stream().map(QualifiedName::of).toList());
        names.put(ObjectKind.USER, users.stream().map(QualifiedName::of).toList());
        names.put(ObjectKind.CONNECTION, List.copyOf(connections.keySet()));
        names.put(ObjectKind.SECRET, List.copyOf(secrets.keySet()));
    }

    /** Starts with the schemas and users that every database has, and a search_path of {@code public}. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        if (isInAnotherDatabase(name)) {
            return Lookup.missing();
        }
        String sink = name.last().text();
        List<Map<String, Relation>> path = path(name);
        boolean missing = true;
        for (Map<String, Relation> schema : path) {
            Relation relation = schema.get(sink);
            if (relation != null && relation.sink() != null) {
                return Lookup.found(relation.sink());
            }
            missing &= relation != null;
        }
        if (!complete && !missing) {
            return Lookup.unknown();
        }
        return missing(path.stream()
                .flatMap(schema -> NearMiss.closestIn(sink, schema.keySet(), other -> isSink(schema, other)).stream())
                .findFirst());
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        if (isInAnotherDatabase(name)) {
            return Lookup.missing();
        }
        for (Map<String, Relation> schema : path(name)) {
            Relation relation = schema.get(name.last().text());
            if (relation != null) {
                return Lookup.found(relation.kind());
            }
        }
        return absent();
    }

    @Override
    public Lookup<String> schema(String name) {
        return find(name, schemas.keySet());
    }

    @Override
    public Lookup<String> user(String name) {
        return find(name, users);
    }

    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        FragmentFacts facts = fragments.get(id);
        return facts == null ? absent() : Lookup.found(facts);
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        return onPath(name, secrets).map(Lookup::found).orElse(secrets.isEmpty() ? Lookup.unknown() : absent());
    }

    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return onPath(name, connections).map(Lookup::found).orElse(absent());
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName relation) {
        // A sink of this name earlier on the path must not be given the upstreams of a later relation.
        Optional<String> schema = sink(relation).value().flatMap(SinkFacts::schema);
        return onPath(
                schema.map(found -> QualifiedName.of(found, relation.last().text()))
                        .orElse(relation),
                upstreams);
    }

    @Override
    public boolean isAdmin(String user) {
        return admins.contains(user);
    }

    @Override
    public Optional<String> setting(String name) {
        return name.equals(Server.SEARCH_PATH)
                ? Optional.of(String.join(", ", searchPath))
                : Optional.ofNullable(settings.get(name));
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        return requireNonNull(names.get(kind));
    }

    @Override
    public Coverage coverage() {
        return complete ? Coverage.ALL : Coverage.SOME;
    }

    private <T> Optional<T> onPath(QualifiedName name, Map<QualifiedName, T> objects) {
        return name.schema().map(List::of).orElse(searchPath).stream()
                .filter(schema -> !schema.isEmpty() && !isInAnotherDatabase(name))
                .flatMap(schema -> Stream.ofNullable(
                        objects.get(QualifiedName.of(schema, name.last().text()))))
                .findFirst();
    }

    private boolean isInAnotherDatabase(QualifiedName name) {
        String database = settings.get(Server.DATABASE);
        return database != null && !name.database().orElse(database).equals(database);
    }

    private List<Map<String, Relation>> path(QualifiedName name) {
        List<Map<String, Relation>> path = new ArrayList<>(searchPath.size());
        for (String schema : name.schema().map(List::of).orElse(searchPath)) {
            path.add(schemas.getOrDefault(schema, Map.of()));
        }
        return path;
    }

    private static boolean isSink(Map<String, Relation> schema, String name) {
        return requireNonNull(schema.get(name)).kind() == RelationKind.SINK;
    }

    private Lookup<String> find(String name, Set<String> names) {
        if (names.contains(name)) {
            return Lookup.found(name);
        }
        return complete ? missing(NearMiss.closestIn(name, names, other -> true)) : Lookup.unknown();
    }

    private <T> Lookup<T> absent() {
        return complete ? Lookup.missing() : Lookup.unknown();
    }

    private static <T> Lookup<T> missing(Optional<String> similarName) {
        return similarName.isPresent() ? Lookup.missing(similarName.get()) : Lookup.missing();
    }

    /**
     * Fills a catalog. Names are exact, as the server stores them. A relation's name is {@code name}, in the schema
     * {@code public}, or {@code schema.name}; for a name that itself holds a dot, pass a {@link QualifiedName}. Not
     * thread-safe.
     */
    public static final class Builder {
        private final Map<String, Map<String, Relation>> schemas = new HashMap<>();
        private final Set<String> users = new HashSet<>(Server.BUILT_IN_USERS);
        private final Map<Long, FragmentFacts> fragments = new HashMap<>();
        private final Set<String> admins = new HashSet<>(Set.of(Server.ADMIN_USER));
        private final Map<QualifiedName, String> secrets = new HashMap<>();
        private final Map<QualifiedName, ConnectionFacts> connections = new HashMap<>();
        private final Map<QualifiedName, List<QualifiedName>> upstreams = new HashMap<>();
        private final Map<String, String> settings = new HashMap<>();
        private List<String> searchPath = List.of(Server.DEFAULT_SCHEMA);
        private boolean complete;

        private Builder() {
            schema(Server.DEFAULT_SCHEMA);
            Server.SYSTEM_SCHEMAS.forEach(this::schema);
        }

        /** Adds a sink of which only the connector is known, and its schema. */
        public Builder sink(String name, String connector) {
            return sink(name, SinkFacts.of(connector));
        }

        /** Adds a sink, and its schema. */
        public Builder sink(String name, SinkFacts facts) {
            return sink(split(name), facts);
        }

        /** Adds a sink, and its schema: that of the name, else that of the facts, else {@code public}. */
        public Builder sink(QualifiedName name, SinkFacts facts) {
            String schema = name.schema().or(facts::schema).orElse(Server.DEFAULT_SCHEMA);
            SinkFacts placed = facts.toBuilder().schema(schema).build();
            relations(schema).put(name.last().text(), new Relation(RelationKind.SINK, placed));
            return this;
        }

        /** Adds a relation, and its schema. */
        public Builder relation(String name, RelationKind kind) {
            return relation(split(name), kind);
        }

        /** Adds a relation, and its schema. */
        public Builder relation(QualifiedName name, RelationKind kind) {
            if (kind == RelationKind.SINK) {
                return sink(name, SinkFacts.builder().build());
            }
            relations(name.schema().orElse(Server.DEFAULT_SCHEMA))
                    .put(name.last().text(), new Relation(requireNonNull(kind, "kind"), null));
            return this;
        }

        /** Adds a schema. */
        public Builder schema(String name) {
            relations(name);
            return this;
        }

        /** Says all that a sink or another relation reads directly, so that a CASCADE drops just what it should. */
        public Builder upstreams(QualifiedName relation, List<QualifiedName> upstreams) {
            this.upstreams.put(
                    placed(relation), upstreams.stream().map(this::placed).toList());
            return this;
        }

        /** Adds a connection, and its schema. */
        public Builder connection(QualifiedName name, ConnectionFacts facts) {
            connections.put(placed(name), requireNonNull(facts, "facts"));
            return this;
        }

        /** Adds a secret, and its schema. */
        public Builder secret(String name) {
            return secret(split(name));
        }

        /** Adds a secret, and its schema. */
        public Builder secret(QualifiedName name) {
            secrets.put(placed(name), name.last().text());
            return this;
        }

        /** Adds a user who is no admin. */
        public Builder user(String name) {
            users.add(requireNonNull(name, "name"));
            admins.remove(name);
            return this;
        }

        /** Adds an admin user, whose sinks cannot be given to another. */
        public Builder admin(String name) {
            user(name).admins.add(name);
            return this;
        }

        /** Adds a fragment of which only the max_parallelism is known. */
        public Builder fragment(long id, int maxParallelism) {
            return fragment(id, FragmentFacts.withMaxParallelism(maxParallelism));
        }

        /** Adds a fragment. */
        public Builder fragment(long id, FragmentFacts facts) {
            fragments.put(id, requireNonNull(facts, "facts"));
            return this;
        }

        /** Sets {@code sink_decouple} or {@code streaming_max_parallelism}, for the sinks that a batch creates. */
        public Builder setting(String name, String value) {
            settings.put(requireNonNull(name, "name"), requireNonNull(value, "value"));
            return this;
        }

        /** Sets the schemas in which unqualified names are sought, in order. For "$user", give the user's name. */
        public Builder searchPath(String... schemas) {
            searchPath = List.of(schemas);
            return this;
        }

        /** Names the database. A three-part name with another database is then missing, as it is to the server. */
        public Builder database(String name) {
            return setting(Server.DATABASE, name);
        }

        /** Says that what was not added does not exist. This holds for fragments too, and for secrets once there is one. */
        public Builder complete() {
            complete = true;
            return this;
        }

        /** Returns the catalog, which later changes to this builder do not reach. */
        public InMemoryCatalog build() {
            return new InMemoryCatalog(this);
        }

        private Map<String, Relation> relations(String schema) {
            return schemas.computeIfAbsent(requireNonNull(schema, "schema"), name -> new HashMap<>());
        }

        private QualifiedName placed(QualifiedName name) {
            String schema = name.schema().orElse(Server.DEFAULT_SCHEMA);
            schema(schema);
            return QualifiedName.of(schema, name.last().text());
        }

        private static QualifiedName split(String name) {
            return QualifiedName.of(name.split("\\.", -1));
        }
    }
}
