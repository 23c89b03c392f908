package dev.rwalter.state;

import static java.util.stream.Collectors.toSet;

import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Resolver.OnPath;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Works out where a sink is sought if the user's catalog does not tell its search_path.
 *
 * <p>Such a catalog can still be asked for {@code feed}, and may answer with a sink in {@code sales}. That settles what
 * {@code feed} meant before the first statement. But after {@code CREATE SINK archive.feed}, the name may mean either
 * sink, since it is not known whether {@code archive} is on the path, or where.
 */
final class InferredPath {
    private final Namespace<Relation> sinks;
    private final BaseCatalog base;

    /** The ids of the schemas that are on the path, as a statement has shown by finding a sink there without naming the schema. */
    private final Cell<Set<String>> onPath;

    InferredPath(UndoLog log, Namespace<Relation> sinks, BaseCatalog base) {
        this.sinks = sinks;
        this.base = base;
        onPath = log.cell(
                Set.of(),
                (first, second) -> first.stream().filter(second::contains).collect(toSet()));
    }

    void noteOnPath(String schema) {
        onPath.set(Resolver.union(onPath.get(), Set.of(schema)));
    }

    /**
     * Returns the schemas in which to seek a sink, in order.
     *
     * @param forNewObjects the schemas into which a CREATE without a schema is assumed to go
     */
    List<OnPath> schemasFor(String name, List<OnPath> forNewObjects) {
        Lookup<SinkFacts> answer = base.sinkOnPath(name);
        // The catalog describes the time before any rename, so its names of schemas are their ids.
        String catalogsSchema = answer.value()
                .map(facts -> facts.schema().orElse(Server.DEFAULT_SCHEMA))
                .orElse(null);

        // First come the schemas in which a statement has changed this name. A search stops at the
        // first certain find, so those that may not be on the path must be ahead of the others.
        List<OnPath> path = new ArrayList<>();
        Stream.concat(sinks.schemasWith(name), forNewObjects.stream().map(OnPath::schema))
                .distinct()
                .filter(schema -> !schema.equals(catalogsSchema) && sinks.wasSet(new Name(schema, name)))
                .forEach(schema -> {
                    boolean isOnPath = onPath.get().contains(schema)
                            || forNewObjects.contains(new OnPath(schema, /* isCertain= */ true));
                    // If the catalog found a sink, its schema may be ahead of this one on the real path.
                    path.add(new OnPath(schema, isOnPath && catalogsSchema == null));
                });
        path.sort(Comparator.comparing(OnPath::isCertain));

        if (catalogsSchema != null) {
            path.add(new OnPath(catalogsSchema, /* isCertain= */ true));
        }
        // Unless the catalog rules it out, there may also be a sink that it does not know.
        if (!answer.isMissing()) {
            forNewObjects.stream()
                    .filter(each -> !Placeholder.isIn(each.schema()) && !path.contains(each))
                    .forEach(path::add);
        }
        return path;
    }
}
