package dev.rwalter.state.names;

import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.FileGroup;
import dev.rwalter.state.names.Entry.Status;
import java.util.List;

/** What is known about each fact when files, which were each run alone, may run in any order. */
public enum UnorderedFiles implements FileGroup.Policy {
    /** For checking one file, before which any of the others may have run. */
    BESIDE_THE_OTHERS,
    /** For the statements that follow once all the files have run. */
    AFTER_ALL,
    /** For checking one project. Projects may share a database, but each must also work in an empty one. */
    BESIDE_OTHER_PROJECTS,
    /** For the statements that follow a macro, which may have been called. */
    AFTER_A_MACRO;

    @Override
    @SuppressWarnings("unchecked") // The values of a NameCell are its entries, and those of a time's cell are Longs.
    public <T> T combine(Cell<T> cell, List<T> values, long start) {
        if (cell instanceof NameCell<?> name) {
            return (T) combineEntries(name, values, start);
        }
        return switch (this) {
            case BESIDE_THE_OTHERS ->
                switch (cell.role()) {
                    case FROM_EARLIER_STATEMENTS -> cell.get();
                    case TIME_OF_ANY_FILE -> (T) Long.valueOf(Long.MAX_VALUE);
                    case PLAIN, TIME_OF_CREATION -> cell.mergeAll(cell.get(), values);
                };
            case AFTER_ALL -> cell.mergeAll(values.get(0), values);
            // Of a project or a macro, only the names that it creates count.
            case BESIDE_OTHER_PROJECTS, AFTER_A_MACRO ->
                cell.role() == Cell.Role.TIME_OF_CREATION ? cell.mergeAll(cell.get(), values) : cell.get();
        };
    }

    @SuppressWarnings("unchecked") // The values come from this cell.
    private <V extends Described<V>> Entry<V> combineEntries(NameCell<V> cell, List<?> values, long start) {
        List<Entry<V>> entries = (List<Entry<V>>) values;
        return switch (this) {
            case BESIDE_THE_OTHERS -> inDoubt(cell, entries);
            // The unseen changes of any file may follow the statement that set the name, so the entry dates from before
            // them.
            case AFTER_ALL -> isSettled(cell, entries) ? entries.get(0).at(start) : inDoubt(cell, entries);
            case BESIDE_OTHER_PROJECTS -> ifCreated(cell, entries, Status.UNSEEN);
            case AFTER_A_MACRO -> ifCreated(cell, entries, Status.STALE);
        };
    }

    /** The name may be free, and otherwise has what all its definitions agree on. Files share no placeholders. */
    private static <V extends Described<V>> Entry<V> inDoubt(NameCell<V> cell, List<Entry<V>> entries) {
        Entry<V> all = cell.mergeAll(cell.get(), entries);
        return all.meansKnownObject().isPossible() && !cell.name().hasPlaceholder()
                ? cell.asOfNow(Entry.of(Status.STALE, all.object()))
                : cell.stored();
    }

    /** Whether just one file changes the name, and leaves no doubt about it. */
    private static <V extends Described<V>> boolean isSettled(NameCell<V> cell, List<Entry<V>> entries) {
        Entry<V> first = entries.get(0);
        return entries.size() == 1
                && !cell.name().hasPlaceholder()
                && (first.meansKnownObject().isCertain() || first.refusesUse().isCertain());
    }

    /** If any of the entries creates the name, adds the possibility that an unknown object holds it. */
    private static <V extends Described<V>> Entry<V> ifCreated(
            NameCell<V> cell, List<Entry<V>> entries, Status status) {
        boolean isCreated =
                entries.stream().anyMatch(entry -> entry.mayBe(Status.TAKEN) || entry.mayBe(Status.TAKEN_EARLIER));
        return isCreated ? cell.asOfNow(cell.get().or(status, cell.namespace.unknown())) : cell.stored();
    }
}
