package dev.rwalter.ddl;

import dev.rwalter.ast.Option;

/** How a snapshot states the facts for which RisingWave has no SQL. Users store snapshots, so these must never change. */
public final class SnapshotSyntax {
    /** The entry in the WITH list of a sink that has no backfill. */
    public static final Option NO_BACKFILL = Option.of("has_backfill", "false");

    /** The variable that is SET to the user who took the snapshot, for whom {@code "$user"} stands. */
    public static final String USER = "session_authorization";

    private SnapshotSyntax() {}
}
