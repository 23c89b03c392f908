package dev.rwalter.state.names;

import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.Effect;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.text.Placeholder;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * What may have happened to the objects of one kind, such as the sinks, without a statement that names them. For example,
 * {@code DROP SINK ${x}} may have dropped any sink, and an included file may have done anything.
 *
 * <p>Marking a {@link Change} touches no {@link Entry}, and so takes constant time. It only stores the time of the change, for
 * the group of names that it may concern. When an entry is read, {@link Transitions} applies the changes that are later than it.
 *
 * <p>A placeholder may stand for any name that is spelt out. Two different placeholders are assumed to be two objects, so
 * creating or altering one does not take or alter the other. A drop or a replacement still puts them all in doubt.
 */
public final class HiddenChanges<V extends Described<V>> {
    private static final Set<Change> CREATIONS = EnumSet.of(Change.MAY_EXIST, Change.CREATED, Change.REPLACED);

    /** The time at which each kind of change last concerned one group of names. */
    private final class NameGroup {
        private final Reach reach;
        private final Map<Change, Cell<Long>> cells = new EnumMap<>(Change.class);

        NameGroup(Reach reach) {
            this.reach = reach;
        }

        void mark(Change change) {
            latest = log.tick();
            cell(change).set(latest);
            if (change == Change.CREATED && cell(Change.DROPPED).get() > 0) {
                // The new object may have taken the dropped one's name. That concerns only entries from before the
                // drop.
                cell(Change.RECREATED).set(cell(Change.DROPPED).get());
            }
        }

        void addSince(long time, Transitions found) {
            boolean haveOthersRun = log.files().mayHaveRunSince(time);
            cells.forEach((change, cell) -> {
                if (cell.get() > time) {
                    found.add(change, reach);
                }
                if (haveOthersRun && log.files().isSetByOtherFiles(cell)) {
                    boolean namesNoObject = reach == Reach.ANY_NAME || reach == Reach.HIDDEN_NAME;
                    found.add(change, namesNoObject ? Reach.FROM_OTHER_FILE : reach);
                }
            });
        }

        private Cell<Long> cell(Change change) {
            return cells.computeIfAbsent(change, unused -> new ChangeTime(this, change));
        }
    }

    /** The time of one kind of change. Files without an order do not take over the time, and only ask whether it is set. */
    private final class ChangeTime extends Cell<Long> implements Effect {
        private final NameGroup group;
        private final Change change;

        ChangeTime(NameGroup group, Change change) {
            super(log, 0L);
            this.group = group;
            this.change = change;
        }

        /**
         * After a branch, a change counts if either arm made it, since that leaves less known. DATABASE_CHANGED counts only if
         * both did: it makes taken names count as free, which would be wrong for the other arm.
         */
        @Override
        protected Long merge(Long first, Long second) {
            return change == Change.DATABASE_CHANGED ? Math.min(first, second) : Math.max(first, second);
        }

        @Override
        protected Effect effect(long since) {
            return this;
        }

        @Override
        public void applyCreations() {
            if (CREATIONS.contains(change)) {
                group.mark(Change.MAY_EXIST);
            }
        }
    }

    private final UndoLog log;
    private final V unknown;
    private final Cell<Boolean> hasHiddenCreate;

    // The groups of names. Each name is in three: allNames, one of the next two, and one from the two maps.
    private final NameGroup allNames = new NameGroup(Reach.ANY_NAME);
    private final NameGroup literalNames = new NameGroup(Reach.ANY_NAME);
    private final NameGroup placeholderNames = new NameGroup(Reach.HIDDEN_NAME);

    /** For each name without its schema, the group of that name in all the known schemas. */
    private final Map<String, NameGroup> inKnownSchemas = new HashMap<>();

    /** For each name without its schema, the group of that name in all the schemas that a placeholder hides. */
    private final Map<String, NameGroup> inHiddenSchemas = new HashMap<>();

