package dev.rwalter.state;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fate;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts into words what became of an object whose name, or whose schema's name, a statement has freed. */
record Fates(Namespaces namespaces, Resolver resolver, Schemas schemas) {

    /** Returns a clause such as "it was renamed to `b`"; nothing if no statement has freed the name. */
    Optional<String> of(ObjectKind kind, QualifiedName name) {
        String last = name.last().text();
        if (kind == ObjectKind.USER || kind == ObjectKind.SCHEMA) {
            return describe("it", namespaces.of(kind), Name.global(last), false);
        }
        return resolver.pathToFind(name, kind).stream()
                .flatMap(step ->
                        describe(
                                "it",
                                namespaces.of(kind),
                                new Name(step.schema(), last),
                                name.schema().isPresent())
                                .stream())
                .findFirst()
                .or(() -> name.schema()
                        .flatMap(schema -> describe("its schema", namespaces.schemas, Name.global(schema), false)));
    }

    private Optional<String> describe(String subject, Namespace<?> namespace, Name name, boolean withSchema) {
        Entry<?> entry = namespace.get(name);
        return entry.isFreed()
                ? Optional.of(subject + " was " + verb(name, entry.fate(), withSchema))
                : Optional.empty();
    }

    private String verb(Name old, @Nullable Fate fate, boolean withSchema) {
        if (fate == null) {
            return "dropped, renamed or moved";
        }
        Name newName = fate.newName();
        if (newName == null) {
            return "dropped";
        }
        boolean isMoved = !newName.schema().equals(old.schema());
        String shown = (isMoved || withSchema ? schemas.qualified(newName) : QualifiedName.of(newName.text())).toSql();
        return (isMoved ? "moved" : "renamed") + (Placeholder.isIn(shown) ? "" : " to " + code(shown));
    }
}
