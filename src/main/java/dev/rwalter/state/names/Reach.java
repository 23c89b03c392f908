package dev.rwalter.state.names;

/** How a {@link Change} reaches a name that its statement does not spell out. It depends on both the statement and the name. */
enum Reach {
    /** The statement hides the whole name, and so may mean any: {@code DROP SINK ${x}} reaches {@code sales.s}. */
    ANY_NAME,
    /** Like ANY_NAME, where the statement stands in a file that has no order with the running one. */
    FROM_OTHER_FILE,
    /** The name is a placeholder, which any statement may mean: {@code DROP SINK s} reaches {@code ${x}}. */
    HIDDEN_NAME,
    /** The statement hides only the schema: {@code DROP SINK ${x}.s} reaches {@code sales.s}. */
    KNOWN_SCHEMA,
    /** The name's own schema is hidden: {@code DROP SINK sales.s} and {@code DROP SINK ${x}.s} reach {@code ${y}.s}. */
    HIDDEN_SCHEMA
}
