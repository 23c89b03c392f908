package dev.rwalter.state.names;

import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Entry.Status;
import dev.rwalter.text.NearMiss;
import dev.rwalter.text.Placeholder;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of one kind of object, in all schemas. It stores only those that statements have changed. */
public final class Namespace<V extends Described<V>> {
    /** What there is before the first statement. */
    public interface Base<V extends Described<V>> {
        Entry<V> entry(Name name);

        /** Returns the ids of the schemas that may have an object of this name. */
        default Stream<String> schemasWith(String text) {
            return Stream.empty();
        }
    }

    /** Whether a DROP SCHEMA or a CREATE SCHEMA has removed all that the base has in a schema, and when. */
    private record Emptied(Answer answer, long time) {
        static final Emptied NEVER = new Emptied(Answer.NO, 0);

        Emptied merge(Emptied other) {
            return new Emptied(answer.merge(other.answer), Math.min(time, other.time));
        }
    }

    /** What a cell stores while no statement has set it. No other entry has a negative time. */
    final Entry<V> unset = Entry.<V>unseen().at(-1);

    private final UndoLog log;
    private final Base<V> base;
    private final V unknown;
    private final HiddenChanges<V> changes;
    private final Map<String, Map<String, NameCell<V>>> cellsBySchema = new HashMap<>();
    private final Map<String, Cell<Emptied>> emptied = new HashMap<>();

    /** The known schemas in which each name has a cell. Few scripts need it, so the first question builds it. */
    private volatile @Nullable Map<String, Set<String>> schemasByText;

    /** {@code unknown} describes an object of which nothing is known. */
    public Namespace(UndoLog log, V unknown, Base<V> base) {
        this.log = log;
        this.base = base;
        this.unknown = unknown;
        this.changes = new HiddenChanges<>(log, unknown);
    }

    public HiddenChanges<V> changes() {
        return changes;
    }

    public Entry<V> get(Name name) {
        NameCell<V> cell = cellsIn(name.schema()).get(name.text());
        return cell == null ? changes.bringUpToDate(name, firstEntry(name), false) : cell.get();
    }

    /** Whether a statement has changed the entry of a name. */
    public boolean wasSet(Name name) {
        NameCell<V> cell = cellsIn(name.schema()).get(name.text());
        return cell != null && cell.wasSet();
    }

    /** Whether nothing at all can have changed a name since the start. */
    public boolean isUntouched(Name name) {
        return !wasSet(name)
                && changes.isEmpty()
                && !emptied(name.schema()).answer().isPossible();
    }

    /** Returns the names in known schemas that statements have changed. */
    public Stream<Name> namesSet() {
        return cellsBySchema.keySet().stream()
                .filter(schema -> !Placeholder.isIn(schema))
                .flatMap(this::namesSetIn);
    }

    public Stream<Name> namesSetIn(String schema) {
        return cellsIn(schema).values().stream().filter(NameCell::wasSet).map(NameCell::name);
    }

    /** Returns the ids of the known schemas that may have an object of this name, or may have had. Some may come twice. */
    public Stream<String> schemasWith(String text) {
        Map<String, Set<String>> index = schemasByText;
        if (index == null) {
            Map<String, Set<String>> built = new HashMap<>();
            cellsBySchema.values().forEach(cells -> cells.values().forEach(cell -> addTo(built, cell.name())));
            schemasByText = index = built;
        }
        return Stream.concat(index.getOrDefault(text, Set.of()).stream(), base.schemasWith(text));
    }

    /** Returns a name in the same schema that a statement gave, and that may have been meant. */
    public Optional<String> nearMiss(Name name) {
        return NearMiss.closestIn(name.text(), cellsIn(name.schema()).keySet(), text -> {
            Name other = new Name(name.schema(), text);
            return wasSet(other) && get(other).meansKnownObject().isPossible() && !Placeholder.isIn(text);
        });
    }

    public void create(Name name, V object) {
        set(name, Entry.taken(object), Change.CREATED);
    }

    public void drop(Name name) {
        free(name, Fate.DROPPED);
    }

    public void free(Name name, Fate fate) {
        set(name, Entry.freed(fate), Change.DROPPED);
    }

    /** Sets an entry, and marks the change on the other names that may mean the same object. */
    public void set(Name name, Entry<V> entry, Change change) {
        changes.markAliasesOf(name, change);
        NameCell<V> cell = cell(name);
        // Working out a statement's line takes time, and an ALTER keeps the old one.
        cell.set(entry.madeBy(change, change == Change.ALTERED ? null : log.statement(), log.now(), cell.stored()));
    }

    /** Leaves nothing known of a name: any object may hold it, or none. */
    public void forget(Name name) {
        set(name, Entry.of(Status.UNSEEN, unknown).givenAt(log.now()));
    }

    /** Sets an entry, and no other name's. */
    public void set(Name name, Entry<V> entry) {
        cell(name).set(entry.at(log.now()));
    }

    /** Frees every name in a schema. */
    public void empty(String schema) {
        emptied.computeIfAbsent(schema, unused -> log.cell(Emptied.NEVER, Emptied::merge))
                .set(new Emptied(Answer.YES, log.now()));
        namesSetIn(schema).toList().forEach(this::drop);
    }

    V unknown() {
        return unknown;
    }

    /** Returns the entry of a name that no statement has set, before any hidden change. */
    Entry<V> firstEntry(Name name) {
        Emptied gone = emptied(name.schema());
        if (Placeholder.isIn(name.text())) {
            return Entry.unseen();
        } else if (gone.answer().isCertain()) {
            return Entry.<V>freed(Fate.DROPPED).at(gone.time());
        }
        Entry<V> entry = name.inHiddenSchema() ? inAnySchema(name.text()) : base.entry(name);
        return gone.answer().isPossible() ? entry.or(Status.FREED, null) : entry;
    }

    /** An unknown schema may be any of the others, so a name that one of them has may be taken there too. */
    private Entry<V> inAnySchema(String text) {
        Entry<V> entry = Entry.unseen();
        for (Iterator<String> schemas = schemasWith(text).iterator();
                schemas.hasNext() && !entry.mayBe(Status.TAKEN); ) {
            Entry<V> there = get(new Name(schemas.next(), text));
            if (there.meansKnownObject().isPossible()) {
                entry = entry.or(there.isOccupied().isPossible() ? Status.TAKEN : Status.PERHAPS_THERE, unknown);
            }
        }
        return entry.at(log.now());
    }

    private NameCell<V> cell(Name name) {
        // With get and put in place of computeIfAbsent, the garbage collector slows a large script by a tenth.
        return cellsBySchema
                .computeIfAbsent(name.schema(), unused -> new HashMap<>())
                .computeIfAbsent(name.text(), unused -> newCell(name));
    }

    private NameCell<V> newCell(Name name) {
        changes.noteEntry(name);
        Map<String, Set<String>> index = schemasByText;
        if (index != null) {
            addTo(index, name);
        }
        return new NameCell<>(log, this, name);
    }

    private static void addTo(Map<String, Set<String>> index, Name name) {
        if (!name.inHiddenSchema()) {
            index.computeIfAbsent(name.text(), unused -> new TreeSet<>()).add(name.schema());
        }
    }

    private Map<String, NameCell<V>> cellsIn(String schema) {
        return cellsBySchema.getOrDefault(schema, Map.of());
    }

    private Emptied emptied(String schema) {
        Cell<Emptied> cell = emptied.get(schema);
        return cell == null ? Emptied.NEVER : cell.get();
    }
}
