package dev.rwalter.engine.internal;

import java.util.Set;

/** Names and bounds that are the same in every known release. */
public final class Server {
    public static final String DEFAULT_SCHEMA = "public";
    public static final Set<String> SYSTEM_SCHEMAS = Set.of("pg_catalog", "information_schema", "rw_catalog");
    public static final Set<String> BUILT_IN_USERS = Set.of("root", "postgres", "rwadmin");

    /** The connector of a sink made by CREATE SINK ... INTO. */
    public static final String TABLE_CONNECTOR = "table";

    /** A table with {@code ENGINE = iceberg} owns a sink whose name is this and the table's. */
    public static final String ICEBERG_SINK_PREFIX = "__iceberg_sink_";

    public static final int DEFAULT_MAX_PARALLELISM = 256;
    public static final int LARGEST_MAX_PARALLELISM = 32768;

    private Server() {}
}
