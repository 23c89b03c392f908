package dev.rwalter.lint.replay;

import static org.assertj.core.api.Assertions.entry;

import dev.rwalter.text.NearMiss;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One namespace: the users, the schemas, or the relations of a schema. A name is taken, free or neither; and what held
 * it may be remembered while it is no longer certain to be there.
 *
 * @param <V> what is known of an object
 */
final class Names<V> {
    private enum State {
        UNSEEN,
        PRESENT,
        GONE,
        UNKNOWN
    }

    private record Entry<V>(State state, @Nullable V value, long time) {}

    private final Journal journal;
    private final Doubts doubts;
    private final boolean seenFromStart;
    private final BiFunction<V, V, Optional<V>> common;
    private final Map<String, Journal.Cell<Entry<V>>> cells = new HashMap<>();
    private final Entry<V> unseen = new Entry<>(State.UNSEEN, null, 0);
    private final Entry<V> unknown = new Entry<>(State.UNKNOWN, null, 0);
    private final Function<String, Journal.Cell<Entry<V>>> newCell;

    /**
     * Makes an empty namespace.
     *
     * @param seenFromStart whether the scripts show it being made, so that a complete history shows all that is in it
     * @param common what is true of an object that is one of two
     */
    Names(Journal journal, Doubts doubts, boolean seenFromStart, BiFunction<V, V, Optional<V>> common) {
        this.journal = journal;
        this.doubts = doubts;
        this.seenFromStart = seenFromStart;
        this.common = common;
        BinaryOperator<Entry<V>> either = this::either;
        newCell = name -> journal.cell(unseen, either);
    }

    /** A namespace whose objects have nothing in common unless they are equal. */
    static <V> Names<V> ofPlainValues(Journal journal, Doubts doubts) {
        return new Names<>(journal, doubts, true, (a, b) -> a.equals(b) ? Optional.of(a) : Optional.empty());
    }

    /** What holds the name if anything does. */
    @Nullable
    V remembered(String name) {
        Entry<V> entry = entry(name);
        return doubts.isStillKnown(name, entry.time()) ? entry.value() : null;
    }

    /** When {@link #remembered} was learnt. */
    long timeOf(String name) {
        return entry(name).time();
    }

    boolean isTaken(String name) {
        return remembered(name) != null && doubts.isStillTaken(timeOf(name));
    }

    boolean isFree(String name) {
        Entry<V> entry = entry(name);
        return entry.state() == State.UNSEEN
                ? seenFromStart && doubts.isFreeIfUnseen(name)
                : entry.state() == State.GONE && doubts.isStillFree(name, entry.time());
    }

    boolean hasTakenName() {
        return cells.keySet().stream().anyMatch(this::isTaken);
    }

    Optional<String> nearMiss(String name, Predicate<V> eligible) {
        return NearMiss.closestIn(name, cells.keySet(), other -> {
            V value = remembered(other);
            return value != null && eligible.test(value);
        });
    }

    void put(String name, V value) {
        set(name, new Entry<>(State.PRESENT, value, journal.tick()));
    }

    /** Changes what is known of an object, without becoming any surer that it is there. */
    void update(String name, V value) {
        set(name, new Entry<>(State.PRESENT, value, timeOf(name)));
    }

    /** Creates an object as the server would: not at all if the name is taken. */
    void create(String name, V value, boolean ifNotExists) {
        State state = entry(name).state();
        if (isTaken(name)) {
            return;
        }
        if (!ifNotExists
                || state == State.UNSEEN
                || (state == State.GONE && !doubts.mayHaveAddedSince(name, timeOf(name)))) {
            put(name, value);
        } else {
            putEither(name, value);
        }
    }

    /** Notes that the name is now held by what was remembered, or else by this. */
    void putEither(String name, V value) {
        V old = remembered(name);
        Optional<V> known = old == null ? Optional.empty() : common.apply(old, value);
        known.ifPresentOrElse(both -> put(name, both), () -> forget(name));
    }

    void remove(String name) {
        set(name, new Entry<>(State.GONE, null, journal.tick()));
    }

    void forget(String name) {
        set(name, unknown);
    }

    /** Notes that something unseen may have been given the name, which only works if it was free. */
    void mayBeCreated(String name) {
        if (!isTaken(name)) {
            forget(name);
        }
    }

    private Entry<V> entry(String name) {
        Journal.Cell<Entry<V>> cell = cells.get(name);
        return cell == null ? unseen : cell.get();
    }

    private void set(String name, Entry<V> entry) {
        cells.computeIfAbsent(name, newCell).set(entry);
        doubts.touch(name);
    }

    private Entry<V> either(Entry<V> before, Entry<V> after) {
        if (before.value() != null && after.value() != null) {
            return common.apply(before.value(), after.value())
                    .map(both -> new Entry<>(State.PRESENT, both, before.time()))
                    .orElse(unknown);
        }
        return after.state() == State.GONE && before.value() == null ? before : unknown;
    }
}
