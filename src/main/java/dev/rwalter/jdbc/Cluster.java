package dev.rwalter.jdbc;

import static dev.rwalter.text.Display.code;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a cluster's catalog. Each query reads one table, so that what one release lacks costs no other fact. A row
 * that refers to an object which came or went between two queries is passed over.
 */
final class Cluster {
    /** No other value is fetched, so no password ever leaves the server. */
    private static final String COMPARED_KEYS =
            ConnectorSpec.comparedKeys().stream().collect(joining("', '", "('", "')"));

    private static final Pattern NUMBER = Pattern.compile("\\d{1,10}");

    final Release release;
    final Map<Long, String> schemas = new HashMap<>();
    final Map<Long, String> users = new HashMap<>();
    final Set<String> admins = new HashSet<>();
    final Map<String, String> settings = new HashMap<>();
    final Map<Long, ClusterObject> relations = new HashMap<>();
    final Map<Long, ClusterObject> connections = new HashMap<>();
    final Map<Long, QualifiedName> secrets = new HashMap<>();
    final Map<Long, FragmentFacts> fragments = new HashMap<>();

    boolean isSuperuser;
    boolean hasAllSecrets;
    boolean hasAllFragments;

    private final String user;

    private Cluster(Release release, String user, String database) {
        this.release = release;
        this.user = user;
        settings.put(Server.DATABASE, database);
    }

    static Cluster read(Queries queries) throws SQLException {
        List<String> session = new ArrayList<>();
        queries.read(
                "SELECT version(), current_user, current_database()",
                row -> session.addAll(List.of(row.getString(1), row.getString(2), row.getString(3))));
        Cluster cluster = new Cluster(release(session.get(0)), session.get(1), session.get(2));
        cluster.readNames(queries);
        cluster.readSettings(queries);
        cluster.readConnections(queries);
        cluster.readSinks(queries);
        cluster.readDependencies(queries);
        cluster.readFragments(queries);
        return cluster;
    }

    /** The session's search_path, with the user's own schema if there is one. */
    List<String> searchPath() {
        String path = settings.getOrDefault(Server.SEARCH_PATH, Server.DEFAULT_SCHEMA);
        return Server.schemasOf(schemas.containsValue(user) ? path.replace("\"$user\"", user) : path);
    }

    private static Release release(String version) throws SQLException {
        if (!version.contains("RisingWave")) {
            throw new SQLException("the server is not RisingWave, but " + code(version.split(" on |,| \\(", 2)[0]));
        }
        try {
            return Release.parse(version);
        } catch (IllegalArgumentException e) {
            throw new SQLException(e.getMessage(), e);
        }
    }

    private void readNames(Queries queries) throws SQLException {
        queries.read(
                "SELECT id, name FROM rw_catalog.rw_schemas", row -> schemas.put(row.getLong(1), row.getString(2)));
        String isAdmin = Feature.ADMIN_USERS.isIn(release) ? "is_admin" : "false";
        queries.read("SELECT id, name, is_super, " + isAdmin + " FROM rw_catalog.rw_users", row -> {
            users.put(row.getLong(1), row.getString(2));
            isSuperuser |= row.getBoolean(3) && row.getString(2).equals(user);
            if (row.getBoolean(4)) {
                admins.add(row.getString(2));
            }
        });
        queries.read("SELECT id, schema_id, name, relation_type FROM rw_catalog.rw_relations", row -> {
            String type = row.getString(4);
            for (RelationKind kind : RelationKind.values()) {
                if (kind != RelationKind.SINK && kind.toString().equals(type)) {
                    add(relations, row, kind);
                }
            }
        });
        hasAllSecrets = Feature.SECRET_SCHEMAS.isIn(release)
                && queries.readIfPresent("SELECT id, schema_id, name FROM rw_catalog.rw_secrets", row -> {
                    long id = row.getLong(1);
                    name(row).ifPresent(name -> secrets.put(id, name));
                })
                && isSuperuser;
    }

