package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Location;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one table, view, sink or other relation.
 *
 * @param kind null if it is not known
 * @param sink the facts of a sink; null for other relations. The owner in them is a user's id from {@link Renames}
 * @param upstreams what it reads
 * @param mayRefuse whether a fact that decides if the server takes an ALTER or a REPLACE has been left open
 * @param files the files whose definitions of a sink were merged into this one; empty if it has just one
 */
record Relation(
        @Nullable RelationKind kind,
        @Nullable SinkFacts sink,
        Upstreams upstreams,
        boolean mayRefuse,
        List<String> files)
        implements Entry.Value<Relation> {
    static final Relation UNKNOWN = new Relation(null, null, Upstreams.UNKNOWN, true, List.of());

    /**
     * A sink that a file alters, but does not define. Merged with another file's definition, it leaves that sink's values
     * unknown.
     */
    static final Relation ONLY_ALTERED = new Relation(null, null, Upstreams.UNKNOWN, false, List.of());

    /** Enough for a message. */
    private static final int MOST_FILES = 6;

    /**
     * What a relation reads.
     *
     * @param ids the relations that it certainly reads, by their ids from {@link Renames}
     * @param areAll whether it reads nothing else
     * @param areAllTheWayUp whether that also holds for those relations, for what they read, and so on
     */
    record Upstreams(List<Place> ids, boolean areAll, boolean areAllTheWayUp) {
        static final Upstreams UNKNOWN = new Upstreams(List.of(), false, false);

        Upstreams common(Upstreams other) {
            boolean areSame = ids.equals(other.ids);
            return new Upstreams(
                    areSame
                            ? ids
                            : ids.stream()
                                    .filter(Set.copyOf(other.ids)::contains)
                                    .toList(),
                    areSame && areAll && other.areAll,
                    areSame && areAllTheWayUp && other.areAllTheWayUp);
        }
    }

    @Override
    public Relation common(Relation other) {
        if (equals(other)) {
            return this;
        } else if (equals(ONLY_ALTERED) || other.equals(ONLY_ALTERED)) {
            return (equals(ONLY_ALTERED) ? other : this).altered();
        } else if (kind == null || kind != other.kind) {
            return UNKNOWN;
        } else if (sink == null || other.sink == null) {
            return withUpstreams(upstreams.common(other.upstreams));
        }
        return new Relation(
                kind,
                Facts.common(sink, other.sink),
                upstreams.common(other.upstreams),
                mayRefuse || other.mayRefuse || !Facts.agreeOnRefusals(sink, other.sink),
                Stream.concat(definingFiles(), other.definingFiles())
                        .distinct()
                        .limit(MOST_FILES)
                        .toList());
    }

    private Stream<String> definingFiles() {
        return files.isEmpty() ? requireNonNull(sink).origin().map(Location::file).stream() : files.stream();
    }

    @Override
    public Relation altered() {
        return sink == null ? this : common(withSink(Facts.withoutValues(sink)));
    }

    @Override
    public boolean hasUnknownUpstream() {
        return !upstreams.areAllTheWayUp();
    }

    Relation withSink(SinkFacts facts) {
        return new Relation(kind, facts, upstreams, mayRefuse, files);
    }

    Relation withUpstreams(Upstreams changed) {
        return new Relation(kind, sink, changed, mayRefuse, files);
    }
}
