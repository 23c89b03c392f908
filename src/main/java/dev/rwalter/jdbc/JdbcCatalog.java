package dev.rwalter.jdbc;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Server;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One database of a running cluster, as one user saw it at one time. Immutable and thread-safe.
 *
 * <p>Of a sink's properties it has all the keys, and the values that built-in rules compare: numbers, booleans and
 * choices. It never fetches a password. For a user who is no superuser, a relation, connection or secret that is not
 * visible is unknown, not missing.
 */
public final class JdbcCatalog implements Catalog {
    private final Cluster cluster;

    /** Answers for schemas, users and fragments, which every user sees. */
    private final Catalog complete;

    private final Catalog visible;

    private JdbcCatalog(Cluster cluster) {
        this.cluster = cluster;
        InMemoryCatalog.Builder builder =
                InMemoryCatalog.builder().searchPath(cluster.searchPath().toArray(String[]::new));
        cluster.settings.forEach(builder::setting);
        cluster.schemas.values().forEach(builder::schema);
        cluster.users.values().forEach(builder::user);
        cluster.secrets.values().forEach(builder::secret);
        cluster.fragments.forEach(builder::fragment);
        cluster.connections.values().forEach(each -> builder.connection(each.name, each.toConnection()));
        // A rename or a swap can give a sink the name of another relation, and the sink then counts.
        cluster.relations.values().stream()
                .sorted(Comparator.comparing(each -> each.kind == RelationKind.SINK))
                .forEach(each -> add(each, builder));
        visible = cluster.isSuperuser ? builder.complete().build() : builder.build();
        complete = cluster.isSuperuser ? visible : builder.complete().build();
    }

    /**
     * Reads the catalog, in thirteen SELECTs at most. It changes no setting of the connection, and does not commit or close
     * it. A fact that the server's release does not show is unknown. Timeouts are those of the connection.
     *
     * @throws SQLException if the connection fails, or the server is not RisingWave 2.0 or later
     */
    public static JdbcCatalog load(Connection connection) throws SQLException {
        return new JdbcCatalog(Cluster.read(new Queries(connection)));
    }

    /** Returns the server's release, to use as a validator's target. */
    public Release release() {
        return cluster.release;
    }

    /**
     * Returns SQL that gives a linter the same knowledge as a context file, fragments aside. Its order is stable, and it
     * holds no password, host or query.
     */
    public String snapshot() {
        return SnapshotWriter.write(cluster);
    }

    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        return visible.sink(name);
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        return visible.relation(name);
    }

    @Override
    public Lookup<String> schema(String name) {
        boolean isGone = name.equals(Server.DEFAULT_SCHEMA) && !cluster.schemas.containsValue(name);
        return isGone ? Lookup.missing() : complete.schema(name);
    }

    @Override
    public Lookup<String> user(String name) {
        boolean isGone = Server.BUILT_IN_USERS.contains(name) && !cluster.users.containsValue(name);
        return isGone ? Lookup.missing() : complete.user(name);
    }

    @Override
    public boolean isAdmin(String user) {
        return cluster.admins.contains(user);
    }

    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        return cluster.hasAllFragments ? complete.fragment(id) : Lookup.unknown();
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        Lookup<String> secret = visible.secret(name);
        return cluster.hasAllSecrets && secret.value().isEmpty() ? Lookup.missing() : secret;
    }

    /** A connection without keys is not listed, so none is known to be missing. */
    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return visible.connection(name).value().map(Lookup::found).orElse(Lookup.unknown());
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName relation) {
        return visible.upstreams(relation);
    }

    @Override
    public Optional<String> setting(String name) {
        return visible.setting(name);
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        Collection<String> own = kind == ObjectKind.USER ? cluster.users.values() : cluster.schemas.values();
        return kind == ObjectKind.USER || kind == ObjectKind.SCHEMA
                ? own.stream().map(QualifiedName::of).toList()
                : visible.names(kind);
    }

    @Override
    public Coverage coverage() {
        return cluster.isSuperuser ? Coverage.ALL : Coverage.VISIBLE;
    }

    private static void add(ClusterObject relation, InMemoryCatalog.Builder catalog) {
        if (relation.kind == RelationKind.SINK) {
            catalog.sink(relation.name, relation.toSink());
        } else {
            catalog.relation(relation.name, requireNonNull(relation.kind));
        }
        if (relation.hasAllUpstreams) {
            catalog.upstreams(
                    relation.name,
                    relation.upstreams.stream().map(each -> each.name).toList());
        }
    }
}
