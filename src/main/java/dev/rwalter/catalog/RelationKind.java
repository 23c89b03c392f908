package dev.rwalter.catalog;

import java.util.Locale;

/** The kinds of object that share the names of a schema. A later RisingWave may bring more. */
public enum RelationKind {
    /** A table, internal ones included. */
    TABLE,
    /** A materialized view. */
    MATERIALIZED_VIEW,
    /** A view. */
    VIEW,
    /** An index. */
    INDEX,
    /** A source. */
    SOURCE,
    /** A sink. */
    SINK,
    /** A subscription. */
    SUBSCRIPTION;

    /** Returns the kind as {@code rw_relations.relation_type} spells it, such as "materialized view". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
