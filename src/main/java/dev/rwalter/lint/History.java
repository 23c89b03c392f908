package dev.rwalter.lint;

/** How much of a database's past the checked scripts show. */
public enum History {
    /** Each file stands alone. */
    NONE,
    /**
     * What is known of a sink carries from file to file, but a name is known to be taken or gone only within one file.
     */
    PARTIAL,
    /**
     * The scripts, the context and the catalog show every relation, schema, user and connection, so any other does not exist.
     * That holds for secrets only once a script creates one, and for fragments only if the catalog says so.
     */
    COMPLETE
}
