package dev.rwalter.lint.replay;

import java.util.HashMap;
import java.util.Map;

/**
 * What can no longer be relied on about one kind of object. A doubt is a time: what was learnt before it is affected. So
 * casting one takes constant time, however much is known.
 */
final class Doubts {
    private final Journal journal;
    private final Journal.Cell<Boolean> complete;
    private final Journal.Cell<Long> takenSince;
    private final Journal.Cell<Long> freeSince;
    private final Journal.Cell<Long> knownSince;
    private final Journal.Cell<Long> lastUnseenRemoval;
    private final Journal.Cell<Long> lastUnseenChange;
    private final Map<String, Journal.Cell<Long>> nameKnownSince = new HashMap<>();
    private final Map<String, Journal.Cell<Long>> nameTouched = new HashMap<>();

    Doubts(Journal journal, boolean complete) {
        this.journal = journal;
        this.complete = journal.cell(complete, Boolean::logicalAnd);
        takenSince = time();
        freeSince = time();
        knownSince = time();
        lastUnseenRemoval = time();
        lastUnseenChange = time();
    }

    /** Between two files of a partial history, anything may have been created or dropped by hand. */
    void passTime() {
        takenSince.set(journal.tick());
        freeSince.set(journal.tick());
    }

    /** Some object may have been dropped. */
    void mayRemove() {
        takenSince.set(journal.tick());
        lastUnseenRemoval.set(journal.tick());
        lastUnseenChange.set(journal.tick());
    }

    /** Some object may have been created, also in the place of one that may have been dropped. */
    void mayAdd() {
        complete.set(false);
        freeSince.set(journal.tick());
        knownSince.set(lastUnseenRemoval.get());
        lastUnseenChange.set(journal.tick());
    }

    void forgetAll() {
        mayRemove();
        mayAdd();
    }

    /** Forgets a name in every schema. */
    void forget(String name) {
        nameKnownSince.computeIfAbsent(name, key -> time()).set(journal.tick());
        touch(name);
    }

    void touch(String name) {
        nameTouched.computeIfAbsent(name, key -> time()).set(journal.tick());
    }

    void touchAll() {
        lastUnseenChange.set(journal.tick());
    }

    /** Whether nothing in the scripts so far can have changed what a name means. */
    boolean isUntouched(String name) {
        return lastUnseenChange.get() == 0 && timeOf(nameTouched, name) == 0;
    }

    boolean isStillKnown(String name, long learnt) {
        return learnt > knownSince.get() && learnt > timeOf(nameKnownSince, name);
    }

    boolean isStillTaken(long learnt) {
        return learnt > takenSince.get();
    }

    boolean isStillFree(String name, long learnt) {
        return learnt > freeSince.get() && isStillKnown(name, learnt);
    }

    /** Whether a name that the scripts never created does not exist. */
    boolean isFreeIfUnseen(String name) {
        return complete.get() && timeOf(nameKnownSince, name) == 0;
    }

    private Journal.Cell<Long> time() {
        return journal.cell(0L, Math::max);
    }

    private static long timeOf(Map<String, Journal.Cell<Long>> times, String name) {
        Journal.Cell<Long> time = times.get(name);
        return time == null ? 0 : time.get();
    }
}
