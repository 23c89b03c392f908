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
    private enum Condition {
        ALWAYS,
        MAY_BE_OCCUPIED,
        /** It is not known what the relation reads, so any CASCADE may reach it. */
        MAY_BE_OCCUPIED_WITH_UNKNOWN_UPSTREAM,
        MAY_MEAN_KNOWN_OBJECT,
        MAY_LACK_KNOWN_OBJECT,
        /** A name that no statement has touched is left out, so that it still counts as free for a CREATE. */
        WAS_SET_AND_MAY_LACK_KNOWN_OBJECT,
        /** Likewise, a name that neither a statement nor the catalog has shown is left out. */
        WAS_SET_OR_MAY_MEAN_KNOWN_OBJECT,
        /** A CREATE can succeed only if the name may be free, or was taken in an earlier file. */
        CREATE_MAY_SUCCEED
    }

    /** After the change, an entry that meets the condition may also have the status. An added TAKEN has an unknown object. */
    private record Adds(Change change, Condition condition, Status status) {}

    /** The change turns one status into another. */
    private record Turns(Change change, Status before, Status after) {}

    private static final List<Adds> ADDITIONS = List.of(
            new Adds(Change.DROPPED, Condition.MAY_BE_OCCUPIED, STALE),
            new Adds(Change.UNTRACEABLE_DROPPED, Condition.MAY_MEAN_KNOWN_OBJECT, FREED),
            new Adds(Change.CASCADED, Condition.MAY_BE_OCCUPIED_WITH_UNKNOWN_UPSTREAM, STALE),
            new Adds(Change.MAY_EXIST, Condition.MAY_LACK_KNOWN_OBJECT, UNSEEN),
            new Adds(Change.CREATED, Condition.WAS_SET_AND_MAY_LACK_KNOWN_OBJECT, TAKEN),
            new Adds(Change.CREATED_IN_SOME_SCHEMA, Condition.CREATE_MAY_SUCCEED, UNSEEN),
            new Adds(Change.CREATED_IN_SOME_SCHEMA, Condition.CREATE_MAY_SUCCEED, TAKEN),
            new Adds(Change.REPLACED, Condition.WAS_SET_OR_MAY_MEAN_KNOWN_OBJECT, TAKEN),
            new Adds(Change.REPLACED, Condition.ALWAYS, UNSEEN));

    /** The statuses of the user's catalog are left alone, since it is taken to show what the unread files did. */
    private static final List<Turns> TURNS = List.of(
            new Turns(Change.FILE_ENDED, TAKEN, TAKEN_EARLIER),
            new Turns(Change.UNREAD_FILE, TAKEN, STALE),
            new Turns(Change.UNREAD_FILE, TAKEN_EARLIER, STALE),
            new Turns(Change.UNREAD_FILE, FREED, UNSEEN));

    private Transitions() {}

    /**
     * Returns an entry after some changes. DATABASE_CHANGED and ALTERED have no rows: the first discards the entry, and the second
     * changes only its object.
     *
     * @param wasSet whether a statement has changed this entry
     * @param unknown describes an object of which nothing is known
     */
    static <V extends Described<V>> Entry<V> apply(Set<Change> changes, Entry<V> before, boolean wasSet, V unknown) {
        boolean isOtherDatabase = changes.contains(Change.DATABASE_CHANGED);
        Entry<V> entry = isOtherDatabase ? Entry.unseen() : before;
        for (Adds row : ADDITIONS) {
            if (changes.contains(row.change()) && holds(row.condition(), entry, wasSet && !isOtherDatabase, changes)) {
                entry = entry.or(row.status(), row.status() == TAKEN ? unknown : null);
            }
        }
        V object = entry.object();
        if (changes.contains(Change.ALTERED) && object != null) {
            entry = entry.withObject(object.altered());
        }
        for (Turns row : TURNS) {
            entry = changes.contains(row.change()) ? entry.replace(row.before(), row.after()) : entry;
        }
        return entry;
    }

    private static boolean holds(Condition condition, Entry<?> entry, boolean wasSet, Set<Change> changes) {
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
