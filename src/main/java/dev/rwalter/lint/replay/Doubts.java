package dev.rwalter.lint.replay;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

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
    private final Journal.Cell<Long> lastUnseenAddition;
    private final Journal.Cell<Long> lastUnseenChange;
    private final Map<String, Journal.Cell<Long>> nameKnownSince = new HashMap<>();
    private final Map<String, Journal.Cell<Boolean>> touched = new HashMap<>();
    private final Function<String, Journal.Cell<Boolean>> newFlag;

    Doubts(Journal journal, boolean complete) {
        this.journal = journal;
        this.complete = journal.cell(complete, Boolean::logicalAnd);
        takenSince = time();
        freeSince = time();
        knownSince = time();
        lastUnseenRemoval = time();
        lastUnseenAddition = time();
        lastUnseenChange = time();
        newFlag = name -> journal.cell(false, Boolean::logicalOr);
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
        lastUnseenAddition.set(journal.tick());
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
        touched.computeIfAbsent(name, newFlag).set(true);
    }

    void touchAll() {
        lastUnseenChange.set(journal.tick());
    }

    /** Whether nothing in the scripts so far can have changed what a name means. */
    boolean isUntouched(String name) {
        Journal.Cell<Boolean> flag = touched.get(name);
        return lastUnseenChange.get() == 0 && (flag == null || !flag.get());
    }

    boolean isStillKnown(String name, long learnt) {
        return learnt > knownSince.get() && learnt > forgottenAt(name);
    }

    boolean mayHaveAddedSince(String name, long time) {
        return lastUnseenAddition.get() > time || forgottenAt(name) > time;
    }

    boolean isStillTaken(long learnt) {
        return learnt > takenSince.get();
    }

    boolean isStillFree(String name, long learnt) {
        return learnt > freeSince.get() && isStillKnown(name, learnt);
    }

    /** Whether a name that the scripts never created does not exist. */
    boolean isFreeIfUnseen(String name) {
        return complete.get() && forgottenAt(name) == 0;
    }

    private Journal.Cell<Long> time() {
        return journal.cell(0L, Math::max);
    }

    private long forgottenAt(String name) {
        Journal.Cell<Long> time = nameKnownSince.get(name);
        return time == null ? 0 : time.get();
    }
}
