package dev.rwalter.state.names;

import dev.rwalter.text.Placeholder;

/**
 * An object's name within its kind.
 *
 * @param schema the id of its schema, which a rename of the schema does not change; empty for a user or a schema. It is a
 *     placeholder if it is not known which schema is meant
 */
public record Name(String schema, String text) {
    /** Returns the name of a user or a schema. */
    public static Name global(String text) {
        return new Name("", text);
    }

    public boolean inHiddenSchema() {
        return Placeholder.isIn(schema);
    }

    /** Whether a placeholder hides the name or its schema. */
    public boolean hasPlaceholder() {
        return inHiddenSchema() || Placeholder.isIn(text);
    }
}
