package dev.rwalter.state;

import dev.rwalter.text.Placeholder;
import java.util.Optional;

/** The value of a session variable. */
sealed interface Setting {
    /** The value as the server got it. It is empty if the variable has none. */
    record Known(String text) implements Setting {
        // A record's own equals is linked at its first call, which takes a short run several milliseconds.
        @Override
        public boolean equals(Object other) {
            return other instanceof Known that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    /** A placeholder or an included file hides the value. Two equal stand-ins are the same value. */
    record Hidden(String standIn) implements Setting {}

    /** The arms of a branch gave different values. */
    record Ambiguous() implements Setting {}

    static Setting of(String text) {
        return Placeholder.isIn(text) ? new Hidden(text) : new Known(text);
    }

    static Setting hidden() {
        return new Hidden(Placeholder.fresh());
    }

    /** Returns the value if it is known. */
    default Optional<String> value() {
        return this instanceof Known known && !known.text().isEmpty() ? Optional.of(known.text()) : Optional.empty();
    }
}
