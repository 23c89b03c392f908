package dev.rwalter.catalog;

/** How much of a database a {@link Catalog} shows. */
public enum Coverage {
    /** Some of it. Scripts with a complete history show the rest. */
    SOME,
    /** All of it: {@link Catalog#names} lists every relation. */
    ALL,
    /** What one user may see. A relation or secret that it lacks is unknown, whatever the history. */
    VISIBLE
}
