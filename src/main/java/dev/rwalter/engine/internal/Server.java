package dev.rwalter.engine.internal;

import dev.rwalter.engine.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names and bounds that are the same in every known release. */
public final class Server {
    public static final String DEFAULT_SCHEMA = "public";

    /** On a search_path, this stands for the schema that is named after the session's user. */
    public static final String USER_SCHEMA = "\"$user\"";

    public static final Set<String> SYSTEM_SCHEMAS = Set.of("pg_catalog", "information_schema", "rw_catalog");

    /** CREATE SCHEMA refuses a name that begins with this, though ALTER SCHEMA ... RENAME takes it. */
    public static final String RESERVED_SCHEMA_PREFIX = "pg_";

    public static final Set<String> BUILT_IN_USERS = Set.of("root", "postgres", "rwadmin");

    /** The connector of a sink made by CREATE SINK ... INTO. */
    public static final String TABLE_CONNECTOR = "table";

    /** A table with {@code ENGINE = iceberg} owns a sink whose name is this and the table's. */
    public static final String ICEBERG_SINK_PREFIX = "__iceberg_sink_";

    /** The one built-in user whose sinks cannot be given to another. */
    public static final String ADMIN_USER = "rwadmin";

    // The session variables that are followed.
    public static final String SEARCH_PATH = "search_path";
    public static final String SINK_DECOUPLE = "sink_decouple";
    public static final String MAX_PARALLELISM = "streaming_max_parallelism";
    public static final String SHARED_SOURCE = "streaming_use_shared_source";
    public static final String BACKGROUND_DDL = "background_ddl";
    public static final String SNAPSHOT_BACKFILL = "streaming_use_snapshot_backfill";
    public static final String DATABASE = "database";

    /** The search_path of a session that has not been given one. */
    public static final String DEFAULT_PATH = USER_SCHEMA + ", " + DEFAULT_SCHEMA;

    /** A fragment with one of these flags has a backfill that a rate limit reaches. */
    public static final List<String> BACKFILL_FLAGS = List.of("STREAM_SCAN", "SOURCE_SCAN");

    /** A fragment with this flag has a backfill that cannot be rescheduled while it runs. */
    public static final String SNAPSHOT_BACKFILL_FLAG = "SNAPSHOT_BACKFILL_STREAM_SCAN";

    /** The key that says how many checkpoints a sink lets pass between two commits. */
    public static final String COMMIT_INTERVAL = "commit_checkpoint_interval";

    /** The CONFIG key for the most rows in a chunk. */
    public static final String CHUNK_SIZE = "streaming.developer.chunk_size";

    /** Each name is sought in every schema on a search_path, so rw-alter follows none that is longer. */
    public static final int LONGEST_SEARCH_PATH = 100;

    public static final int DEFAULT_MAX_PARALLELISM = 256;
    public static final int LARGEST_MAX_PARALLELISM = 32768;

    private Server() {}

    /** Whether CREATE SINK and DROP SINK refuse a name. */
    public static boolean isReservedSinkName(String name, Release release) {
        return name.startsWith(ICEBERG_SINK_PREFIX) && Feature.ICEBERG_PREFIX_RESERVED.isIn(release);
    }

    /** Reads the value of a boolean setting, which may be cut short. Returns nothing for one that SET refuses. */
    public static Optional<Boolean> booleanOf(String value) {
        return switch (value.strip().toLowerCase(Locale.ROOT)) {
            case "true", "tru", "tr", "t", "yes", "ye", "y", "on", "1" -> Optional.of(true);
            case "false", "fals", "fal", "fa", "f", "no", "n", "off", "of", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    /**
     * Returns the schemas on a search_path that can hold sinks. The server splits it at each comma and space.
     *
     * @param user whom {@link #USER_SCHEMA} stands for; null to leave that item out
     */
    public static List<String> schemasOf(String searchPath, @Nullable String user) {
        List<String> schemas = new ArrayList<>(2);
        for (String item : searchPath.split(", ", -1)) {
            String name = user != null && item.equals(USER_SCHEMA) ? user : item;
            if (!name.isEmpty() && !name.replace("\"", "").equals("$user") && !SYSTEM_SCHEMAS.contains(name)) {
                schemas.add(name);
            }
        }
        return List.copyOf(schemas);
    }
}
