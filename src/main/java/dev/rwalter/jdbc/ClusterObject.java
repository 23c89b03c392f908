package dev.rwalter.jdbc;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A relation or a connection, with what the catalog tables say of it. Changed only while the cluster is read. */
final class ClusterObject {
    final QualifiedName name;

    /** Null for a connection. */
    final @Nullable RelationKind kind;

    final List<ClusterObject> upstreams = new ArrayList<>(1);
    boolean hasAllUpstreams;

    /** The connections that a relation uses, such as one for Kafka and one for a schema registry. */
    final Set<ClusterObject> connections = new LinkedHashSet<>(0);

    boolean hasAllConnections;

    final Map<String, String> values = new TreeMap<>();
    final Set<String> secretKeys = new TreeSet<>();
    final Set<String> unknownKeys = new TreeSet<>();
    boolean hasAllKeys;

    // Only sinks have these.
    final SinkFacts.Builder facts = SinkFacts.builder();

    /** The connection that gives a sink some of its keys. */
    @Nullable
    ClusterObject connection;

    @Nullable
    ClusterObject target;

    private @Nullable ConnectionFacts connectionFacts;

    ClusterObject(QualifiedName name, @Nullable RelationKind kind) {
        this.name = name;
        this.kind = kind;
    }

    boolean isSink() {
        return kind == RelationKind.SINK;
    }

    void addKey(String key, boolean isSecret, @Nullable String value) {
        if (isSecret) {
            secretKeys.add(key);
        } else if (value == null) {
            unknownKeys.add(key);
        } else {
            values.put(key, value);
        }
    }

    /** Made once, after the cluster is read, so that all its sinks share one set of keys. */
    ConnectionFacts toConnection() {
        if (connectionFacts == null) {
            Set<String> keys = new HashSet<>(values.keySet());
            keys.addAll(secretKeys);
            keys.addAll(unknownKeys);
            connectionFacts = new ConnectionFacts(keys, values, secretKeys);
        }
        return connectionFacts;
    }

    /** A sink also has the keys of its connection. */
    SinkFacts toSink() {
        Map<String, String> allValues = new HashMap<>(values);
        Set<String> allSecrets = new HashSet<>(secretKeys);
        if (connection != null) {
            allValues.putAll(connection.values);
            allSecrets.addAll(connection.secretKeys);
        }
        return facts.build().toBuilder()
                .properties(allValues)
                .secretKeys(allSecrets)
                .unknownKeys(unknownKeys)
                .connectionKeys(
                        connection == null
                                ? Set.of()
                                : connection.toConnection().keys())
                .allKeys(hasAllKeys)
                .build();
    }
}
