package dev.rwalter.state.names;

/**
 * Something that may have happened to objects without a statement that names them. {@link Transitions} has the effects.
 *
 * <p>A history of files is <em>partial</em> unless the user says that its files show every statement that ran.
 */
public enum Change {
    /** The session moved to another database, in which no name has been seen: {@code USE other}. */
    DATABASE_CHANGED,
    /** An object may have been dropped: {@code DROP SINK ${x}}. A later use of its name is still assumed to succeed. */
    DROPPED,
    /**
     * A DROP took along a dependent whose name is not known, because only one arm of a branch renamed it. Unlike after DROPPED,
     * a later use of a name is not assumed to succeed.
     */
    UNTRACEABLE_DROPPED,
    /** {@code DROP TABLE t CASCADE} may have dropped the relations whose upstreams are not all known. */
    CASCADED,
    /** An object may exist although no script creates it, as when a snapshot could not see all of them. */
    MAY_EXIST,
    /** A statement created an object, and a placeholder hides its name: {@code CREATE SINK ${x}}. */
    CREATED,
    /** A statement gave this very name to an object, and a placeholder hides its schema: {@code CREATE SINK ${x}.s}. */
    CREATED_IN_SOME_SCHEMA,
    /** Another object may hold the name, or none: {@code ALTER SINK ${x} SWAP WITH ${y}}, or an included file. */
    REPLACED,
    /** A sink's properties or its owner may have changed: {@code ALTER SINK ${x} OWNER TO u}. */
    ALTERED,
    /** A file of a partial history ended, so its objects may since have been dropped by hand. */
    FILE_ENDED,
    /** A file of a partial history ran, and is not read. It may have undone what any earlier statement did to a name. */
    UNREAD_FILE
}