    /** Whether a name with a placeholder has an entry. Most scripts have none, and then nothing is marked for them. */
    private boolean hasPlaceholderEntries;

    /** No change is later than this, even one that was undone. It spares most reads the look-ups. */
    private long latest;

    /** {@code unknown} describes an object of which nothing is known. */
    HiddenChanges(UndoLog log, V unknown) {
        this.log = log;
        this.unknown = unknown;
        this.hasHiddenCreate = log.setByAnyArm();
    }

    /** Whether no change was ever marked. */
    public boolean isEmpty() {
        return latest == 0;
    }

    /** Whether a statement has created an object whose name or schema is hidden. */
    public boolean hasHiddenCreate() {
        return hasHiddenCreate.get();
    }

    public void markAll(Change change) {
        markForStatement(allNames, change);
    }

    /** Marks all the names that have no placeholder. */
    public void markLiteralNames(Change change) {
        markForStatement(literalNames, change);
    }

    /** Marks a name in every schema, as {@code DROP SINK ${x}.s} needs. If the name has a placeholder too, it may be any. */
    public void markInEverySchema(Change change, String name) {
        if (Placeholder.isIn(name)) {
            markLiteralNames(change);
        } else {
            markForStatement(inKnownSchemas.computeIfAbsent(name, unused -> new NameGroup(Reach.KNOWN_SCHEMA)), change);
            inHiddenSchema(name).mark(change);
        }
    }

    /**
     * Call when a statement creates, drops or alters the object with a name. It marks the other names that may mean the same
     * object: {@code sales.s} may be {@code ${schema}.s} or {@code sales.${name}}, and the other way round. An ALTER is not
     * marked on the likes of {@code ${name}}, which is assumed to be another object.
     */
    void markAliasesOf(Name name, Change change) {
        if (name.hasPlaceholder()) {
            markInEverySchema(change, name.text());
        } else if (inHiddenSchemas.containsKey(name.text())) {
            inHiddenSchema(name.text()).mark(change);
        }
        if (hasPlaceholderEntries && change != Change.ALTERED) {
            placeholderNames.mark(change);
        }
    }

    /** Call when a name gets an entry. From then on {@link #markAliasesOf} marks it, if it has a placeholder. */
    void noteEntry(Name name) {
        if (Placeholder.isIn(name.text())) {
            hasPlaceholderEntries = true;
        } else if (name.inHiddenSchema()) {
            inHiddenSchemas.putIfAbsent(name.text(), new NameGroup(Reach.HIDDEN_SCHEMA));
        }
    }

    /**
     * Returns an entry as it is now, after the changes that are later than it.
     *
     * @param wasSet whether a statement has changed this entry
     */
    Entry<V> bringUpToDate(Name name, Entry<V> entry, boolean wasSet) {
        if (entry.time() >= latest && !log.files().mayHaveRunSince(entry.time())) {
            return entry;
        }
        Transitions changes = new Transitions();
        allNames.addSince(entry.time(), changes);
        (Placeholder.isIn(name.text()) ? placeholderNames : literalNames).addSince(entry.time(), changes);
        NameGroup sameName = (name.inHiddenSchema() ? inHiddenSchemas : inKnownSchemas).get(name.text());
        if (sameName != null) {
            sameName.addSince(entry.time(), changes);
        }
        return changes.applyTo(entry, wasSet, unknown).at(log.now());
    }

    private NameGroup inHiddenSchema(String name) {
        return inHiddenSchemas.computeIfAbsent(name, unused -> new NameGroup(Reach.HIDDEN_SCHEMA));
    }

    private void markForStatement(NameGroup group, Change change) {
        group.mark(change);
        // `ALTER SINK ${x}.a SWAP WITH b` puts a sink named `b` into a hidden schema, as a CREATE would.
        if (change == Change.CREATED || (change == Change.REPLACED && group.reach == Reach.KNOWN_SCHEMA)) {
            hasHiddenCreate.set(true);
        }
    }
}
