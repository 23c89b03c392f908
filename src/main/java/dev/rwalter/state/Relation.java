package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.names.Described;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Name;
import dev.rwalter.text.Placeholder;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one table, view, sink or other relation.
 *
 * @param kind null if it is not known
 * @param sink the facts of a sink; null for other relations. The owner in them is a user's id from
 *     {@link dev.rwalter.state.log.Renames}
 * @param upstreams what it reads
 * @param links what else it depends on
 * @param traits what certainly holds for it
 * @param mayRefuse whether a fact that decides if the server takes an ALTER or a REPLACE has been left open
 * @param files the files whose definitions of a sink were merged into this one; empty if it has just one
 * @param alteredKeys the keys that ALTERs have set, and {@link #OWNER} if one set the owner. Only a survey of files records them
 */
record Relation(
        @Nullable RelationKind kind,
        @Nullable SinkFacts sink,
        Upstreams upstreams,
        Links links,
        Set<Trait> traits,
        boolean mayRefuse,
        List<String> files,
        Set<String> alteredKeys)
        implements Described<Relation> {

    /** Stands for the owner among the altered keys. */
    static final String OWNER = "OWNER TO";

    static final Relation UNKNOWN =
            new Relation(null, null, Upstreams.UNKNOWN, Links.UNKNOWN, Set.of(), true, List.of(), Set.of());

    /** Most tables are like this one, so a large script needs only one object for all of them. */
    static final Relation PLAIN_TABLE =
            of(RelationKind.TABLE, null, new Upstreams(List.of(), true, true), Links.NONE, Set.of());

    /** Enough for a message. */
    private static final int MOST_FILES = 6;

    enum Trait {
        /** It is the very relation that the user's catalog shows, and so has the fragments that the catalog shows. */
        IN_CATALOG,
        /** A sink reads it without a backfill: it is a source that is not shared, or a view of only those and of constants. */
        NEEDS_NO_BACKFILL,
        /** It is a view of constants only. */
        CONSTANT,
        /** It is the sink of a table with the Iceberg engine. */
        ENGINE_SINK,
        /** It is a sink that was created with another kind of backfill than the default, snapshot backfill. */
        NO_SNAPSHOT_BACKFILL
    }

    /**
     * The objects that a relation does not read, but is dropped with.
     *
     * @param tables the id of the table that a sink certainly writes into, if there is one
     * @param connections the connections that it certainly uses
     * @param areAll whether there are no others
     */
    record Links(List<Place> tables, List<Name> connections, boolean areAll) {
        static final Links NONE = new Links(List.of(), List.of(), true);
        static final Links UNKNOWN = new Links(List.of(), List.of(), false);

        Links common(Links other) {
            return equals(other)
                    ? this
                    : new Links(inBoth(tables, other.tables), inBoth(connections, other.connections), false);
        }
    }

    /**
     * What a relation reads.
     *
     * @param ids the relations that it certainly reads, by their ids from {@link dev.rwalter.state.log.Renames}
     * @param areAll whether it reads nothing else
     * @param areAllTheWayUp whether that also holds for those relations, for what they read, and so on
     */
    record Upstreams(List<Place> ids, boolean areAll, boolean areAllTheWayUp) {
        static final Upstreams UNKNOWN = new Upstreams(List.of(), false, false);

        Upstreams common(Upstreams other) {
            boolean areSame = ids.equals(other.ids);
            return new Upstreams(
                    areSame ? ids : inBoth(ids, other.ids),
                    areSame && areAll && other.areAll,
                    areSame && areAllTheWayUp && other.areAllTheWayUp);
        }
    }

    /** Returns a relation that has one definition. */
    static Relation of(
            RelationKind kind, @Nullable SinkFacts sink, Upstreams upstreams, Links links, Set<Trait> traits) {
        return new Relation(kind, sink, upstreams, links, traits, false, List.of(), Set.of());
    }

    /** Returns what is true of the relation that an entry's name means, whichever one that is. */
    static Relation in(Entry<Relation> entry) {
        Relation relation = entry.object();
        return relation == null || entry.mayMeanUnseenObject() ? UNKNOWN : relation;
    }

    /** Whether the relation in an entry has a kind. Null stands for any kind, and any relation among the sinks is a sink. */
    static Answer isOfKind(Entry<Relation> entry, @Nullable RelationKind kind) {
        Relation relation = entry.object();
        if (kind == null || kind == RelationKind.SINK || relation == null) {
            return Answer.YES;
        }
        return relation.kind() == null ? Answer.MAYBE : Answer.of(relation.kind() == kind);
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    boolean mayWriteIntoTable() {
        return kind == null
                || (sink != null && (sink.isIntoTable() || sink.connector().isEmpty()));
    }

    @Override
    public Relation common(Relation other) {
        if (equals(other)) {
            return this;

        } else if (kind == null || kind != other.kind) {
            return UNKNOWN;
        }
        Upstreams reads = upstreams.common(other.upstreams);
        Set<Trait> shared = Set.copyOf(inBoth(traits, other.traits));
        if (sink == null || other.sink == null) {
            return of(kind, null, reads, links.common(other.links), shared);
        }
        return new Relation(
                kind,
                Facts.common(sink, other.sink),
                reads,
                links.common(other.links),
                shared,
                mayRefuse || other.mayRefuse || !Facts.agreeOnRefusals(sink, other.sink),
                Stream.concat(definingFiles(), other.definingFiles())
                        .distinct()
                        .limit(MOST_FILES)
                        .toList(),
                Facts.union(alteredKeys, other.alteredKeys));
    }

    private Stream<String> definingFiles() {
        return files.isEmpty() ? requireNonNull(sink).origin().map(Location::file).stream() : files.stream();
    }

    @Override
    public Relation altered() {
        return sink == null ? this : common(withSink(Facts.withoutValues(sink)));
    }

    @Override
    public Relation orAlteredLike(Relation other) {
        if (sink == null) {
            return kind == other.kind ? common(other) : this;
        }
        Set<String> keys = other.alteredKeys;
        return other.sink == null || keys.stream().anyMatch(Placeholder::isIn)
                ? altered()
                : keys.isEmpty()
                        ? this
                        : withSink(Facts.withoutValuesOf(keys, sink)).thatMayRefuseIf(Facts.mayDecideRefusal(keys));
    }

    @Override
    public Relation withoutAlters() {
        return new Relation(kind, sink, upstreams, links, traits, mayRefuse, files, Set.of());
    }

    @Override
    public boolean mayBeSameAs(Relation other) {
        return kind != null
                && kind == other.kind
                && (sink == null || other.sink == null || sink.connector().equals(other.sink.connector()));
    }

    Relation withAltered(Set<String> keys) {
        return new Relation(kind, sink, upstreams, links, traits, mayRefuse, files, Facts.union(alteredKeys, keys));
    }

    @Override
    public boolean hasUnknownUpstream() {
        return !upstreams.areAllTheWayUp();
    }

    Relation withSink(SinkFacts facts) {
        return new Relation(kind, facts, upstreams, links, traits, mayRefuse, files, alteredKeys);
    }

    Relation thatMayRefuseIf(boolean condition) {
        return new Relation(kind, sink, upstreams, links, traits, mayRefuse || condition, files, alteredKeys);
    }

    Relation withUpstreams(Upstreams changed) {
        return new Relation(kind, sink, changed, links, traits, mayRefuse, files, alteredKeys);
    }

    Relation withLinks(Links changed) {
        return new Relation(kind, sink, upstreams, changed, traits, mayRefuse, files, alteredKeys);
    }

    private static <T> List<T> inBoth(Collection<T> first, Collection<T> second) {
        return first.stream().filter(Set.copyOf(second)::contains).toList();
    }
}
