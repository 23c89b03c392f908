package dev.rwalter.catalog;

/** The kinds of name that a {@link Catalog} can list. A later version may bring more. */
public enum ObjectKind {
    /** Sinks. */
    SINK,
    /** Tables, views, sources, indexes and subscriptions: all relations but sinks. */
    RELATION,
    /** Schemas. */
    SCHEMA,
    /** Users. */
    USER,
    /** Connections. */
    CONNECTION,
    /** Secrets. */
    SECRET
}