    private void readSettings(Queries queries) throws SQLException {
        queries.readIfPresent(
                "SELECT name, setting FROM pg_catalog.pg_settings"
                        + " WHERE name IN ('search_path', 'sink_decouple', 'streaming_max_parallelism')",
                row -> settings.put(row.getString(1), row.getString(2)));
    }

    private void readConnections(Queries queries) throws SQLException {
        if (!Feature.PROPERTY_COLUMNS.isIn(release)) {
            return;
        }
        String value = "s.connection_params::jsonb ->> k";
        queries.readIfPresent(
                "SELECT s.id, s.schema_id, s.name, k, (" + value + ") LIKE 'SECRET %', CASE WHEN k IN " + COMPARED_KEYS
                        + " THEN " + value + " END FROM rw_catalog.rw_connections s,"
                        + " jsonb_object_keys(NULLIF(s.connection_params, '')::jsonb) AS k",
                row -> add(connections, row, null).addKey(row.getString(4), row.getBoolean(5), row.getString(6)));
    }

    private void readSinks(Queries queries) throws SQLException {
        Set<Long> withUnknownConnection = new HashSet<>();
        queries.read("SELECT id, schema_id, name, connector, owner, connection_id FROM rw_catalog.rw_sinks", row -> {
            ClusterObject sink = add(relations, row, RelationKind.SINK);
            Optional.ofNullable(row.getString(4))
                    .filter(name -> !name.isEmpty())
                    .ifPresent(sink.facts::connector);
            Optional.ofNullable(users.get(row.getLong(5))).ifPresent(sink.facts::owner);
            sink.connection = connections.get(row.getLong(6));
            if (!row.wasNull() && sink.connection == null) {
                withUnknownConnection.add(row.getLong(1));
            }
        });
        queries.readIfPresent(
                "SELECT sink_id, is_decouple FROM rw_catalog.rw_sink_decouple WHERE is_decouple IS NOT NULL",
                ofSink((sink, row) -> sink.facts.decoupled(row.getBoolean(2))));
        if (Feature.MAX_PARALLELISM.isIn(release)) {
            // The server tests against the job's max_parallelism, though its fragments may show another.
            String jobs = Feature.JOB_IDS.isIn(release)
                    ? "SELECT id, max_parallelism FROM rw_catalog.rw_streaming_jobs"
                    : Feature.JOB_TABLE.isIn(release)
                            ? "SELECT job, max_parallelism FROM rw_catalog.rw_streaming_jobs"
                            : "SELECT id, max_parallelism FROM rw_catalog.rw_streaming_parallelism";
            queries.readIfPresent(
                    jobs + " WHERE max_parallelism > 0",
                    ofSink((sink, row) -> sink.facts.maxParallelism(row.getInt(2))));
        }
        if (Feature.PROPERTY_COLUMNS.isIn(release)) {
            queries.readIfPresent(
                    "SELECT s.id, p.key, p.value ->> 'type', CASE WHEN p.key IN " + COMPARED_KEYS
                            + " THEN p.value ->> 'value' END"
                            + " FROM rw_catalog.rw_sinks s, jsonb_each(s.connector_props) AS p(key, value)",
                    ofSink((sink, row) -> {
                        sink.addKey(row.getString(2).intern(), "secret".equals(row.getString(3)), row.getString(4));
                        sink.hasAllKeys = !withUnknownConnection.contains(row.getLong(1));
                    }));
        }
    }

