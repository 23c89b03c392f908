package dev.rwalter.state;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.Flags;
import dev.rwalter.state.log.Renames;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fact;
import dev.rwalter.state.names.Fate;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.Optional;

/** Which users exist, and which of them are admins or superusers. */
final class Users {
    private final UndoLog log;
    private final Namespace<Fact<Boolean>> names;
    private final Catalog catalog;
    private final Renames<String> renames;
    private final Flags<String> mayBeAltered;
    private final Cell<Boolean> mayAllBeAltered;

    Users(UndoLog log, Namespace<Fact<Boolean>> names, Catalog catalog) {
        this.log = log;
        this.names = names;
        this.catalog = catalog;
        renames = new Renames<>(log, Placeholder::fresh);
        mayBeAltered = new Flags<>(log::setByAnyArm);
        mayAllBeAltered = log.setByAnyArm();
    }

    /** Returns the id by which a sink refers to its owner, so that a renamed user keeps their sinks. */
    String idOf(String name) {
        return renames.idOf(name);
    }

    String nameOf(String id) {
        return renames.nameOf(id);
    }

    /** Whether a statement can use a user. One that was never seen is assumed to exist. */
    Answer exists(String name) {
        return entry(name).refusesUse().not();
    }

    Answer isAdmin(String name) {
        Entry<Fact<Boolean>> user = entry(name);
        Fact<Boolean> fact = user.object();
        Boolean isAdmin = fact == null ? Boolean.FALSE : fact.fact();
        return user.meansKnownObject().and(isAdmin == null ? Answer.MAYBE : Answer.of(isAdmin));
    }

    /** Only the user's catalog tells who is a superuser, and only until a statement alters that user. */
    Optional<Boolean> isSuperuser(String name) {
        boolean isUnchanged =
                entry(name).isInCatalog().isCertain() && !mayBeAltered.get(name) && !mayAllBeAltered.get();
        return isUnchanged ? catalog.isSuperuser(name) : Optional.empty();
    }

    void alter(String name) {
        if (Placeholder.isIn(name)) {
            mayAllBeAltered.set(true);
        } else {
            mayBeAltered.set(name, true);
        }
    }

    void create(String name, boolean isAdmin) {
        log.when(entry(name).refusesCreate().not(), () -> names.create(Name.global(name), new Fact<>(isAdmin)));
    }

    void setAdmin(String name, boolean isAdmin) {
        alter(name);
        log.when(exists(name), () -> names.create(Name.global(name), new Fact<>(isAdmin)));
    }

    void rename(String name, String newName) {
        log.when(exists(name).and(entry(newName).isOccupied().not()), () -> {
            Answer isAdmin = isAdmin(name);
            renames.exchange(name, newName);
            names.free(Name.global(name), new Fate(Name.global(newName)));
            names.create(
                    Name.global(newName), isAdmin == Answer.MAYBE ? Fact.unknown() : new Fact<>(isAdmin.isCertain()));
        });
    }

    void drop(String name) {
        names.drop(Name.global(name));
    }

    private Entry<Fact<Boolean>> entry(String name) {
        return names.get(Name.global(name));
    }
}
