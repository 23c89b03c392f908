package dev.rwalter.state;

import org.jspecify.annotations.Nullable;

/** A name in a schema, among its sinks or among its other relations. */
record Place(Schema schema, String name, boolean isSink) {
    Namespace<Relation> namespace() {
        return isSink ? schema.sinks : schema.otherRelations;
    }

    @Nullable
    Relation holder() {
        return namespace().get(name).value();
    }

    Place withName(String other) {
        return new Place(schema, other, isSink);
    }

    /** The same name among the other kind of relations. */
    Place opposite() {
        return new Place(schema, name, !isSink);
    }
}
