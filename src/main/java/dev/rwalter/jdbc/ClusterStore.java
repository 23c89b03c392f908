package dev.rwalter.jdbc;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.internal.Store;
import java.util.Collection;
import java.util.List;

/** Turns the rows of a cluster, which refer to each other by id, into objects that are found by name. */
final class ClusterStore {
    private ClusterStore() {}

    static Store of(Cluster cluster) {
        Store.Builder store = new Store.Builder();
        cluster.schemaNames.forEach(store::addSchema);
        store.schemaOwners.putAll(cluster.schemaOwners);
        store.users.putAll(cluster.usersByName);
        store.fragments.putAll(cluster.fragments);
        cluster.secrets
                .values()
                .forEach(name -> store.secrets.put(name, name.last().text()));
        cluster.connections.values().forEach(each -> store.connections.put(each.name, each.toConnection()));
        // A rename or a swap can give a sink the name of another relation. The sink then counts, so it is added last.
        cluster.relations.values().stream().filter(each -> !each.isSink()).forEach(each -> add(each, store));
        cluster.relations.values().stream().filter(ClusterObject::isSink).forEach(each -> add(each, store));

        // Every user sees all schemas, users and fragments.
        // A connection without keys is not read, so no connection counts as missing.
        store.completeKinds.addAll(List.of(ObjectKind.SCHEMA, ObjectKind.USER));
        store.hasAllFragments = cluster.hasAllFragments;
        store.coverage = cluster.isSuperuser() ? Coverage.ALL : Coverage.VISIBLE;
        if (cluster.isSuperuser()) {
            store.completeKinds.addAll(List.of(ObjectKind.SINK, ObjectKind.RELATION));
        }
        if (cluster.hasAllSecrets) {
            store.completeKinds.add(ObjectKind.SECRET);
        }
        return store.build();
    }

    private static void add(ClusterObject relation, Store.Builder store) {
        store.addRelation(relation.name, requireNonNull(relation.kind), relation.isSink() ? relation.toSink() : null);
        store.upstreams.compute(
                relation.name, (name, old) -> relation.hasAllUpstreams ? namesOf(relation.upstreams) : null);
        store.connectionsOf.compute(
                relation.name, (name, old) -> relation.hasAllConnections ? namesOf(relation.connections) : null);
    }

    private static List<QualifiedName> namesOf(Collection<ClusterObject> objects) {
        return objects.stream().map(each -> each.name).toList();
    }
}
