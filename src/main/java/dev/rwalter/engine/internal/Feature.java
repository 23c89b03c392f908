package dev.rwalter.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.engine.Release;
import dev.rwalter.text.Tsv;
import java.util.EnumMap;
import java.util.Map;

/** Something that the server has or does from some release on. {@code releases.tsv} says which. */
public enum Feature {
    OLDEST,
    /** Jobs have a max_parallelism. Before, a parallelism above 256 became 256. */
    MAX_PARALLELISM,
    /** {@code SET streaming_max_parallelism} refuses values out of range. */
    MAX_PARALLELISM_RANGE,
    /** The catalog shows the properties of sinks. */
    PROPERTY_COLUMNS,
    /** {@code rw_secrets} has a {@code schema_id}. */
    SECRET_SCHEMAS,
    /** There is {@code rw_streaming_jobs}. */
    JOB_TABLE,
    DROP_SCHEMA_CASCADE,
    USE_DATABASE,
    /** CONNECTOR WITH takes {@code key = SECRET name}, and drops it. */
    SECRET_VALUE,
    /** CONNECTOR WITH refuses the keys that the sink's connection defines. */
    CONNECTION_KEYS_FIXED,
    /** Iceberg takes {@code compaction_interval_sec} while compaction is off. */
    INTERVAL_WITHOUT_COMPACTION,
    RATE_LIMIT_NEEDS_DECOUPLING,
    /** Even a bare CONNECTOR is refused if the connector has no alterable key. */
    CONNECTOR_NEEDS_KEYS,
    /** There are admin users, and rwadmin is built in. */
    ADMIN_USERS,
    /** The column {@code job} of {@code rw_streaming_jobs} is called {@code id}. */
    JOB_IDS,
    /** {@code rw_connections} can be read. Before, that could make the frontend panic. */
    CONNECTION_TABLE,
    /**
     * Under {@code background_ddl} a sink is still being created while it backfills, and the rate limits find such a sink.
     * Before, it counted as created at its first barrier, which CREATE SINK waited for, so every clause found it.
     */
    BACKGROUND_SINKS,
    /** {@code rw_fragments} has a {@code parallelism_policy}. */
    SCALING_POLICY,
    /** CREATE SINK and DROP SINK refuse the names of the Iceberg engine's own sinks. */
    ICEBERG_PREFIX_RESERVED,
    /** Property values may be any text. Before, the server parsed each again as SQL, without its quotes. */
    TEXT_VALUE,
    /** A fragment's RATE_LIMIT reaches only a backfill. Before, it also limited a sink. */
    FRAGMENT_LIMIT_ONLY_BACKFILL,
    /** A table with the Iceberg engine can be given away, and its sink goes along. */
    ENGINE_TABLE_OWNER,
    /** CONNECTOR WITH leaves the sink running if no value changes. */
    UNCHANGED_VALUES_SKIPPED,
    /** A sink's parallelism may be quoted, {@code auto}, {@code full}, a bound or a ratio. */
    PARALLELISM_AS_TEXT,
    /** Iceberg has {@code enable_pk_index}. */
    PRIMARY_KEY_INDEX,
    /** {@code background_ddl} also holds for a sink with {@code snapshot = false}. */
    BACKGROUND_WITHOUT_SNAPSHOT,
    TYPED_FRAGMENT_RATE_LIMIT,
    QUOTE_IN_NAME,
    /**
     * All clauses but those for names and the owner find a sink that is still being created, which is the only time that
     * BACKFILL_PARALLELISM counts.
     */
    UNREADY_SINK_TUNABLE,
    /** REPLACE SINK exists, and CREATE OR REPLACE SINK is refused. */
    REPLACE_SINK,
    NEWEST;

    private static final Map<Feature, Release> SINCE = new EnumMap<>(Feature.class);

    static {
        for (String[] row : Tsv.rows("releases.tsv")) {
            SINCE.put(valueOf(row[0]), Table.release(row[1]));
        }
    }

    public Release since() {
        return requireNonNull(SINCE.get(this));
    }

    public boolean isIn(Release release) {
        return release.isAtLeast(since());
    }
}
