package dev.rwalter.catalog;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.internal.SessionView;
import dev.rwalter.catalog.internal.Store;
import dev.rwalter.engine.internal.Server;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A catalog that is filled by hand. Immutable and thread-safe, with look-ups in constant time.
 *
 * <p>What was not added is not known, unless the catalog is {@linkplain Builder#complete() complete}.
 */
public final class InMemoryCatalog implements Catalog {
    private final Catalog view;

    private InMemoryCatalog(Catalog view) {
        this.view = view;
    }

    /** Starts with the schemas and users that every database has, and a search_path of {@code public}. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        return view.sink(name);
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        return view.relation(name);
    }

    @Override
    public Lookup<String> schema(String name) {
        return view.schema(name);
    }

    @Override
    public Optional<String> schemaOwner(String schema) {
        return view.schemaOwner(schema);
    }

    @Override
    public Lookup<String> user(String name) {
        return view.user(name);
    }

    @Override
    public boolean isAdmin(String user) {
        return view.isAdmin(user);
    }

    @Override
    public Optional<Boolean> isSuperuser(String user) {
        return view.isSuperuser(user);
    }

    @Override
    public Optional<String> sessionUser() {
        return view.sessionUser();
    }

    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        return view.fragment(id);
    }

    @Override
    public List<Long> fragmentIds() {
        return view.fragmentIds();
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        return view.secret(name);
    }

    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return view.connection(name);
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName relation) {
        return view.upstreams(relation);
    }

    @Override
    public Optional<List<QualifiedName>> connectionsOf(QualifiedName relation) {
        return view.connectionsOf(relation);
    }

    @Override
    public Optional<String> setting(String name) {
        return view.setting(name);
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        return view.names(kind);
    }

    @Override
    public Coverage coverage() {
        return view.coverage();
    }

    /**
     * Fills a catalog. Names are exact, as the server stores them. A relation's name is {@code name}, in the schema
     * {@code public}, or {@code schema.name}; for a name that itself holds a dot, pass a {@link QualifiedName}. Not
     * thread-safe.
     */
    public static final class Builder {
        private final Store.Builder store = new Store.Builder();
        private final Map<String, String> settings = new HashMap<>();
        private List<String> searchPath = List.of(Server.DEFAULT_SCHEMA);
        private @Nullable String sessionUser;

        private Builder() {
            schema(Server.DEFAULT_SCHEMA);
            Server.SYSTEM_SCHEMAS.forEach(this::schema);
            Server.BUILT_IN_USERS.forEach(this::superuser);
            admin(Server.ADMIN_USER);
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
            store.addRelation(
                    QualifiedName.of(schema, name.last().text()), RelationKind.SINK, requireNonNull(facts, "facts"));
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
            store.addRelation(placed(name), requireNonNull(kind, "kind"), null);
            return this;
        }

        /** Adds a schema. */
        public Builder schema(String name) {
            store.addSchema(requireNonNull(name, "schema"));
            return this;
        }

        /** Adds a schema, and the user who owns it. That user may alter every sink in it. */
        public Builder schema(String name, String owner) {
            store.schemaOwners.put(requireNonNull(name, "schema"), requireNonNull(owner, "owner"));
            return schema(name).user(owner);
        }

        /** Says all that a sink or another relation reads directly, so that a CASCADE drops just what it should. */
        public Builder upstreams(QualifiedName relation, List<QualifiedName> upstreams) {
            store.upstreams.put(
                    placed(relation), upstreams.stream().map(this::placed).toList());
            return this;
        }

        /** Adds a connection, and its schema. */
        public Builder connection(QualifiedName name, ConnectionFacts facts) {
            store.connections.put(placed(name), requireNonNull(facts, "facts"));
            return this;
        }

        /** Adds a secret, and its schema. */
        public Builder secret(String name) {
            return secret(split(name));
        }

        /** Adds a secret, and its schema. */
        public Builder secret(QualifiedName name) {
            store.secrets.put(placed(name), name.last().text());
            return this;
        }

        /** Adds a user, who is no {@link #admin} and no {@link #superuser} unless they are added as one too. */
        public Builder user(String name) {
            store.users.putIfAbsent(requireNonNull(name, "name"), new Store.User(false, false));
            return this;
        }

        /** Adds a superuser, who may alter every sink. The built-in users, such as {@code root}, are superusers already. */
        public Builder superuser(String name) {
            store.users.merge(
                    requireNonNull(name, "name"),
                    new Store.User(false, true),
                    (old, added) -> new Store.User(old.isAdmin(), true));
            return this;
        }

        /** Adds an admin user, whose sinks cannot be given to another. */
        public Builder admin(String name) {
            store.users.merge(
                    requireNonNull(name, "name"),
                    new Store.User(true, null),
                    (old, added) -> new Store.User(true, old.isSuperuser()));
            return this;
        }

        /**
         * Adds the user who runs the statements. Unless they are a superuser, they get {@code not-owner} for a sink if both its
         * {@linkplain SinkFacts.Builder#owner owner} and its {@linkplain #schema(String, String) schema's owner} are given, and
         * are other users. Completions and hints then name only the sinks that they are known to be allowed to alter.
         */
        public Builder sessionUser(String name) {
            sessionUser = requireNonNull(name, "name");
            return user(name);
        }

        /** Adds a fragment of which only the max_parallelism is known. */
        public Builder fragment(long id, int maxParallelism) {
            return fragment(id, FragmentFacts.withMaxParallelism(maxParallelism));
        }

        /** Adds a fragment. */
        public Builder fragment(long id, FragmentFacts facts) {
            store.fragments.put(id, requireNonNull(facts, "facts"));
            return this;
        }

        /** Sets {@code sink_decouple} or {@code streaming_max_parallelism}, for the sinks that a batch creates. */
        public Builder setting(String name, String value) {
            settings.put(requireNonNull(name, "name"), requireNonNull(value, "value"));
            return this;
        }

        /**
         * Sets the schemas in which unqualified names are sought, in order. For "$user", give the user's name.
         *
         * @throws IllegalArgumentException if there are more than 100
         */
        public Builder searchPath(String... schemas) {
            SessionView.checkLength(List.of(schemas));
            searchPath = List.of(schemas);
            return this;
        }

        /** Names the database. A three-part name with another database is then missing, as it is to the server. */
        public Builder database(String name) {
            return setting(Server.DATABASE, name);
        }

        /**
         * Says that what was not added does not exist: any other sink, relation, schema, user, connection or fragment is then
         * an error. That holds for secrets only once one has been added.
         */
        public Builder complete() {
            store.coverage = Coverage.ALL;
            store.hasAllFragments = true;
            store.completeKinds.addAll(EnumSet.complementOf(EnumSet.of(ObjectKind.SECRET)));
            return this;
        }

        /** Returns the catalog, which later changes to this builder do not reach. */
        public InMemoryCatalog build() {
            if (store.coverage == Coverage.ALL && !store.secrets.isEmpty()) {
                store.completeKinds.add(ObjectKind.SECRET);
            }
            settings.put(Server.SEARCH_PATH, String.join(", ", searchPath));
            return new InMemoryCatalog(new SessionView(store.build(), sessionUser, settings, searchPath));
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
