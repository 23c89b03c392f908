package dev.rwalter.state;

import static java.util.stream.Collectors.groupingBy;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.engine.internal.Server;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers the questions for which a catalog would have to list all its names. The first question of each kind builds an index.
 * Thread-safe, since a catalog from {@code catalogAfter} keeps one for all its callers. A race only builds an index twice.
 */
public final class CatalogIndex {
    private final Catalog catalog;
    private final Map<ObjectKind, Map<String, List<String>>> schemasByName = new ConcurrentHashMap<>();
    private volatile @Nullable SinkNames sinkNames;
    private volatile @Nullable Map<Dependencies.Key, List<Place>> dependents;

    CatalogIndex(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the index that a catalog keeps, or else a new one. */
    public static CatalogIndex of(Catalog catalog) {
        Catalog own = catalog instanceof CachingCatalog cache ? cache.catalog : catalog;
        return own instanceof StateCatalog after && after.batch != null
                ? after.batch.index()
                : new CatalogIndex(catalog);
    }

    /**
     * Returns the schemas in which the catalog may have an object of this name. It may answer for a name that it does not list,
     * so the default schema always counts.
     */
    public Stream<String> schemasWith(ObjectKind kind, String name) {
        Map<String, List<String>> index = schemasByName.get(kind);
        if (index == null) {
            index = catalog.names(kind).stream()
                    .collect(groupingBy(
                            each -> each.last().text(),
                            Collectors.mapping(BaseCatalog::schemaOf, Collectors.toList())));
            schemasByName.put(kind, index);
        }
        return Stream.concat(index.getOrDefault(name, List.of()).stream(), Stream.of(Server.DEFAULT_SCHEMA));
    }

    /** Returns the names of the listed sinks. Nothing may be added to them. */
    public SinkNames sinkNames() {
        SinkNames names = sinkNames;
        if (names == null) {
            names = SinkNames.of(catalog.names(ObjectKind.SINK));
            sinkNames = names;
        }
        return names;
    }

    /** Returns the listed relations that belong under a key. {@code build} finds them for all keys. */
    List<Place> dependentsOf(Dependencies.Key key, Supplier<Map<Dependencies.Key, List<Place>>> build) {
        Map<Dependencies.Key, List<Place>> all = dependents;
        if (all == null) {
            all = build.get();
            dependents = all;
        }
        return all.getOrDefault(key, List.of());
    }
}
