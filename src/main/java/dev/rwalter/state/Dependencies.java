package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.Relation.Links;
import dev.rwalter.state.Relation.Trait;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.Renames;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Name;
import dev.rwalter.text.Placeholder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which relations depend on which objects: on the relations that they read, the tables that they write into, and the
 * connections that they use.
 *
 * <p>Relations are held by their ids, so a rename changes nothing here. An id is a {@link Place} too: see {@link Renames}. If
 * only one arm of a branch renames a relation, its id and its place no longer lead to each other, and it is <em>untraceable</em>.
 *
 * <p>A file that has no order with this one cannot know how far this one's renames have got. That would make each renamed sink
 * untraceable there. So it does not see the renames of sinks, and a survey records a sink under each name that it has instead.
 */
final class Dependencies {
    /** What dependents are recorded under. A {@link Place} is the id of the relation that they depend on. */
    sealed interface Key permits Place, UsersOf, Group {}

    record UsersOf(Name connection) implements Key {}

    /** The relations to consider when it is not known which object is dropped, or which one they depend on. */
    enum Group implements Key {
        WRITE_INTO_A_TABLE,
        WRITE_INTO_UNKNOWN_TABLE,
        USE_UNKNOWN_CONNECTION,
        /** The sinks that the user's catalog shows as still being created. */
        NOT_READY
    }

    /** A relation that may read another relation, or write into it. */
    record Dependent(Place place, Relation relation, Answer reads, Answer writes) {
        /** Whether it is dropped with its table: an index, or the sink of a table with the Iceberg engine. */
        boolean isPartOf(Place table) {
            return relation.kind() == RelationKind.INDEX || place.equals(table.engineSink());
        }

        boolean isCertain() {
            return reads.or(writes).isCertain();
        }
    }

    /** A relation that may use a connection. */
    record ConnectionUser(Place place, Answer uses) {}

    private record Member(Place place, Relation relation) {}

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Connections connections;
    private final BaseCatalog base;
    private final Renames<Place> renames;
    private final Map<Key, Cell<IdSet>> dependents = new HashMap<>();

    /** The schema of the stand-ins for untraceable relations. */
    private final String untraceable = Placeholder.fresh();

