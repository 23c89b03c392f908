package dev.rwalter.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.ddl.SnapshotSyntax;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.Lexical;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Writes a cluster as the statements that would give a script the same knowledge. No id or time is in them. */
final class SnapshotWriter {
    /** Stands wherever a value, a key or a relation is left out. The DDL reader takes any call for something unknown. */
    private static final String UNKNOWN = "unknown()";

    private static final Comparator<ClusterObject> BY_NAME = Comparator.<ClusterObject, String>comparing(
                    each -> each.name.schema().orElseThrow())
            .thenComparing(each -> each.name.last().text());

    private final Cluster cluster;
    private final StringBuilder sql = new StringBuilder();
    private final Map<String, String> session = new HashMap<>();

    private SnapshotWriter(Cluster cluster) {
        this.cluster = cluster;
    }

    static String write(Cluster cluster) {
        SnapshotWriter writer = new SnapshotWriter(cluster);
        writer.sql.append(new SnapshotHeader(cluster.isSuperuser(), cluster.hasAllSecrets, true).text(cluster.release));
        writer.writeNames();
        writer.writeRelations();
        writer.writeDefaults();
        return writer.sql.toString();
    }

    private void writeNames() {
        new TreeMap<>(cluster.usersByName)
                .forEach((name, user) -> line("CREATE USER " + quote(name) + (user.isAdmin() ? " WITH ADMIN" : "")));
        Server.BUILT_IN_USERS.stream()
                .filter(user -> !cluster.usersByName.containsKey(user))
                .sorted()
                .forEach(user -> line("DROP USER IF EXISTS " + quote(user)));
        cluster.schemaNames.stream()
                .filter(schema -> !Server.SYSTEM_SCHEMAS.contains(schema) && !schema.equals(Server.DEFAULT_SCHEMA))
                .sorted()
                .forEach(schema -> line("CREATE SCHEMA " + quote(schema)));
        if (!cluster.schemaNames.contains(Server.DEFAULT_SCHEMA)) {
            line("DROP SCHEMA " + quote(Server.DEFAULT_SCHEMA));
        }
        cluster.secrets.values().stream()
                .map(SnapshotWriter::quote)
                .sorted()
                .forEach(name -> line("CREATE SECRET " + name));
        cluster.connections.values().stream()
                .sorted(BY_NAME)
                .forEach(each -> line("CREATE CONNECTION " + quote(each.name) + with(options(each))));
    }

    /** Each relation follows those that it reads. Sinks come last, and keep a name that another relation has too. */
    private void writeRelations() {
        List<ClusterObject> all =
                cluster.relations.values().stream().sorted(BY_NAME).toList();
        List<ClusterObject> sinks = all.stream().filter(ClusterObject::isSink).toList();
        Set<QualifiedName> sinkNames = sinks.stream().map(each -> each.name).collect(toSet());
        Set<ClusterObject> seen = new HashSet<>(sinks);
        Deque<ClusterObject> open = new ArrayDeque<>();
        for (ClusterObject first : all) {
            if (seen.add(first)) {
                open.push(first);
            }
            while (!open.isEmpty()) {
                Optional<ClusterObject> upstream = open.element().upstreams.stream()
                        .filter(each -> !seen.contains(each))
                        .min(BY_NAME);
                if (upstream.isPresent()) {
                    seen.add(upstream.get());
                    open.push(upstream.get());
                } else if (sinkNames.contains(open.element().name)) {
                    open.pop();
                } else {
                    writeRelation(open.pop());
                }
            }
        }
        sinks.forEach(this::writeSink);
    }

    private void writeRelation(ClusterObject relation) {
        RelationKind kind = requireNonNull(relation.kind);
        Optional<String> first = relation.upstreams.stream().min(BY_NAME).map(each -> quote(each.name));
        String name = quote(relation.name);
        line("CREATE " + kind.toString().toUpperCase(Locale.ROOT) + " "
                + switch (kind) {
                    case INDEX ->
                        quote(relation.name.last().text()) + " ON "
                                + first.orElse(quote(relation.name.schema().orElseThrow()) + "." + UNKNOWN);
                    case TABLE ->
                        name + " ()" + with(connections(relation))
                                + first.map(source -> " FROM " + source).orElse("");
                    case SOURCE -> name + with(connections(relation));
                    default -> name + reads(relation);
                });
    }

