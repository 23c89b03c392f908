package dev.rwalter.state.names;

import static dev.rwalter.state.names.Entry.Status.FREED;
import static dev.rwalter.state.names.Entry.Status.IN_CATALOG;
import static dev.rwalter.state.names.Entry.Status.NEVER_EXISTED;
import static dev.rwalter.state.names.Entry.Status.PERHAPS_THERE;
import static dev.rwalter.state.names.Entry.Status.TAKEN;
import static dev.rwalter.state.names.Entry.Status.TAKEN_EARLIER;
import static dev.rwalter.state.names.Entry.Status.UNSEEN;
import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Location;
import dev.rwalter.state.log.Answer;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one name, such as that of a sink. Immutable.
 *
 * <p>A branch or a placeholder can leave open what became of a name, so an entry has a set of possible statuses. Each question,
 * such as {@link #refusesUse}, is true for a fixed set of statuses. Its answer is YES if it is true for all the possible ones, NO
 * if for none, and MAYBE otherwise. For example, a conditional DROP leaves TAKEN and FREED, and {@code refusesUse} is then MAYBE.
 *
 * <p>A statement is assumed to succeed unless something shows that it fails. So for a name that was never seen, both
 * {@link #refusesCreate} and {@link #refusesUse} answer NO.
 *
 * @param <V> what is known about the object that holds the name
 */
public final class Entry<V extends Described<V>> {
    /** One thing that may be true of a name. */
    enum Status {
        /** A statement of this file gave the name to an object. */
        TAKEN,
        /** A statement of an earlier file did, and the history is partial: some statements may have been run by hand. */
        TAKEN_EARLIER,
        /** The user's catalog has an object of this name. */
        IN_CATALOG,
        /** The object may or may not be there, as when an unread file may have dropped it. If any object is, it is this one. */
        PERHAPS_THERE,
        /** A statement dropped the object, or gave it another name. */
        FREED,
        /** There was no such object before the first statement: the catalog says so, or the history is complete. */
        NEVER_EXISTED,
        /** Nothing is known. There may be an object that no script or catalog shows. */
        UNSEEN
    }

    /** TAKEN_EARLIER is left out, since a second CREATE in a later file shows that the first object was dropped by hand. */
    private static final Set<Status> REFUSE_CREATE = EnumSet.of(TAKEN, IN_CATALOG);

    static final Set<Status> OCCUPIED = EnumSet.of(TAKEN, IN_CATALOG, TAKEN_EARLIER);
    static final Set<Status> WITHOUT_KNOWN_OBJECT = EnumSet.of(FREED, NEVER_EXISTED, UNSEEN);
    private static final Set<Status> MEAN_KNOWN_OBJECT = EnumSet.of(TAKEN, IN_CATALOG, TAKEN_EARLIER, PERHAPS_THERE);
    private static final Set<Status> REFUSE_USE = EnumSet.of(FREED, NEVER_EXISTED);

    /** Nearly every entry has one status, and a large script has hundreds of thousands of entries. They share these sets. */
    private static final Map<Status, Set<Status>> SINGLETONS = new EnumMap<>(Status.class);

    static {
        for (Status status : Status.values()) {
            SINGLETONS.put(status, EnumSet.of(status));
        }
    }

    private final Set<Status> statuses;
    private final @Nullable V object;
    private final @Nullable Location origin;

    private final @Nullable Fate fate;

    /** When the entry was true. {@link HiddenChanges} applies to it what may have happened later. */
    private final long time;

    /** When a statement last gave the name to an object, in either arm of a branch; 0 if none did. */
    private final long givenAt;

    /** When a statement last took an object off the name, to free it or to put another there; 0 if none did. */
    private final long clearedAt;

    private Entry(
            Set<Status> statuses,
            @Nullable V object,
            @Nullable Location origin,
            @Nullable Fate fate,
            long time,
            long givenAt,
            long clearedAt) {
        this.statuses = statuses;
        this.object = object;
        this.origin = origin;
        this.fate = fate;
        this.time = time;
        this.givenAt = givenAt;
        this.clearedAt = clearedAt;
    }

    /** A statement has given the name to this object. */
    public static <V extends Described<V>> Entry<V> taken(V object) {
        return of(TAKEN, object);
    }

    /** The user's catalog has this object. */
    public static <V extends Described<V>> Entry<V> inCatalog(V object) {
        return of(IN_CATALOG, object);
    }

    /** It is known that there was no object before the first statement. */
    public static <V extends Described<V>> Entry<V> neverExisted() {
        return of(NEVER_EXISTED, null);
    }

    /** Nothing shows whether there is an object. */
    public static <V extends Described<V>> Entry<V> unseen() {
        return of(UNSEEN, null);
    }

    /** A statement has dropped the object, or given it another name. */
    static <V extends Described<V>> Entry<V> freed(Fate fate) {
        return new Entry<V>(requireNonNull(SINGLETONS.get(FREED)), null, null, fate, 0, 0, 0);
    }

    static <V extends Described<V>> Entry<V> of(Status status, @Nullable V object) {
        return new Entry<>(requireNonNull(SINGLETONS.get(status)), object, null, null, 0, 0, 0);
    }

    /** Whether the server would refuse a plain CREATE of this name. */
    public Answer refusesCreate() {
        return isAmong(REFUSE_CREATE);
    }

    /**
     * Whether an object holds the name. The server then refuses to rename or move another object to it, and skips a CREATE IF
     * NOT EXISTS. A PERHAPS_THERE object does not count, since nothing shows that it is there.
     */
    public Answer isOccupied() {
        return isAmong(OCCUPIED);
    }

    /** Whether the server would refuse a statement that uses this name, because there is no such object. */
    public Answer refusesUse() {
        return isAmong(REFUSE_USE);
    }

    /** Whether {@link #object} holds the name, or is assumed to by a statement that uses the name. */
    public Answer meansKnownObject() {
        return isAmong(MEAN_KNOWN_OBJECT);
    }

    public boolean isCertainlyOccupied() {
        return isOccupied().isCertain();
    }

    /**
     * Whether {@link #isOccupied} is MAYBE, as after a conditional DROP or a DROP of a placeholder. It is false for
     * PERHAPS_THERE alone: as with a name that was never seen, the next statement is then assumed to succeed, and so shows
     * whether the object is there.
     */
    public boolean isOccupiedInSomeCases() {
        return isOccupied() == Answer.MAYBE;
    }

    /** Whether the name may mean an object that no script or catalog has shown. */
    public boolean mayMeanUnseenObject() {
        return mayBe(UNSEEN);
    }

    /** Whether the object may be gone, though no statement is known to have dropped it. */
    public boolean mayBeGone() {
        return mayBe(PERHAPS_THERE);
    }

    /** Whether the name is that of an object of the user's catalog. */
    public Answer isInCatalog() {
        return isAmong(requireNonNull(SINGLETONS.get(IN_CATALOG)));
    }

    /** Whether an earlier file may have created the object, so that a CREATE of this name shows a DROP by hand. */
    public boolean mayBeFromEarlierFile() {
        return mayBe(TAKEN_EARLIER);
    }

    /** Returns what is known about the object that may hold the name; null if none was seen. */
    public @Nullable V object() {
        return object;
    }

    /** Returns the statement that last took or freed the name; null if none did. */
    public @Nullable Location origin() {
        return origin;
    }

    /** Whether the name is certainly free, and a statement has freed it. */
    public boolean isFreed() {
        return origin != null && mayBe(FREED) && refusesUse().isCertain();
    }

    /** Returns what became of the object of a {@linkplain #isFreed freed} name; null if the arms of a branch differ on that. */
    public @Nullable Fate fate() {
        return fate;
    }

    /** Returns this entry as it is before the first statement of another state, which describes the object in its own terms. */
    public Entry<V> asFirst(@Nullable V sameObject) {
        return new Entry<>(statuses, sameObject, origin, fate, 0, 0, 0);
    }

    public Entry<V> withObject(@Nullable V changed) {
        return new Entry<>(statuses, changed, origin, fate, time, givenAt, clearedAt);
    }

    /** Returns the entry with the statuses of both, and with what is true of both objects. It keeps the time of this one. */
    public Entry<V> merge(Entry<V> other) {
        Set<Status> both = EnumSet.copyOf(statuses);
        both.addAll(other.statuses);
        return new Entry<>(
                both,
                Described.common(object, other.object),
                origin == null ? other.origin : origin,
                !other.mayBe(FREED) || Objects.equals(fate, other.fate) ? fate : mayBe(FREED) ? null : other.fate,
                time,
                Math.max(givenAt, other.givenAt),
                Math.max(clearedAt, other.clearedAt));
    }

    /** Returns this entry with one more possibility: that the name means an object which was never seen, or none. */
    public Entry<V> orUnseen() {
        return or(UNSEEN, null);
    }

    /** Returns the entry of the name to which this name's object is moved. Doubt that the object exists moves with it. */
    public Entry<V> moved(V movedObject) {
        Entry<V> taken = taken(movedObject);
        return isOccupiedInSomeCases() ? taken.or(PERHAPS_THERE, null) : taken;
    }

    /** Returns this entry once a statement has left no doubt that an object holds the name. Of the old statuses, IN_CATALOG stays. */
    public Entry<V> asOccupied() {
        Entry<V> taken =
                new Entry<>(requireNonNull(SINGLETONS.get(TAKEN)), object, origin, null, time, givenAt, clearedAt);
        return mayBe(IN_CATALOG) ? taken.or(IN_CATALOG, null) : taken;
    }

    /**
     * Returns this entry once its object has turned out to be gone. No statement shows how it went, so each status that has an
     * object becomes UNSEEN and not FREED. The others stay.
     */
    public Entry<V> withoutObject() {
        return withObject(null).replace(MEAN_KNOWN_OBJECT, UNSEEN);
    }

    boolean mayBe(Status status) {
        return statuses.contains(status);
    }

    /** Returns this entry with one more possible status. {@code itsObject} then holds the name; null if no further object may. */
    Entry<V> or(Status status, @Nullable V itsObject) {
        return merge(of(status, itsObject));
    }

    /** Returns this entry with one status in the place of those of some others that it has. */
    Entry<V> replace(Set<Status> old, Status status) {
        if (!isAmong(old).isPossible()) {
            return this;
        }
        Set<Status> replaced = EnumSet.copyOf(statuses);
        replaced.removeAll(old);
        replaced.add(status);
        return new Entry<>(replaced, object, origin, fate, time, givenAt, clearedAt);
    }

    boolean wasGivenSince(long since) {
        return givenAt >= since;
    }

    boolean wasClearedSince(long since) {
        return clearedAt >= since;
    }

    /** Returns this entry as a statement leaves it that makes a change to the name, whose entry was {@code old}. */
    Entry<V> madeBy(Change change, @Nullable Location statement, long now, Entry<V> old) {
        boolean gives = change == Change.CREATED || change == Change.REPLACED;
        boolean clears = change == Change.DROPPED || change == Change.REPLACED;
        return new Entry<>(
                statuses,
                object,
                gives || clears ? statement : origin,
                fate,
                now,
                gives ? now : givenAt,
                clears ? now : old.clearedAt);
    }

    Entry<V> givenAt(long now) {
        return new Entry<>(statuses, object, origin, fate, time, now, clearedAt);
    }

    long time() {
        return time;
    }

    Entry<V> at(long newTime) {
        return new Entry<>(statuses, object, origin, fate, newTime, givenAt, clearedAt);
    }

    private Answer isAmong(Set<Status> those) {
        if (those.containsAll(statuses)) {
            return Answer.YES;
        }
        return Collections.disjoint(those, statuses) ? Answer.NO : Answer.MAYBE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Entry<?> that
                && statuses.equals(that.statuses)
                && time == that.time
                && givenAt == that.givenAt
                && clearedAt == that.clearedAt
                && Objects.equals(fate, that.fate)
                && Objects.equals(object, that.object)
                && Objects.equals(origin, that.origin);
    }

    @Override
    public int hashCode() {
        return Objects.hash(statuses, object, origin, fate, time, givenAt, clearedAt);
    }
}
