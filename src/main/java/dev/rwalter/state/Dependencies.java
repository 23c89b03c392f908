package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.text.Placeholder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which relations read which. Both ends are ids from {@link Renames}, so a rename changes nothing here. */
final class Dependencies {
    /**
     * A set of ids that shares its parts with earlier sets, so that adding one id or merging two sets takes constant time.
     * It may hold a relation that no longer reads the upstream, so each is checked against its own entry.
     */
    private static final class Readers {
        static final Readers NONE = new Readers(null, List.of());

        final @Nullable Place id;
        final List<Readers> rest;

        Readers(@Nullable Place id, List<Readers> rest) {
            this.id = id;
            this.rest = rest;
        }
    }

    /**
     * A relation that reads another.
     *
     * @param isCertain false if only one arm of a branch gave it that upstream
     */
    record Reader(Place place, Relation relation, boolean isCertain) {}

    final Renames<Place> renames;

    private final Database database;
    private final Map<Place, Cell<Readers>> readers = new HashMap<>();

    /** The schema of the stand-ins for relations that only one arm of a branch has renamed. */
    private final Schema lost;

    Dependencies(Database database) {
        this.database = database;
        lost = new Schema(database, Placeholder.fresh());
        renames = new Renames<>(database.log, () -> new Place(lost, Placeholder.fresh(), false));
    }

    /** Finds what a new relation reads, and records it as a reader of each. */
    Upstreams add(Place reader, Ddl.Upstreams named) {
        List<Place> ids = new ArrayList<>(named.names().size());
        boolean areAllTheWayUp = true;
        for (QualifiedName name : named.names()) {
            Relations.Found found = database.relations.find(name, null);
            for (Place upstream : found.places()) {
                Cell<Readers> cell = readersOf(renames.idOf(upstream));
                cell.set(new Readers(renames.idOf(reader), List.of(cell.get())));
            }
            if (found.isCertain()) {
                Place upstream = found.places().get(0);
                ids.add(renames.idOf(upstream));
                areAllTheWayUp &= !Relations.valueOf(upstream.entry()).hasUnknownUpstream();
            }
        }
        boolean areAll = named.isComplete() && ids.size() == named.names().size();
        return new Upstreams(List.copyOf(ids), areAll, areAll && areAllTheWayUp);
    }

    /** Whether a branch has left open which relation is in a place, or where one of its readers is. */
    boolean hasUnknownReaders(Place place) {
        Place id = renames.idOf(place);
        return id.schema().equals(lost)
                || readerIds(id).stream()
                        .map(renames::nameOf)
                        .anyMatch(reader -> reader.schema().equals(lost));
    }

    /** Returns the relations that may exist and read the one in a place. */
    List<Reader> readers(Place place) {
        Place id = renames.idOf(place);
        List<Reader> found = new ArrayList<>();
        for (Place readerId : readerIds(id)) {
            Place reader = renames.nameOf(readerId);
            Entry<Relation> entry = reader.entry();
            Relation relation = entry.isKnown() == Answer.NO ? null : entry.value();
            boolean isCertain = relation != null && relation.upstreams().ids().contains(id);
            if (relation != null && (isCertain || !relation.upstreams().areAll())) {
                found.add(new Reader(reader, relation, isCertain));
            }
        }
        return found;
    }

    /** Call when the relation in a place has left it in some unseen way. Any CASCADE may then drop what read it. */
    void detachReaders(Place place) {
        Deque<Place> open = new ArrayDeque<>(List.of(place));
        while (!open.isEmpty()) {
            Place upstream = open.pop();
            for (Reader reader : readers(upstream)) {
                Upstreams old = reader.relation().upstreams();
                Upstreams left =
                        upstream.equals(place) ? Upstreams.UNKNOWN : new Upstreams(old.ids(), old.areAll(), false);
                Place its = reader.place();
                its.namespace()
                        .set(its.name(), its.entry().withValue(reader.relation().withUpstreams(left)));
                if (old.areAllTheWayUp()) {
                    open.push(its);
                }
            }
        }
        forgetReaders(place);
    }

    void forgetReaders(Place place) {
        Cell<Readers> cell = readers.get(renames.idOf(place));
        if (cell != null) {
            cell.set(Readers.NONE);
        }
    }

    private Set<Place> readerIds(Place id) {
        Set<Place> ids = new LinkedHashSet<>(database.base.readersOf(id));
        Cell<Readers> cell = readers.get(id);
        Set<Readers> seen = new HashSet<>();
        Deque<Readers> open = new ArrayDeque<>(cell == null ? List.of() : List.of(cell.get()));
        while (!open.isEmpty()) {
            Readers next = open.pop();
            if (next.id != null) {
                ids.add(next.id);
            }
            next.rest.stream().filter(seen::add).forEach(open::push);
        }
        return ids;
    }

    private Cell<Readers> readersOf(Place id) {
        return readers.computeIfAbsent(
                id,
                unused ->
                        database.log.cell(Readers.NONE, (first, second) -> new Readers(null, List.of(first, second))));
    }
}
