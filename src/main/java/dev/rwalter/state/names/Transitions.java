package dev.rwalter.state.names;

import static dev.rwalter.state.names.Change.ALTERED;
import static dev.rwalter.state.names.Change.CASCADED;
import static dev.rwalter.state.names.Change.CREATED;
import static dev.rwalter.state.names.Change.DATABASE_CHANGED;
import static dev.rwalter.state.names.Change.DROPPED;
import static dev.rwalter.state.names.Change.FILE_ENDED;
import static dev.rwalter.state.names.Change.MAY_EXIST;
import static dev.rwalter.state.names.Change.RECREATED;
import static dev.rwalter.state.names.Change.REPLACED;
import static dev.rwalter.state.names.Change.REPLACED_HERE;
import static dev.rwalter.state.names.Change.UNREAD_FILE;
import static dev.rwalter.state.names.Change.UNTRACEABLE_DROPPED;
import static dev.rwalter.state.names.Entry.Status.FREED;
import static dev.rwalter.state.names.Entry.Status.PERHAPS_THERE;
import static dev.rwalter.state.names.Entry.Status.TAKEN;
import static dev.rwalter.state.names.Entry.Status.TAKEN_EARLIER;
import static dev.rwalter.state.names.Entry.Status.UNSEEN;
import static dev.rwalter.state.names.Reach.ANY_NAME;
import static dev.rwalter.state.names.Reach.FROM_OTHER_FILE;
import static dev.rwalter.state.names.Reach.HIDDEN_NAME;
import static dev.rwalter.state.names.Reach.HIDDEN_SCHEMA;
import static dev.rwalter.state.names.Reach.KNOWN_SCHEMA;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The {@link Change}s that have reached one name since its {@link Entry} was made, and what they do to that entry.
 *
 * <p>The order in which the changes happened is not stored, so the worst is assumed: first an object goes, then another comes
 * in its place, and then the file ends. {@link #applyTo} has its rules in that order, and each sees what those above it have
 * done. Each rule has SQL that triggers it, and says what then holds for the sink {@code sales.s}. {@link Entry#or} adds a
 * possibility to those that the entry has, and {@link Entry#replace} turns some into another.
 */
final class Transitions {
    private static final List<Reach> EVERY_REACH = List.of(Reach.values());
    private static final List<Reach> FROM_THIS_HISTORY = List.of(ANY_NAME, HIDDEN_NAME, KNOWN_SCHEMA, HIDDEN_SCHEMA);
    private static final List<Reach> BY_SCHEMA = List.of(KNOWN_SCHEMA, HIDDEN_SCHEMA);

    private final Map<Change, Set<Reach>> changes = new EnumMap<>(Change.class);

    void add(Change change, Reach reach) {
        changes.computeIfAbsent(change, unused -> EnumSet.noneOf(Reach.class)).add(reach);
    }

    /**
     * Returns an entry after the changes.
     *
     * @param wasSet whether a statement has changed this entry. If none has, the name still counts as free for a CREATE
     * @param unknown describes an object of which nothing is known
     */
    <V extends Described<V>> Entry<V> applyTo(Entry<V> before, boolean wasSet, V unknown) {
        // After `USE other`, nothing has been seen of it.
        boolean isOtherDatabase = has(DATABASE_CHANGED, ANY_NAME);
        Entry<V> entry = afterDrops(isOtherDatabase ? Entry.unseen() : before);
        return afterEndOfFile(afterAlters(afterCreates(entry, wasSet && !isOtherDatabase, unknown)));
    }

    private <V extends Described<V>> Entry<V> afterDrops(Entry<V> before) {
        Entry<V> entry = before;
        V object = entry.object();
        boolean hasUnknownUpstream = object != null && object.hasUnknownUpstream();

        // After a runbook's `DROP SINK :name` or `\i other.sql`, it no longer counts as there. Its facts stay known.
        // The same holds after a CASCADE there, if that file could not tell whether the sink depends on what it
        // dropped.
        if (has(DROPPED, FROM_OTHER_FILE)
                || has(UNTRACEABLE_DROPPED, FROM_OTHER_FILE)
                || has(REPLACED, FROM_OTHER_FILE)
                || (has(CASCADED, FROM_OTHER_FILE) && (hasUnknownUpstream || has(REPLACED_HERE, FROM_OTHER_FILE)))) {
            entry = entry.replace(Entry.OCCUPIED, PERHAPS_THERE);
        }
        // After `DROP SINK ${x}`, it may be gone. So it may after any CASCADE, if it is not known what it reads.
        if ((has(DROPPED, ANY_NAME) || has(DROPPED, HIDDEN_NAME) || (has(CASCADED, ANY_NAME) && hasUnknownUpstream))
                && entry.isOccupied().isPossible()) {
            entry = entry.or(PERHAPS_THERE, null);
        }
        // After `DROP TABLE t CASCADE`, where `t` has an untraceable dependent, it may be that one and so be dropped.
        if (has(UNTRACEABLE_DROPPED, ANY_NAME) && entry.meansKnownObject().isPossible()) {
            entry = entry.or(FREED, null);
        }
        return entry;
    }

    private <V extends Described<V>> Entry<V> afterCreates(Entry<V> before, boolean wasSet, V unknown) {
        Entry<V> entry = before;

        // After `CREATE SINK ${x}`, or a snapshot that could not see every sink, it is not known to be missing.
        if ((has(MAY_EXIST, EVERY_REACH) || has(CREATED, EVERY_REACH) || has(REPLACED, EVERY_REACH))
                && !entry.meansKnownObject().isCertain()) {
            entry = entry.or(UNSEEN, null);
        }
        // After `DROP SINK sales.s; CREATE SINK ${x}`, the name may be taken again.
        if (has(CREATED, ANY_NAME) && wasSet && !entry.meansKnownObject().isCertain()) {
            entry = entry.or(TAKEN, unknown);
        }
        // After `CREATE SINK ${x}.s`, it may be the new sink, unless this file shows that the name was taken.
        if ((has(CREATED, KNOWN_SCHEMA) || has(REPLACED, KNOWN_SCHEMA))
                && (!entry.refusesCreate().isCertain() || has(FILE_ENDED, ANY_NAME) || has(UNREAD_FILE, ANY_NAME))) {
            entry = entry.or(UNSEEN, null).or(TAKEN, unknown);
        }
        // After `\i other.sql`, or `DROP SINK ${x}; CREATE SINK ${y}`, the name may mean any sink or none.
        // So it may after `DROP SINK ${x}.s`, since `s` may then be found further on the search_path.
        if (has(REPLACED, FROM_THIS_HISTORY)
                || has(REPLACED_HERE, ANY_NAME)
                || has(RECREATED, ANY_NAME)
                || has(DROPPED, BY_SCHEMA)) {
            entry = wasSet || entry.meansKnownObject().isPossible() ? entry.or(TAKEN, unknown) : entry;
            entry = entry.or(UNSEEN, null);
        }
        return entry;
    }

    private <V extends Described<V>> Entry<V> afterAlters(Entry<V> entry) {
        V object = entry.object();

        // After `ALTER SINK ${x} OWNER TO u`, its owner and its values are not known.
        boolean isAltered = has(ALTERED, EVERY_REACH) || has(REPLACED, FROM_OTHER_FILE);
        return isAltered && object != null ? entry.withObject(object.altered()) : entry;
    }

    /** An unread migration puts in doubt what statements did. It does not touch what a cluster shows, since it has run there. */
    private <V extends Described<V>> Entry<V> afterEndOfFile(Entry<V> entry) {
        if (has(UNREAD_FILE, ANY_NAME)) {
            return entry.replace(Set.of(TAKEN, TAKEN_EARLIER), PERHAPS_THERE).replace(Set.of(FREED), UNSEEN);
        }
        return has(FILE_ENDED, ANY_NAME) ? entry.replace(Set.of(TAKEN), TAKEN_EARLIER) : entry;
    }

    private boolean has(Change change, Reach reach) {
        return changes.getOrDefault(change, Set.of()).contains(reach);
    }

    private boolean has(Change change, List<Reach> reaches) {
        return !Collections.disjoint(changes.getOrDefault(change, Set.of()), reaches);
    }
}
