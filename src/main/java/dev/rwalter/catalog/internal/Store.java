package dev.rwalter.catalog.internal;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The objects of one database, by their exact names. Immutable, so that any number of sessions can share it. */
public final class Store {
    /**
     * A user.
     *
     * @param isSuperuser null if it is not known
     */
    public record User(boolean isAdmin, @Nullable Boolean isSuperuser) {}

    /** A name that is taken in a schema. Only a sink has facts. */
    record Relation(RelationKind kind, @Nullable SinkFacts sink) {}

    final Map<String, Map<String, Relation>> schemas = new HashMap<>();
    final Map<String, String> schemaOwners;
    final Map<String, User> users;
    final Map<Long, FragmentFacts> fragments;
    final Map<QualifiedName, String> secrets;
    final Map<QualifiedName, ConnectionFacts> connections;
    final Map<QualifiedName, List<QualifiedName>> upstreams;
    final Map<QualifiedName, List<QualifiedName>> connectionsOf;

    final Map<ObjectKind, List<QualifiedName>> names = new EnumMap<>(ObjectKind.class);
    final List<Long> fragmentIds;
    final Set<ObjectKind> completeKinds;
    final boolean hasAllFragments;
    final Coverage coverage;

    private Store(Builder builder) {
        builder.schemas.forEach((name, relations) -> schemas.put(name, new HashMap<>(relations)));
        schemaOwners = new HashMap<>(builder.schemaOwners);
        users = new HashMap<>(builder.users);
        fragments = new HashMap<>(builder.fragments);
        secrets = new HashMap<>(builder.secrets);
        connections = new HashMap<>(builder.connections);
        upstreams = new HashMap<>(builder.upstreams);
        connectionsOf = new HashMap<>(builder.connectionsOf);
        completeKinds = Set.copyOf(builder.completeKinds);
        hasAllFragments = builder.hasAllFragments;
        coverage = builder.coverage;

        fragmentIds = List.copyOf(new TreeSet<>(fragments.keySet()));
        List<QualifiedName> sinks = new ArrayList<>();
        List<QualifiedName> others = new ArrayList<>();
        schemas.forEach((schema, relations) -> relations.forEach(
                (name, relation) -> (relation.sink() == null ? others : sinks).add(QualifiedName.of(schema, name))));
        names.put(ObjectKind.SINK, List.copyOf(sinks));
        names.put(ObjectKind.RELATION, List.copyOf(others));
        names.put(
                ObjectKind.SCHEMA,
                schemas.keySet().stream().map(QualifiedName::of).toList());
        names.put(
                ObjectKind.USER, users.keySet().stream().map(QualifiedName::of).toList());
        names.put(ObjectKind.CONNECTION, List.copyOf(connections.keySet()));
        names.put(ObjectKind.SECRET, List.copyOf(secrets.keySet()));
    }

    /** Gathers the objects. Each {@link QualifiedName} in it has a schema, and no database. Not thread-safe. */
    public static final class Builder {
        public final Map<String, String> schemaOwners = new HashMap<>();
        public final Map<String, User> users = new HashMap<>();
        public final Map<Long, FragmentFacts> fragments = new HashMap<>();
        public final Map<QualifiedName, String> secrets = new HashMap<>();
        public final Map<QualifiedName, ConnectionFacts> connections = new HashMap<>();
        public final Map<QualifiedName, List<QualifiedName>> upstreams = new HashMap<>();
        public final Map<QualifiedName, List<QualifiedName>> connectionsOf = new HashMap<>();

        /** The kinds of which an object that was not added does not exist. */
        public final Set<ObjectKind> completeKinds = EnumSet.noneOf(ObjectKind.class);

        public boolean hasAllFragments;
        public Coverage coverage = Coverage.SOME;

        private final Map<String, Map<String, Relation>> schemas = new HashMap<>();

        public void addSchema(String name) {
            relationsIn(name);
        }

        /** Adds a relation, and its schema. {@code sink} is null unless it is a sink. */
        public void addRelation(QualifiedName name, RelationKind kind, @Nullable SinkFacts sink) {
            String schema = name.schema().orElseThrow();
            SinkFacts placed =
                    sink == null ? null : sink.toBuilder().schema(schema).build();
            relationsIn(schema).put(name.last().text(), new Relation(kind, placed));
        }

        public Store build() {
            return new Store(this);
        }

        private Map<String, Relation> relationsIn(String schema) {
            return schemas.computeIfAbsent(schema, unused -> new HashMap<>());
        }
    }
}
