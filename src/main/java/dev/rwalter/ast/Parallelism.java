package dev.rwalter.ast;

import java.math.BigDecimal;
import java.math.BigInteger;

/** How many parallel units a job or fragment gets. */
public sealed interface Parallelism extends Node {
    /** Returns what the server makes of a number: {@link Adaptive} for 0, else {@link Fixed}. */
    static Parallelism of(long units) {
        return units == 0 ? new Adaptive() : new Fixed(units);
    }

    /**
     * Exactly so many units.
     *
     * @param units at least 1; the sink's maximum is for the validator to judge
     */
    record Fixed(long units) implements Parallelism {
        /** Refuses a number below 1. */
        public Fixed {
            Sql.require(units > 0, "a fixed parallelism is at least 1; 0 means ADAPTIVE");
        }

        @Override
        public String toSql() {
            return Long.toString(units);
        }
    }

    /** As many units as there are: {@code ADAPTIVE}, {@code 0}, {@code auto} or {@code full}. */
    record Adaptive() implements Parallelism {
        @Override
        public String toSql() {
            return "ADAPTIVE";
        }
    }

    /** {@code DEFAULT}: adaptive for a sink, and the removal of the override for its backfill or a fragment. */
    record Default() implements Parallelism {
        @Override
        public String toSql() {
            return "DEFAULT";
        }
    }

    /**
     * {@code BOUNDED(limit)}: adaptive, up to a limit.
     *
     * @param limit from 1 to 2<sup>64</sup>-1
     */
    record Bounded(BigInteger limit) implements Parallelism {
        /** Refuses a limit out of range. */
        public Bounded {
            Sql.require(limit.signum() > 0 && limit.bitLength() <= 64, "a bound is from 1 to 2^64-1");
        }

        /** Takes the limit as a {@code long}. */
        public Bounded(long limit) {
            this(BigInteger.valueOf(limit));
        }

        @Override
        public String toSql() {
            return "BOUNDED(" + limit + ")";
        }
    }

    /**
     * {@code RATIO(share)}: a share of the units that there are.
     *
     * @param share from 0 to 1
     */
    record Ratio(double share) implements Parallelism {
        /** Refuses a share out of range. */
        public Ratio {
            Sql.require(share >= 0 && share <= 1, "a ratio is from 0 to 1");
            share = Math.abs(share); // -0.0 would not equal 0.0
        }

        @Override
        public String toSql() {
            return "RATIO(" + BigDecimal.valueOf(share).stripTrailingZeros().toPlainString() + ")";
        }
    }
}
