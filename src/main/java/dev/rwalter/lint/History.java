package dev.rwalter.lint;

/** How much of a database's past the checked scripts show. */
public enum History {
    /** Each file stands alone. */
    NONE,
    /**
     * What is known of a sink carries from file to file, but a name is known to be taken or gone only within one file.
     */
    PARTIAL,
    /** The scripts show all there is, fragments aside: what they never create does not exist. */
    COMPLETE
}
