package dev.rwalter.diagnostic;

/**
 * A next step that each tool offers in its own way. The library's help names no command or flag, so a tool can add its own words
 * for this.
 *
 * @param kind what the step is
 * @param subject what the kind says it is about; else empty
 */
public record Hint(Kind kind, String subject) {
    /** What a step is. A later version may bring more. */
    public enum Kind {
        /** List the keys that a connector can alter. The subject is the connector. */
        LIST_KEYS,
        /** Declare a key as alterable. */
        DECLARE_KEY,
        /** Read how to recover a cluster that the statement has stopped. */
        EXPLAIN_RECOVERY,
        /** Say which search_path the statements run with. */
        SET_SEARCH_PATH,
        /** Give a placeholder's value. */
        SET_VARIABLE,
        /** Supply a cluster, or scripts that define the sink. */
        SUPPLY_CATALOG,
        /** Write a snapshot of a cluster, to use as a context. */
        WRITE_SNAPSHOT,
        /** List the rules. */
        LIST_RULES,
        /** Say that files do not run in the order which their names suggest. */
        DENY_ORDER
    }

    /** Makes a hint without a subject. */
    public Hint(Kind kind) {
        this(kind, "");
    }
}
