package dev.rwalter.ddl;

import dev.rwalter.engine.Release;
import java.io.IOException;
import java.util.List;

/**
 * The comments with which a snapshot begins. Users store these files, so the lines that are read back must never change.
 *
 * @param hasAllRelations whether a relation that it lacks does not exist
 * @param hasAllSecrets the same for secrets
 * @param namesConnections whether sources and tables show which connections they use, as those of older snapshots do not
 */
public record SnapshotHeader(boolean hasAllRelations, boolean hasAllSecrets, boolean namesConnections) {
    private static final String CONNECTIONS = "-- Sources and tables name their connections.";
    private static final String FIRST_LINE = "-- rw-alter: snapshot ";
    private static final String FORMAT = "1";
    private static final String SOME_RELATIONS = "-- Incomplete: the user could not see every relation.";
    private static final String SOME_SECRETS = "-- Incomplete: the user could not see every secret.";

    public static boolean isSnapshot(String text) {
        return text.startsWith(FIRST_LINE);
    }

    /** Reads the header of a snapshot, or says that it has a later format. */
    public static SnapshotHeader read(String snapshot) throws IOException {
        List<String> lines = snapshot.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .takeWhile(line -> line.startsWith("--"))
                .toList();
        if (!lines.get(0).equals(FIRST_LINE + FORMAT)) {
            throw new IOException(
                    "it is a snapshot in a format that this rw-alter does not know; upgrade, or take it again");
        }
        return new SnapshotHeader(
                !lines.contains(SOME_RELATIONS), !lines.contains(SOME_SECRETS), lines.contains(CONNECTIONS));
    }

    public String text(Release release) {
        return FIRST_LINE + FORMAT + "\n"
                + "-- Not for running. Use it with: check --context FILE --target " + release + " --history complete\n"
                + (hasAllRelations ? "" : SOME_RELATIONS + "\n")
                + (hasAllSecrets ? "" : SOME_SECRETS + "\n") + (namesConnections ? CONNECTIONS + "\n" : "");
    }
}
