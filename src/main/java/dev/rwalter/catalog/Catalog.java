package dev.rwalter.catalog;

import dev.rwalter.ast.QualifiedName;

/**
 * Tells the validator what exists. Each question has three answers: here it is, it does not exist, and not known. What
 * is not known is not judged, and every method gives that answer by default, so implement only what you can tell.
 *
 * <p>A catalog resolves names itself, as one connection would. It is called on the thread that validates, and what it
 * throws reaches that caller.
 */
public interface Catalog {
    /** Returns the catalog that knows nothing. */
    static Catalog unknown() {
        return NoCatalog.INSTANCE;
    }

    /**
     * Finds a sink. An unqualified name means the first schema on the search_path that holds a <em>sink</em> of that
     * name. A relation of another kind counts as missing.
     */
    default Lookup<SinkFacts> sink(QualifiedName name) {
        return Lookup.unknown();
    }

    /** Finds what holds a name, be it a sink or not. An unqualified name goes through the search_path. */
    default Lookup<RelationKind> relation(QualifiedName name) {
        return Lookup.unknown();
    }

    /** Finds a schema by its exact name, which is also the value found. */
    default Lookup<String> schema(String name) {
        return Lookup.unknown();
    }

    /** Finds a user by their exact name, which is also the value found. */
    default Lookup<String> user(String name) {
        return Lookup.unknown();
    }

    /** Finds a fragment anywhere in the cluster. */
    default Lookup<FragmentFacts> fragment(long id) {
        return Lookup.unknown();
    }
}
