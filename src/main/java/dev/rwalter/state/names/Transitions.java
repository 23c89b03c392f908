package dev.rwalter.state.names;

import static dev.rwalter.state.names.Entry.Status.FREED;
import static dev.rwalter.state.names.Entry.Status.STALE;
import static dev.rwalter.state.names.Entry.Status.TAKEN;
import static dev.rwalter.state.names.Entry.Status.TAKEN_EARLIER;
import static dev.rwalter.state.names.Entry.Status.UNSEEN;

import dev.rwalter.state.names.Entry.Status;
import java.util.List;
import java.util.Set;

/**
 * What each {@link Change} does to an {@link Entry}.
 *
 * <p>The order in which the changes happened is not stored, so the worst is assumed: first an object goes, then another comes
 * in its place, and then the file ends. The tables are in that order, and each row sees what the rows above it have done.
 */
final class Transitions {
    /** Which entries a row concerns. */
    private enum If {
        ALWAYS,
        MAY_BE_OCCUPIED,
        /** It is not known what the relation reads, so any CASCADE may reach it. */
        MAY_BE_OCCUPIED_WITH_UNKNOWN_UPSTREAM,
        MAY_MEAN_KNOWN_OBJECT,
        MAY_LACK_KNOWN_OBJECT,
        /** A name that no statement has touched is left out, so that it still counts as free for a CREATE. */
        WAS_SET_AND_MAY_LACK_KNOWN_OBJECT,
        WAS_SET_OR_MAY_MEAN_KNOWN_OBJECT,
        /** A CREATE can succeed only if the name may be free, or was taken in an earlier file. */
        CREATE_MAY_SUCCEED
    }

    /** After the change, an entry that meets the condition may also have the status. TAKEN is by an unknown object. */
    private record Adds(Change change, If condition, Status status) {}

    /** After the change, an entry has one status in the place of another. */
    private record Replaces(Change change, Status before, Status after) {}

    private static final List<Adds> ADDITIONS = List.of(
            new Adds(Change.DROPPED, If.MAY_BE_OCCUPIED, STALE),
            new Adds(Change.DROPPED_IN_ONE_ARM, If.MAY_MEAN_KNOWN_OBJECT, FREED),
            new Adds(Change.CASCADED, If.MAY_BE_OCCUPIED_WITH_UNKNOWN_UPSTREAM, STALE),
            new Adds(Change.MAY_EXIST, If.MAY_LACK_KNOWN_OBJECT, UNSEEN),
            new Adds(Change.CREATED, If.WAS_SET_AND_MAY_LACK_KNOWN_OBJECT, TAKEN),
            new Adds(Change.CREATED_IN_SOME_SCHEMA, If.CREATE_MAY_SUCCEED, UNSEEN),
            new Adds(Change.CREATED_IN_SOME_SCHEMA, If.CREATE_MAY_SUCCEED, TAKEN),
            new Adds(Change.REPLACED, If.WAS_SET_OR_MAY_MEAN_KNOWN_OBJECT, TAKEN),
            new Adds(Change.REPLACED, If.ALWAYS, UNSEEN));

    private static final List<Replaces> REPLACEMENTS = List.of(
            new Replaces(Change.FILE_ENDED, TAKEN, TAKEN_EARLIER),
            new Replaces(Change.UNREAD_FILE, TAKEN, STALE),
            new Replaces(Change.UNREAD_FILE, TAKEN_EARLIER, STALE),
            new Replaces(Change.UNREAD_FILE, FREED, UNSEEN));

    private Transitions() {}

    /**
     * Returns an entry after some changes. FORGOTTEN and ALTERED have no rows: the first discards the entry, and the second
     * changes only its object.
     *
     * @param wasSet whether a statement has changed this entry
     * @param unknown describes an object of which nothing is known
     */
    static <V extends Described<V>> Entry<V> apply(Set<Change> changes, Entry<V> before, boolean wasSet, V unknown) {
        boolean isForgotten = changes.contains(Change.FORGOTTEN);
        Entry<V> entry = isForgotten ? Entry.unseen() : before;
        for (Adds row : ADDITIONS) {
            if (changes.contains(row.change()) && holds(row.condition(), entry, wasSet && !isForgotten, changes)) {
                entry = entry.or(row.status(), row.status() == TAKEN ? unknown : null);
            }
        }
        V object = entry.object();
        if (changes.contains(Change.ALTERED) && object != null) {
            entry = entry.withObject(object.altered());
        }
        for (Replaces row : REPLACEMENTS) {
            entry = changes.contains(row.change()) ? entry.replace(row.before(), row.after()) : entry;
        }
        return entry;
    }

    private static boolean holds(If condition, Entry<?> entry, boolean wasSet, Set<Change> changes) {
        Described<?> object = entry.object();
        return switch (condition) {
            case ALWAYS -> true;
            case MAY_BE_OCCUPIED -> entry.isOccupied().isPossible();
            case MAY_BE_OCCUPIED_WITH_UNKNOWN_UPSTREAM ->
                entry.isOccupied().isPossible() && object != null && object.hasUnknownUpstream();
            case MAY_MEAN_KNOWN_OBJECT -> entry.meansKnownObject().isPossible();
            case MAY_LACK_KNOWN_OBJECT -> !entry.meansKnownObject().isCertain();
            case WAS_SET_AND_MAY_LACK_KNOWN_OBJECT ->
                wasSet && !entry.meansKnownObject().isCertain();
            case WAS_SET_OR_MAY_MEAN_KNOWN_OBJECT ->
                wasSet || entry.meansKnownObject().isPossible();
            case CREATE_MAY_SUCCEED ->
                !entry.refusesCreate().isCertain()
                        || changes.contains(Change.FILE_ENDED)
                        || changes.contains(Change.UNREAD_FILE);
        };
    }
}
