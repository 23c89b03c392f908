package dev.rwalter.lint.replay;

import dev.rwalter.engine.internal.Server;

/** The users of the cluster, and whether one of them may have a schema of their own. */
final class Users {
    final Doubts doubts;
    final Names<String> names;

    private final Journal.Cell<Boolean> mayOwnSchema;

    Users(Journal journal, boolean complete) {
        doubts = new Doubts(journal, complete);
        names = Names.ofPlainValues(journal, doubts);
        mayOwnSchema = journal.cell(false, Boolean::logicalOr);
        Server.BUILT_IN_USERS.forEach(name -> names.put(name, name));
    }

    /** Call when a user or a schema gets a name. */
    void noteName(String name, Schemas schemas) {
        if (names.remembered(name) != null && schemas.names.remembered(name) != null) {
            mayOwnSchema.set(true);
        }
    }

    /** Whether "$user" on the search_path may be a schema, depending on who runs the scripts. */
    boolean mayOwnSchema() {
        return mayOwnSchema.get();
    }
}
