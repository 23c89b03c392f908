package dev.rwalter.ast;

/** What a rate limit slows. Each is named after its keyword. A later RisingWave may bring more. */
public enum RateLimitKind {
    /** Writes to the external system. */
    SINK_RATE_LIMIT,
    /** The reading of rows that existed before the job. */
    BACKFILL_RATE_LIMIT,
    /** The reading of a source. The server takes it on a fragment only. */
    SOURCE_RATE_LIMIT,
    /** INSERT, UPDATE and DELETE. The server takes it on a fragment only. */
    DML_RATE_LIMIT,
    /** For fragments only: all of a fragment's scans, sinks and DML up to 3.0.3, and its backfill from 3.1.0. */
    RATE_LIMIT
}
