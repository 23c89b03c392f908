package dev.rwalter.state;

import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.Ddl.IfExists;
import dev.rwalter.state.Resolver.OnPath;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Entry;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells when a script creates a relation that the cluster or its snapshot has, which suggests that the script has run. */
final class ClusterRelations {
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Dependencies dependencies;
    private final boolean isCatalogEmpty;

    /** The ids of the relations of a snapshot. */
    private final Cell<Set<Place>> inSnapshot;

    ClusterRelations(
            UndoLog log, Namespaces namespaces, Resolver resolver, Dependencies dependencies, boolean isCatalogEmpty) {
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.dependencies = dependencies;
        this.isCatalogEmpty = isCatalogEmpty;
        inSnapshot = log.cell(Set.of(), (first, second) -> first.isEmpty() ? second : first);
    }

    /** Call at the end of a snapshot, which says whether it could see all the relations. */
    void endSnapshot(boolean hasAll) {
        inSnapshot.set(Stream.concat(
                        namespaces.sinks.namesSet().map(name -> new Place(name.schema(), name.text(), true)),
                        namespaces.otherRelations.namesSet().map(name -> new Place(name.schema(), name.text(), false)))
                .collect(toSet()));
        if (!hasAll) {
            namespaces.markRelations(Change.MAY_EXIST);
        }
    }

    /** Returns the name that a plain CREATE would give, if the cluster or its snapshot has a relation there; else null. */
    @Nullable
    QualifiedName createdAgainBy(Ddl ddl) {
        if (ddl instanceof Ddl.CreateSink sink && sink.ifExists() == IfExists.FAIL) {
            return has(sink.name(), true) ? sink.name() : null;
        }
        return ddl instanceof Ddl.CreateRelation create && !create.ifNotExists() && has(create.name(), false)
                ? create.name()
                : null;
    }

    private boolean has(QualifiedName name, boolean isSink) {
        List<OnPath> path = isCatalogEmpty && inSnapshot.get().isEmpty() ? List.of() : resolver.pathToCreate(name);
        if (path.isEmpty()) {
            return false;
        }
        Place place = new Place(path.get(0).schema(), name.last().text(), isSink);
        Entry<Relation> entry = namespaces.entry(place);
        return entry.meansKnownObject().isCertain()
                && !entry.isOccupiedInSomeCases()
                && (entry.isInCatalog().isPossible() || inSnapshot.get().contains(dependencies.idOf(place)));
    }
}
