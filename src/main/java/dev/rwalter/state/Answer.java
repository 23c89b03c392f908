package dev.rwalter.state;

/** The answer to a question about a database of which several versions may be true, as after a branch. */
enum Answer {
    NO,
    MAYBE,
    YES;

    static Answer of(boolean holds) {
        return holds ? YES : NO;
    }

    Answer not() {
        return this == MAYBE ? MAYBE : of(this == NO);
    }

    Answer and(Answer other) {
        return compareTo(other) <= 0 ? this : other;
    }

    /** The answer that covers both this version and the other. */
    Answer merge(Answer other) {
        return this == other ? this : MAYBE;
    }
}
