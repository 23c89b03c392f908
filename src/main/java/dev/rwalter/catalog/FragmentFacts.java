package dev.rwalter.catalog;

/** What is known about one fragment. Immutable. */
public final class FragmentFacts {
    private final int maxParallelism;

    private FragmentFacts(int maxParallelism) {
        this.maxParallelism = maxParallelism;
    }

    /**
     * Returns the facts of a fragment with the given {@code rw_fragments.max_parallelism}.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public static FragmentFacts withMaxParallelism(int maxParallelism) {
        return new FragmentFacts(SinkFacts.requirePositive(maxParallelism));
    }

    /** Returns the most parallel units that the fragment can use. */
    public int maxParallelism() {
        return maxParallelism;
    }

    @Override
    public String toString() {
        return "FragmentFacts[maxParallelism=" + maxParallelism + "]";
    }
}
