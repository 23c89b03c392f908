package dev.rwalter.catalog;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known about one fragment. A fact that is absent is not judged. Immutable. */
public final class FragmentFacts {
    private final int maxParallelism;
    private final @Nullable Set<String> flags;
    private final @Nullable List<Long> scalingEntries;
    private final List<Long> jobFragments;
    private final @Nullable Boolean decoupled;
    private final @Nullable QualifiedName job;
    private final @Nullable Boolean jobReady;

    private FragmentFacts(
            int maxParallelism,
            @Nullable Set<String> flags,
            @Nullable List<Long> scalingEntries,
            List<Long> jobFragments,
            @Nullable Boolean decoupled,
            @Nullable QualifiedName job,
            @Nullable Boolean jobReady) {
        this.maxParallelism = maxParallelism;
        this.flags = flags;
        this.scalingEntries = scalingEntries;
        this.jobFragments = jobFragments;
        this.decoupled = decoupled;
        this.job = job;
        this.jobReady = jobReady;
    }

    /**
     * Returns the facts of a fragment with the given {@code rw_fragments.max_parallelism}.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public static FragmentFacts withMaxParallelism(int maxParallelism) {
        return new FragmentFacts(SinkFacts.requirePositive(maxParallelism), null, null, List.of(), null, null, null);
    }

    /** Returns a copy with all of {@code rw_fragments.flags}, such as {@code STREAM_SCAN}. */
    public FragmentFacts withFlags(Set<String> flags) {
        return new FragmentFacts(
                maxParallelism, Set.copyOf(flags), scalingEntries, jobFragments, decoupled, job, jobReady);
    }

    /**
     * Returns a copy that can only be scaled together with one of these fragments: the ids in a {@code
     * parallelism_policy} of {@code upstream_fragment([...])}. With none, it can be scaled alone.
     */
    public FragmentFacts scaledWith(List<Long> entries) {
        return new FragmentFacts(maxParallelism, flags, List.copyOf(entries), jobFragments, decoupled, job, jobReady);
    }

    /** Returns a copy with the ids of all fragments of its job, which help lines may offer in its place. */
    public FragmentFacts withJobFragments(List<Long> ids) {
        return new FragmentFacts(maxParallelism, flags, scalingEntries, List.copyOf(ids), decoupled, job, jobReady);
    }

    /** Returns a copy whose job is a sink that was created with or without decoupling. */
    public FragmentFacts withDecoupling(boolean decoupled) {
        return new FragmentFacts(maxParallelism, flags, scalingEntries, jobFragments, decoupled, job, jobReady);
    }

    /** Returns a copy that belongs to a sink, table or other relation of the session's database. Give the name with its schema. */
    public FragmentFacts withJob(QualifiedName job) {
        return new FragmentFacts(
                maxParallelism, flags, scalingEntries, jobFragments, decoupled, requireNonNull(job, "job"), jobReady);
    }

    /** Returns a copy that tells whether its job's {@code rw_streaming_jobs.status} is {@code CREATED}. */
    public FragmentFacts withJobReady(boolean jobReady) {
        return new FragmentFacts(maxParallelism, flags, scalingEntries, jobFragments, decoupled, job, jobReady);
    }

    /** Returns the most parallel units that the fragment can use. */
    public int maxParallelism() {
        return maxParallelism;
    }

    /** Returns the fragment's flags. */
    public Optional<Set<String>> flags() {
        return Optional.ofNullable(flags);
    }

    /** Returns the fragments of which one must be listed to scale this one; empty if it can be scaled alone. */
    public Optional<List<Long>> scalingEntries() {
        return Optional.ofNullable(scalingEntries);
    }

    /** Returns the fragments that are known to be of the same job. */
    public List<Long> jobFragments() {
        return jobFragments;
    }

    /** Returns whether the fragment's job is a decoupled sink, if it is a sink. */
    public Optional<Boolean> decoupled() {
        return Optional.ofNullable(decoupled);
    }

    /** Returns the relation that the fragment belongs to, with its schema; nothing if it is in another database, or not known. */
    public Optional<QualifiedName> job() {
        return Optional.ofNullable(job);
    }

    /** Returns whether the creation of the fragment's job has finished. */
    public Optional<Boolean> jobReady() {
        return Optional.ofNullable(jobReady);
    }

    @Override
    public String toString() {
        return "FragmentFacts[maxParallelism=" + maxParallelism + ", flags=" + flags + ", scalingEntries="
                + scalingEntries + ", job=" + job + "]";
    }
}
