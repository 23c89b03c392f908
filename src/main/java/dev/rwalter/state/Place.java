package dev.rwalter.state;

import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.names.Name;
import dev.rwalter.text.Placeholder;

/**
 * A name among the sinks of a schema, or among its other relations. It need not be taken. A rename or a swap can give a sink
 * the name of another relation, and the server then still finds both, so sinks have names of their own.
 *
 * @param schema the id of the schema, which a rename of the schema does not change
 */
record Place(String schema, String name, boolean isSink) implements Dependencies.Key {
    Name key() {
        return new Name(schema, name);
    }

    boolean inHiddenSchema() {
        return Placeholder.isIn(schema);
    }

    /** Whether a placeholder hides the name or its schema. */
    boolean hasPlaceholder() {
        return key().hasPlaceholder();
    }

    Place withName(String other) {
        return new Place(schema, other, isSink);
    }

    Place inSchema(String other) {
        return new Place(other, name, isSink);
    }

    /** Returns the place of the sink that the table here has if its engine is Iceberg. */
    Place engineSink() {
        return new Place(schema, Server.ICEBERG_SINK_PREFIX + name, true);
    }

    /** Returns the same name among the other relations if this is among the sinks, and the other way round. */
    Place counterpart() {
        return new Place(schema, name, !isSink);
    }

    // A record's own equals and hashCode are linked at their first call, which takes a short run several milliseconds.
    @Override
    public boolean equals(Object other) {
        return other instanceof Place that
                && schema.equals(that.schema)
                && name.equals(that.name)
                && isSink == that.isSink;
    }

    @Override
    public int hashCode() {
        // Names such as s1.t2 and s2.t1 are common, and would collide under a small factor.
        return 1_000_003 * schema.hashCode() + name.hashCode();
    }
}