    private void readDependencies(Queries queries) throws SQLException {
        Set<ClusterObject> withUnseen = new HashSet<>();
        boolean isRead = queries.readIfPresent("SELECT objid, refobjid FROM rw_catalog.rw_depend", row -> {
            ClusterObject reader = relations.get(row.getLong(1));
            long id = row.getLong(2);
            ClusterObject upstream = relations.get(id);
            if (reader == null || connections.containsKey(id) || secrets.containsKey(id)) {
                return;
            } else if (upstream == null) {
                withUnseen.add(reader);
            } else if (upstream.kind == RelationKind.SINK) {
                // A table points to the sinks that write into it, and outlives them.
                upstream.target = reader;
            } else {
                reader.upstreams.add(upstream);
            }
        });
        for (ClusterObject relation : relations.values()) {
            relation.hasAllUpstreams =
                    isRead && !withUnseen.contains(relation) && (isSuperuser || !relation.upstreams.isEmpty());
        }
    }

    private void readFragments(Queries queries) throws SQLException {
        Map<Long, List<Long>> byJob = new HashMap<>();
        String policy = Feature.SCALING_POLICY.isIn(release) ? "parallelism_policy" : "NULL::varchar";
        hasAllFragments = Feature.MAX_PARALLELISM.isIn(release)
                && queries.readIfPresent(
                        "SELECT fragment_id, table_id, flags, max_parallelism, " + policy
                                + " FROM rw_catalog.rw_fragments",
                        row -> {
                            fragments.put(row.getLong(1), fragment(row));
                            byJob.computeIfAbsent(row.getLong(2), job -> new ArrayList<>())
                                    .add(row.getLong(1));
                        });
        byJob.forEach((job, ids) -> {
            List<Long> sorted = List.copyOf(new TreeSet<>(ids));
            Optional<Boolean> decoupled = Optional.ofNullable(relations.get(job))
                    .flatMap(sink -> sink.facts.build().decoupled());
            sorted.forEach(id -> fragments.computeIfPresent(
                    id,
                    (same, facts) ->
                            decoupled.map(facts::withDecoupling).orElse(facts).withJobFragments(sorted)));
        });
    }

    private static FragmentFacts fragment(ResultSet row) throws SQLException {
        int max = row.getInt(4);
        FragmentFacts facts = FragmentFacts.withMaxParallelism(max > 0 ? max : Server.LARGEST_MAX_PARALLELISM);
        String flags = row.getString(3);
        if (flags != null) {
            facts = facts.withFlags(Stream.of(flags.split("\\W+"))
                    .filter(flag -> !flag.isEmpty())
                    .collect(toSet()));
        }
        // A singleton and an override show in the place of a group, so they tell nothing of it.
        String policy = String.valueOf(row.getString(5));
        if (policy.startsWith("upstream_fragment")) {
            return facts.scaledWith(NUMBER.matcher(policy)
                    .results()
                    .map(id -> Long.valueOf(id.group()))
                    .toList());
        }
        return policy.startsWith("inherit") ? facts.scaledWith(List.of()) : facts;
    }

    /** Takes a row about a sink. */
    private interface SinkReader {
        void read(ClusterObject sink, ResultSet row) throws SQLException;
    }

    private Queries.RowReader ofSink(SinkReader reader) {
        return row -> {
            ClusterObject sink = relations.get(row.getLong(1));
            if (sink != null && sink.kind == RelationKind.SINK) {
                reader.read(sink, row);
            }
        };
    }

    /** Returns the object of a row that begins with an id, a schema's id and a name. It is kept if it has a user's schema. */
    private ClusterObject add(Map<Long, ClusterObject> objects, ResultSet row, @Nullable RelationKind kind)
            throws SQLException {
        Optional<QualifiedName> name = name(row);
        return name.isEmpty()
                ? new ClusterObject(QualifiedName.of(row.getString(3)), kind)
                : objects.computeIfAbsent(row.getLong(1), id -> new ClusterObject(name.get(), kind));
    }

    private Optional<QualifiedName> name(ResultSet row) throws SQLException {
        String schema = schemas.get(row.getLong(2));
        return schema == null || Server.SYSTEM_SCHEMAS.contains(schema)
                ? Optional.empty()
                : Optional.of(QualifiedName.of(schema, row.getString(3)));
    }
}
