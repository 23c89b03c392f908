package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import java.util.ArrayList;
import java.util.List;

/**
 * The names that become unknown when the present file ends. They are those of a statement that fails because of what an earlier
 * file did to a name. That error is reported once. Its cause may have been removed by hand, so later files
 * assume nothing about those names.
 */
final class NamesToForget {
    /** {@code isLive} is false again if the statement stood in a rollback. */
    private record Pending(Namespace<?> namespace, Name name, Cell<Boolean> isLive) {}

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Schemas schemas;
    private final List<Pending> toForget = new ArrayList<>();

    NamesToForget(UndoLog log, Namespaces namespaces, Resolver resolver, Schemas schemas) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.schemas = schemas;
    }

    /** Adds a name in every schema in which a statement would now seek it. */
    void add(ObjectKind kind, QualifiedName name) {
        String last = name.last().text();
        if (kind == ObjectKind.USER || kind == ObjectKind.SCHEMA) {
            add(namespaces.of(kind), Name.global(last));
            return;
        }
        // The statement may fail for the schema, and not for the sink.
        name.schema()
                .filter(schema -> !schemas.exists(schema).isPossible())
                .ifPresent(missing -> add(namespaces.schemas, Name.global(missing)));
        List<String> path = name.schema()
                .map(schema -> List.of(schemas.idOf(schema)))
                .orElseGet(() -> resolver.pathToFind(name, kind).stream()
                        .map(Resolver.OnPath::schema)
                        .toList());
        for (String schema : path) {
            Name each = new Name(schema, last);
            add(namespaces.of(kind), each);
            // Or it may fail because a table has the name.
            if (kind == ObjectKind.SINK
                    && namespaces.otherRelations.get(each).isOccupied().isPossible()) {
                add(namespaces.otherRelations, each);
            }
        }
    }

    void endFile() {
        toForget.stream()
                .filter(each -> each.isLive().get())
                .forEach(each -> each.namespace().forget(each.name()));
        toForget.clear();
    }

    private void add(Namespace<?> namespace, Name name) {
        Cell<Boolean> isLive = log.setByAnyArm();
        isLive.set(true);
        toForget.add(new Pending(namespace, name, isLive));
    }
}
