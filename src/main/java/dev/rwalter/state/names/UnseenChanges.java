package dev.rwalter.state.names;

import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.text.Placeholder;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What may have happened to the objects of one kind, such as the sinks, without a statement that names them. For example,
 * {@code DROP SINK ${x}} may have dropped any sink, and an included file may have done anything.
 *
 * <p>Marking a {@link Change} touches no {@link Entry}. It only stores the time, for the group of names that the change
 * concerns. When an entry is read, the changes that are later than the entry are applied to it. So a change takes constant
 * time, however many names it concerns.
 *
 * <p>A <em>literal</em> name has no placeholder, and a <em>bare</em> name is one without its schema. A placeholder may stand for
 * any literal name. Two different placeholders are assumed to be two objects, so creating or altering one does not take or alter
 * the other. A drop or a replacement still puts them all in doubt.
 */
public final class UnseenChanges<V extends Described<V>> {
    /** The time of each kind of change that has concerned one group of names. */
    private final class Times {
        private final Map<Change, Cell<Long>> cells = new EnumMap<>(Change.class);

        void mark(Change change) {
            latest = log.tick();
            cell(change).set(latest);
            if (change == Change.CREATED || change == Change.REPLACED) {
                // Both also mean that an object may exist under a name that was free.
                cell(Change.MAY_EXIST).set(latest);
            }
            if (change == Change.CREATED) {
                markRecreated();
            }
            if (change == Change.CREATED || change == Change.CREATED_IN_SOME_SCHEMA) {
                hasHiddenCreate.set(true);
            }
        }

        /**
         * After {@code CREATE SINK a; DROP SINK ${x}; CREATE SINK ${y}}, the name {@code a} may mean another sink. That holds
         * only for the entries that are older than the DROP, so REPLACED gets the time of the DROP.
         */
        private void markRecreated() {
            cell(Change.REPLACED)
                    .set(Math.max(
                            cell(Change.REPLACED).get(), cell(Change.DROPPED).get()));
        }

        void addChangesSince(long time, Set<Change> changes) {
            for (Map.Entry<Change, Cell<Long>> cell : cells.entrySet()) {
                if (cell.getValue().get() > time) {
                    changes.add(cell.getKey());
                }
            }
        }

        private Cell<Long> cell(Change change) {
            return cells.computeIfAbsent(change, UnseenChanges.this::newTime);
        }
    }

    private final UndoLog log;
    private final V unknown;
    private final Cell<Boolean> hasHiddenCreate;

    // The groups of names. Each name is in three: allNames, one of the next two, and one from the two maps.
    private final Times allNames = new Times();
    private final Times literalNames = new Times();
    private final Times placeholderNames = new Times();

    /** For each bare name, the group of that name in all the known schemas. */
    private final Map<String, Times> inKnownSchemas = new HashMap<>();

    /** For each bare name, the group of that name in all the schemas that a placeholder hides. */
    private final Map<String, Times> inUnknownSchemas = new HashMap<>();

    /** Whether a name with a placeholder has an entry. Most scripts have none, and then nothing is marked for them. */
    private boolean hasPlaceholderEntries;

    /** No change is later than this, even one that was undone. It spares most reads the look-ups. */
    private long latest;

    /** {@code unknown} describes an object of which nothing is known. */
    UnseenChanges(UndoLog log, V unknown) {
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
        allNames.mark(change);
    }

    public void markLiteralNames(Change change) {
        literalNames.mark(change);
    }

    /** Marks a bare name in every schema, as {@code DROP SINK ${x}.s} needs. If it has a placeholder, it may be any literal name. */
    public void markInEverySchema(Change change, String bareName) {
        if (Placeholder.isIn(bareName)) {
            literalNames.mark(change);
            return;
        }
        // The hidden schema may be any known one, so a new object may have taken this name there.
        Times inKnownSchema = inKnownSchemas.computeIfAbsent(bareName, unused -> new Times());
        switch (change) {
            case CREATED -> inKnownSchema.mark(Change.CREATED_IN_SOME_SCHEMA);
            // A replacement is both: the old object goes, and a new one takes the name.
            case REPLACED ->
                List.of(Change.CREATED_IN_SOME_SCHEMA, Change.REPLACED).forEach(inKnownSchema::mark);
            default -> inKnownSchema.mark(forOtherSchema(change));
        }
        inUnknownSchemas.computeIfAbsent(bareName, unused -> new Times()).mark(forOtherSchema(change));
    }

    /**
     * Call when a statement creates, drops or alters the object with a name. It marks the other names that may mean the same
     * object: {@code sales.s} may be {@code ${schema}.s} or {@code sales.${name}}, and the other way round.
     */
    void markAliasesOf(Name name, Change change) {
        Times inUnknownSchema = inUnknownSchemas.get(name.text());
        if (name.inUnknownSchema() || Placeholder.isIn(name.text())) {
            markInEverySchema(change, name.text());
        } else if (inUnknownSchema != null) {
            inUnknownSchema.mark(forOtherSchema(change));
        }

        if (hasPlaceholderEntries && change != Change.ALTERED) {
            placeholderNames.mark(change == Change.CREATED ? Change.MAY_EXIST : change);
        }
    }

    /** Call when a name gets an entry. From then on {@link #markAliasesOf} marks it, if it has a placeholder. */
    void noteEntry(Name name) {
        if (Placeholder.isIn(name.text())) {
            hasPlaceholderEntries = true;
        } else if (name.inUnknownSchema()) {
            inUnknownSchemas.computeIfAbsent(name.text(), unused -> new Times());
        }
    }

    /**
     * Returns an entry as it is now, after the changes that are later than it.
     *
     * @param wasSet whether a statement has changed this entry
     */
    Entry<V> bringUpToDate(Name name, Entry<V> entry, boolean wasSet) {
        if (entry.time() >= latest) {
            return entry;
        }
        Set<Change> changes = EnumSet.noneOf(Change.class);
        allNames.addChangesSince(entry.time(), changes);
        (Placeholder.isIn(name.text()) ? placeholderNames : literalNames).addChangesSince(entry.time(), changes);
        Times sameBareName = (name.inUnknownSchema() ? inUnknownSchemas : inKnownSchemas).get(name.text());
        if (sameBareName != null) {
            sameBareName.addChangesSince(entry.time(), changes);
        }
        return Transitions.apply(changes, entry, wasSet, unknown).at(log.now());
    }

    /** Returns what a change to a name means for the same bare name in a schema that is assumed, but not known, to be another. */
    private static Change forOtherSchema(Change change) {
        return switch (change) {
            // The name is not counted as taken there, but neither can it be reported as missing.
            case CREATED -> Change.MAY_EXIST;
            // Once the object is gone, the name may mean one in a later schema of the search_path.
            case DROPPED -> Change.REPLACED;
            default -> change;
        };
    }

    /**
     * After a branch, a change counts if either arm made it, since that leaves less known. DATABASE_CHANGED counts only if both
     * did: it makes taken names count as free, which would be wrong for the other arm. The role tells a MAY_EXIST apart, which
     * alone outlasts the macro or the other project that caused it.
     */
    private Cell<Long> newTime(Change change) {
        return change == Change.DATABASE_CHANGED
                ? log.cell(0L, Math::min)
                : log.time(change == Change.MAY_EXIST ? Cell.Role.TIME_OF_CREATION : Cell.Role.PLAIN);
    }
}