    Dependencies(UndoLog log, Namespaces namespaces, Resolver resolver, Connections connections, BaseCatalog base) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.connections = connections;
        this.base = base;
        BinaryOperator<Place> either = (first, second) -> new Place(untraceable, Placeholder.fresh(), false);
        renames = new Renames<>(place -> place.isSink() ? log.orderedCell(place, either) : log.cell(place, either));
    }

    Place idOf(Place place) {
        return renames.idOf(place);
    }

    /** Returns where the relation with an id is now. */
    Place placeOf(Place id) {
        return renames.nameOf(id);
    }

    /** Call when the relations in two places have changed places. One of the two may be empty. */
    void exchange(Place first, Place second) {
        renames.exchange(first, second);
        for (Place place : List.of(first, second)) {
            if (isRecordedByName(place)) {
                BaseCatalog.keysOf(namespaces.entry(place).object()).forEach(key -> add(key, place));
            }
        }
    }

    /** Finds the relations that a new relation reads, and records it as a dependent of each. */
    Upstreams addUpstreams(Place reader, Ddl.Upstreams named) {
        List<Place> ids = new ArrayList<>(named.names().size());
        boolean areAllTheWayUp = true;
        for (QualifiedName name : named.names()) {
            Resolver.Found found = resolver.find(name, null);
            for (Place upstream : found.places()) {
                add(idOf(upstream), reader);
            }
            if (found.isCertain()) {
                Place upstream = found.places().get(0);
                ids.add(idOf(upstream));
                areAllTheWayUp &= !namespaces.relation(upstream).hasUnknownUpstream();
            }
        }
        boolean areAll = named.isComplete() && ids.size() == named.names().size();
        return new Upstreams(List.copyOf(ids), areAll, areAll && areAllTheWayUp);
    }

    /** Records that a new relation reads just one table, which reads nothing. */
    Upstreams addUpstream(Place reader, Place table) {
        add(idOf(table), reader);
        return new Upstreams(List.of(idOf(table)), true, true);
    }

    /** Like {@link #addUpstreams}, for the connections that a new relation uses and the table that it writes into. */
    Links addLinks(Place dependent, List<QualifiedName> connectionNames, @Nullable QualifiedName into) {
        if (connectionNames.isEmpty() && into == null) {
            return Links.NONE;
        }
        List<Name> used = new ArrayList<>();
        for (QualifiedName name : connectionNames) {
            Optional<Name> connection = connections.findCertain(name);
            connection.ifPresent(used::add);
            add(connection.isPresent() ? new UsersOf(connection.get()) : Group.USE_UNKNOWN_CONNECTION, dependent);
        }
        List<Place> tables = into == null ? List.of() : addTable(dependent, resolver.find(into, null));
        return new Links(tables, used, used.size() == connectionNames.size() && (into == null || !tables.isEmpty()));
    }

    private List<Place> addTable(Place sink, Resolver.Found table) {
        boolean isKnown = table.isCertain() && !table.places().get(0).hasPlaceholder();
        Place id = isKnown ? idOf(table.places().get(0)) : null;
        add(Group.WRITE_INTO_A_TABLE, sink);
        add(id == null ? Group.WRITE_INTO_UNKNOWN_TABLE : id, sink);
        return id == null ? List.of() : List.of(id);
    }

    /** Whether all the relations that something reads have a trait. */
    boolean allHave(Trait trait, Upstreams upstreams) {
        for (Place id : upstreams.ids()) {
            if (!namespaces.relation(placeOf(id)).has(trait)) {
                return false;
            }
        }
        return upstreams.areAll();
    }

    /** Whether the relation in a place is untraceable, or one of its dependents is. */
    boolean hasUntraceableDependents(Place place) {
        Place id = idOf(place);
        return id.schema().equals(untraceable) || hasUntraceableMembers(id);
    }

    /** Whether one of the relations under a key is untraceable. */
    boolean hasUntraceableMembers(Key key) {
        return idsUnder(key).anyMatch(id -> placeOf(id).schema().equals(untraceable));
    }

    /** Returns the relations that may exist and depend on the one in a place. The stream is lazy. */
    Stream<Dependent> dependentsOf(Place place) {
        Place id = idOf(place);
        return members(id)
                .map(member -> {
                    Upstreams upstreams = member.relation().upstreams();
                    Links links = member.relation().links();
                    return new Dependent(
                            member.place(),
                            member.relation(),
                            isAmong(id, upstreams.ids(), upstreams.areAll()),
                            isAmong(
                                    id,
                                    links.tables(),
                                    links.areAll() || !member.relation().mayWriteIntoTable()));
                })
                .filter(dependent -> dependent.reads().or(dependent.writes()).isPossible());
    }

    /** Returns the relations that may exist and use a connection. The stream is lazy. */
    Stream<ConnectionUser> usersOf(Name connection) {
        return Stream.concat(members(new UsersOf(connection)), members(Group.USE_UNKNOWN_CONNECTION))
                .map(member -> new ConnectionUser(
                        member.place(),
                        isAmong(
                                connection,
                                member.relation().links().connections(),
                                member.relation().links().areAll())))
                .filter(user -> user.uses().isPossible())
                .distinct();
    }

    /** Returns the sinks of a group that may still write into a table, and empties the group. */
    List<Place> takeWriters(Group group) {
        List<Place> writers = members(group)
                .filter(member -> member.relation().mayWriteIntoTable())
                .map(Member::place)
                .toList();
        clear(group);
        return writers;
    }

    /** Call when the relation in a place has left it without a statement that shows how. Any CASCADE may then drop its dependents. */
    void detachDependents(Place place) {
        Place id = idOf(place);
        if (!dependents.containsKey(id) && base.dependentsOf(id).isEmpty()) {
            return;
        }
        Set<Place> seen = new HashSet<>(List.of(place));
        Deque<Place> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            Place upstream = open.pop();
            for (Dependent dependent : dependentsOf(upstream).toList()) {
                Upstreams old = dependent.relation().upstreams();
                Upstreams left =
                        upstream.equals(place) ? Upstreams.UNKNOWN : new Upstreams(old.ids(), old.areAll(), false);
                Place its = dependent.place();
                namespaces.set(
                        its,
                        namespaces.entry(its).withObject(dependent.relation().withUpstreams(left)));
                // The dependents of a relation with an unknown upstream know that already, unless it became unknown
                // after they were made.
                if ((old.areAllTheWayUp() || dependent.relation().kind() == null) && seen.add(its)) {
                    open.push(its);
                }
            }
        }
        forgetDependents(place);
    }

    void forgetDependents(Place place) {
        clear(idOf(place));
    }

    private void add(Key key, Place dependent) {
        Cell<IdSet> cell = dependents.computeIfAbsent(key, unused -> IdSet.newCell(log));
        IdSet ids = cell.get().with(idOf(dependent));
        cell.set(isRecordedByName(dependent) ? ids.with(dependent) : ids);
    }

    private boolean isRecordedByName(Place place) {
        return place.isSink() && log.files().isSurveying();
    }

    private void clear(Key key) {
        Cell<IdSet> cell = dependents.get(key);
        if (cell != null) {
            cell.set(IdSet.EMPTY);
        }
    }

    /** Returns the relations that were recorded under a key and may still exist, in the places that they have now. */
    private Stream<Member> members(Key key) {
        return idsUnder(key).map(this::placeOf).distinct().mapMulti((place, members) -> {
            Entry<Relation> entry = namespaces.entry(place);
            Relation relation = entry.object();
            if (entry.meansKnownObject().isPossible() && relation != null) {
                members.accept(new Member(place, relation));
            }
        });
    }

    private Stream<Place> idsUnder(Key key) {
        Cell<IdSet> recorded = dependents.get(key);
        return Stream.concat(
                base.dependentsOf(key).stream(), recorded == null ? Stream.empty() : recorded.get().stream());
    }

    private static <T> Answer isAmong(T id, List<T> known, boolean areAll) {
        return known.contains(id) ? Answer.YES : areAll ? Answer.NO : Answer.MAYBE;
    }
}
