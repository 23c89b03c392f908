package dev.rwalter.ast;

import static java.util.Objects.requireNonNull;

/** What an {@link AlterFragment} changes. */
public sealed interface FragmentClause extends Clause {
    /**
     * {@code SET PARALLELISM = parallelism}.
     *
     * @param parallelism adaptive, default, or a fixed number of at most 32 bits
     */
    record SetFragmentParallelism(Parallelism parallelism) implements FragmentClause {
        /** Refuses a bound, a ratio and a larger number. */
        public SetFragmentParallelism {
            requireNonNull(parallelism, "parallelism");
            Sql.require(
                    parallelism instanceof Parallelism.Fixed fixed
                            ? fixed.units() <= 0xFFFF_FFFFL
                            : parallelism instanceof Parallelism.Adaptive || parallelism instanceof Parallelism.Default,
                    "a fragment's parallelism is ADAPTIVE, DEFAULT or a number up to 4294967295");
        }

        @Override
        public String toSql() {
            return "SET PARALLELISM = " + parallelism.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetFragmentParallelism(this);
        }
    }

    /**
     * {@code SET BACKFILL_RATE_LIMIT = limit}, and the other rate limits.
     *
     * @param kind what is limited
     * @param limit the new limit
     */
    record SetFragmentRateLimit(RateLimitKind kind, RateLimit limit) implements FragmentClause {
        /** Refuses null. */
        public SetFragmentRateLimit {
            requireNonNull(kind, "kind");
            requireNonNull(limit, "limit");
        }

        @Override
        public String toSql() {
            return "SET " + kind + " = " + limit.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetFragmentRateLimit(this);
        }
    }
}