    private void writeSink(ClusterObject sink) {
        SinkFacts facts = sink.facts.build();
        set(Server.SINK_DECOUPLE, facts.decoupled().map(String::valueOf).orElse(UNKNOWN));
        int max = facts.maxParallelism().orElse(0);
        set(Server.MAX_PARALLELISM, max > 1 ? Integer.toString(max) : UNKNOWN);
        List<String> options = options(sink);
        if (sink.connection != null) {
            options.add(0, "connection = " + quote(sink.connection.name));
        }
        if (sink.target == null) {
            options.add(
                    0,
                    "connector = "
                            + facts.connector().map(SnapshotWriter::literal).orElse(UNKNOWN));
        }
        if (facts.lacksBackfill()) {
            options.add(SnapshotSyntax.NO_BACKFILL.toSql());
        }
        if (!sink.hasAllKeys) {
            options.add(UNKNOWN);
        }
        String into = sink.target == null ? "" : " INTO " + quote(sink.target.name);
        List<String> others = connections(sink);
        String encode = others.isEmpty() ? "" : " ENCODE unknown (" + String.join(", ", others) + ")";
        line("CREATE SINK " + quote(sink.name) + into + reads(sink) + with(options) + encode);
        facts.owner().ifPresent(owner -> line("ALTER SINK " + quote(sink.name) + " OWNER TO " + quote(owner)));
    }

    /** The settings in force at the end are those with which each session starts. */
    private void writeDefaults() {
        set(SnapshotSyntax.USER, literal(cluster.user));
        set(Server.SINK_DECOUPLE, "DEFAULT");
        set(Server.MAX_PARALLELISM, "DEFAULT");
        new TreeMap<>(cluster.settings).forEach((name, value) -> {
            if (!name.equals(Server.DATABASE)) {
                set(name, literal(value));
            }
        });
    }

    /** Returns an entry for each connection that a relation uses, but for the one that gives a sink its keys. */
    private List<String> connections(ClusterObject relation) {
        List<String> entries = relation.connections.stream()
                .filter(each -> !each.equals(relation.connection))
                .sorted(BY_NAME)
                .map(each -> "connection = " + quote(each.name))
                .collect(toCollection(ArrayList::new));
        if (!relation.hasAllConnections && !cluster.connections.isEmpty()) {
            entries.add("connection = " + UNKNOWN);
        }
        return entries;
    }

    private static String reads(ClusterObject relation) {
        List<String> names = new ArrayList<>(relation.upstreams.stream()
                .map(each -> quote(each.name))
                .sorted()
                .distinct()
                .toList());
        if (!relation.hasAllUpstreams) {
            names.add(UNKNOWN);
        }
        boolean takesFrom = names.size() == 1 && (relation.isSink() || relation.kind == RelationKind.SUBSCRIPTION);
        return (takesFrom ? "" : " AS SELECT") + (names.isEmpty() ? "" : " FROM " + String.join(", ", names));
    }

    private static List<String> options(ClusterObject object) {
        Map<String, String> entries = new TreeMap<>();
        object.values.forEach((key, value) -> entries.put(key, literal(value)));
        object.unknownKeys.forEach(key -> entries.put(key, UNKNOWN));
        object.secretKeys.forEach(key -> entries.put(key, "SECRET " + UNKNOWN));
        entries.keySet().removeAll(Set.of("connector", "connection", ""));
        List<String> options = new ArrayList<>();
        entries.forEach((key, value) -> options.add(new OptionKey(key).toSql() + " = " + value));
        return options;
    }

    private static String with(List<String> options) {
        return options.isEmpty() ? "" : " WITH (\n  " + String.join(",\n  ", options) + "\n)";
    }

    private void set(String name, String value) {
        if (!value.equals(session.put(name, value))) {
            line("SET " + name + " = " + value);
        }
    }

    private void line(String statement) {
        sql.append(statement).append(";\n");
    }

    private static String literal(String text) {
        return Lexical.quote('\'', text);
    }

    /** Always in quotes, since CREATE has reserved words. */
    private static String quote(String name) {
        return Lexical.quote('"', name);
    }

    private static String quote(QualifiedName name) {
        return name.parts().stream().map(part -> quote(part.text())).collect(joining("."));
    }
}
