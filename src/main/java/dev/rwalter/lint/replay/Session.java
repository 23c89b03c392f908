package dev.rwalter.lint.replay;

import dev.rwalter.engine.internal.Server;
import java.util.List;

/** The settings of the connection that runs one file. */
final class Session {
    enum Decoupling {
        ON,
        OFF,
        BY_CONNECTOR,
        UNKNOWN
    }

    enum Transaction {
        NONE,
        OPEN,
        READ_ONLY
    }

    static final int UNKNOWN_PARALLELISM = 0;
    static final List<String> DEFAULT_PATH = List.of(Server.DEFAULT_SCHEMA);

    private final Journal journal;

    /** Without "$user", which is assumed to name no schema. */
    final Journal.Cell<List<String>> searchPath;

    /** {@link ObjectName#ABSENT} for the database that the file was started in. */
    final Journal.Cell<String> database;

    final Journal.Cell<Decoupling> decoupling;
    final Journal.Cell<Integer> maxParallelism;
    final Journal.Cell<Transaction> transaction;

    Session(Journal journal) {
        this.journal = journal;
        searchPath = journal.cell(DEFAULT_PATH, (a, b) -> a.equals(b) ? a : List.of(unnamed()));
        database = journal.cell(ObjectName.ABSENT, (a, b) -> a.equals(b) ? a : unnamed());
        decoupling = journal.cell(Decoupling.BY_CONNECTOR, (a, b) -> a == b ? a : Decoupling.UNKNOWN);
        maxParallelism = journal.cell(Server.DEFAULT_MAX_PARALLELISM, (a, b) -> a.equals(b) ? a : UNKNOWN_PARALLELISM);
        transaction = journal.cell(Transaction.NONE, (a, b) -> a == b ? a : Transaction.NONE);
    }

    /**
     * A stand-in for a schema or database that a script does not show. What is created there can still be found there.
     */
    String unnamed() {
        return ObjectName.HIDDEN + journal.tick();
    }

    static boolean isUnnamed(String name) {
        return name.startsWith(ObjectName.HIDDEN);
    }
}
