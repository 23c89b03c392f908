package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One table, view, sink or the like. It keeps its identity when it is renamed or moved. */
final class Relation {
    /** A sink's facts, and when they were true. */
    record Version(SinkFacts facts, long time) {}

    /** Null if the relation is only implied: statements refer to it, and none shows what it is. */
    final @Nullable RelationKind kind;

    final UndoLog.Cell<Place> place;
    final UndoLog.@Nullable Cell<Version> version;
    final List<Relation> dependents = new ArrayList<>(0);

    /** What it reads, if all of that is known. For one of the user's catalog, that is asked instead. */
    @Nullable
    List<Relation> upstreams;

    /** The table that a sink writes into. */
    @Nullable
    Relation target;

    private final UndoLog log;
    private boolean hasUnknownUpstream;

    Relation(UndoLog log, Place place, @Nullable RelationKind kind, @Nullable Version version) {
        this.log = log;
        this.kind = kind;
        this.place = log.cell(place, (before, after) -> before);
        this.version = version == null ? null : log.cell(version, Relation::common);
        this.hasUnknownUpstream = kind == null;
    }

    /** A relation that is either of two; nothing if not even their kind is the same. */
    static Optional<Relation> common(Relation first, Relation second) {
        if (first.kind != second.kind) {
            return Optional.empty();
        }
        Version version = first.version == null || second.version == null
                ? null
                : common(first.version.get(), second.version.get());
        Relation both = new Relation(first.log, second.place.get(), first.kind, version);
        List.of(first, second, both).forEach(Relation::markUpstreamUnknown);
        return Optional.of(both);
    }

    private static Version common(Version first, Version second) {
        return new Version(Facts.common(first.facts(), second.facts()), Math.min(first.time(), second.time()));
    }

    QualifiedName name() {
        return QualifiedName.of(place.get().schema().name.get(), place.get().name());
    }

    /** Whether it is still under its name, as far as is known. */
    boolean isInPlace() {
        return equals(place.get().holder());
    }

    /** Whether any CASCADE may drop it. */
    boolean hasUnknownUpstream() {
        return hasUnknownUpstream;
    }

    void markUpstreamUnknown() {
        for (Deque<Relation> open = new ArrayDeque<>(List.of(this)); !open.isEmpty(); ) {
            Relation next = open.pop();
            if (!next.hasUnknownUpstream) {
                next.hasUnknownUpstream = true;
                open.addAll(next.dependents);
            }
        }
    }

    void readFrom(Relation upstream) {
        upstream.dependents.add(this);
        if (upstream.hasUnknownUpstream) {
            markUpstreamUnknown();
        }
    }
}
