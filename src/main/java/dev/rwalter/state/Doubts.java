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
 * file did to a name. If that is a mistake, it has been reported once. If something was done by hand in between, the statement
 * did run, and later files must not fail in its wake.
 */
final class Doubts {
    /** {@code holds} is false again if the statement stood in a rollback. */
    private record Doubt(Namespace<?> namespace, Name name, Cell<Boolean> holds) {}

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Schemas schemas;
    private final List<Doubt> doubts = new ArrayList<>();

    Doubts(UndoLog log, Namespaces namespaces, Resolver resolver, Schemas schemas) {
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
            if (kind == ObjectKind.SINK
                    && namespaces.otherRelations.get(each).isOccupied().isPossible()) {
                add(namespaces.otherRelations, each);
            }
        }
    }

    void endFile() {
        doubts.stream()
                .filter(doubt -> doubt.holds().get())
                .forEach(doubt -> doubt.namespace().forget(doubt.name()));
        doubts.clear();
    }

    private void add(Namespace<?> namespace, Name name) {
        Cell<Boolean> holds = log.setByAnyArm();
        holds.set(true);
        doubts.add(new Doubt(namespace, name, holds));
    }
}
