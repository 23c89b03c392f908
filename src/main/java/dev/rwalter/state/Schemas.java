package dev.rwalter.state;

import static java.util.Objects.requireNonNullElse;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Renames;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fact;
import dev.rwalter.state.names.Fate;
import dev.rwalter.state.names.Name;
import dev.rwalter.text.Placeholder;
import java.util.Optional;

/** Which schemas exist, and what they are called now. Objects refer to their schema by an id, which a rename keeps. */
final class Schemas {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Renames<String> renames;

    Schemas(UndoLog log, Namespaces namespaces) {
        this.log = log;
        this.namespaces = namespaces;
        renames = new Renames<>(log, namespaces::newAmbiguousSchema);
    }

    /** Returns the id of the schema that has a name now, or that would have it if it existed. */
    String idOf(String name) {
        return renames.idOf(name);
    }

    String nameOf(String id) {
        return renames.nameOf(id);
    }

    /** Returns the name by which a statement would now refer to an object. */
    QualifiedName qualified(Name name) {
        return QualifiedName.of(nameOf(name.schema()), name.text());
    }

    Entry<Fact<String>> entry(String name) {
        return namespaces.schemas.get(Name.global(name));
    }

    /** Whether a statement can use a schema. One that was never seen is assumed to exist. */
    Answer exists(String name) {
        return entry(name).refusesUse().not();
    }

    Optional<String> ownerIdOf(String name) {
        Entry<Fact<String>> entry = entry(name);
        return Optional.ofNullable(entry.meansKnownObject().isCertain() ? entry.object() : null)
                .map(Fact::fact);
    }

    void create(String name) {
        Entry<Fact<String>> entry = entry(name);
        if (!entry.isCertainlyOccupied()) {
            log.when(entry.refusesUse(), () -> namespaces.empty(idOf(name)));
            namespaces.schemas.create(Name.global(name), Fact.unknown());
        }
    }

    /** Frees a schema's name and all the names in it. */
    void remove(String name) {
        namespaces.empty(idOf(name));
        namespaces.schemas.drop(Name.global(name));
    }

    void rename(String name, String newName) {
        Answer succeeds = exists(name).and(entry(newName).isOccupied().not());
        log.when(Server.SYSTEM_SCHEMAS.contains(name) ? Answer.NO : succeeds, () -> {
            Fact<String> owner = requireNonNullElse(entry(name).object(), Fact.unknown());
            renames.exchange(name, newName);
            namespaces.schemas.free(Name.global(name), new Fate(Name.global(newName)));
            namespaces.schemas.create(Name.global(newName), owner);
            if (Placeholder.isIn(name) || Placeholder.isIn(newName)) {
                namespaces.markDatabase(Change.REPLACED);
            }
        });
    }

    void forgetOwner(String name) {
        namespaces.schemas.changes().markInEverySchema(Change.ALTERED, name);
    }
}
