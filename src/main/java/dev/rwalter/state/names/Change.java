package dev.rwalter.state.names;

/**
 * Something that may have happened to objects which no statement names. {@link Transitions} says what each does to a name.
 *
 * <p>A history of files is <em>partial</em> unless the user says that its files show every statement that ran.
 */
public enum Change {
    /** The session moved to another database, in which no name has been seen. */
    DATABASE_CHANGED,
    /** An object was dropped. */
    DROPPED,
    /** A DROP took along a dependent whose name is not known, because only one arm of a branch renamed it. */
    UNTRACEABLE_DROPPED,
    /** A CASCADE ran, which may have dropped any relation whose upstreams are not all known. */
    CASCADED,
    /** An object may exist although no script creates it. */
    MAY_EXIST,
    /** An object was created. */
    CREATED,
    /** An object was dropped, and one was created later. This has the time of the drop, so it concerns only older entries. */
    RECREATED,
    /** Anything may have happened: another object may hold the name, or none. */
    REPLACED,
    /** Like REPLACED, for the history of this file only. Other files already know of all that may have happened. */
    REPLACED_HERE,
    /** A sink's properties or its owner may have changed. */
    ALTERED,
    /** A file of a partial history ended, so its objects may since have been dropped by hand. */
    FILE_ENDED,
    /** A file of a partial history ran, and is not read. It may have undone what any earlier statement did to a name. */
    UNREAD_FILE
}
