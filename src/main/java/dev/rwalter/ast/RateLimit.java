package dev.rwalter.ast;

/** A limit on rows a second, or none. */
public sealed interface RateLimit extends Node {
    /** Returns a limit of so many rows a second. */
    static RateLimit of(int rowsPerSecond) {
        return new Fixed(rowsPerSecond);
    }

    /**
     * At most so many rows a second.
     *
     * @param rowsPerSecond not negative; 0 pauses
     */
    record Fixed(int rowsPerSecond) implements RateLimit {
        /** Refuses a negative number. */
        public Fixed {
            Sql.require(rowsPerSecond >= 0, "a rate limit cannot be negative; DEFAULT removes the limit");
        }

        @Override
        public String toSql() {
            return Integer.toString(rowsPerSecond);
        }
    }

    /** {@code DEFAULT}: no limit. */
    record Default() implements RateLimit {
        @Override
        public String toSql() {
            return "DEFAULT";
        }
    }
}
