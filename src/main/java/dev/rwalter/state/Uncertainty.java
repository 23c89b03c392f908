package dev.rwalter.state;

import dev.rwalter.script.Placeholder;
import java.util.HashMap;
import java.util.Map;

/**
 * When objects of one kind may have been created, dropped or changed in ways that the scripts do not show. An entry
 * from before such a time counts for less, so marking takes constant time however much is known.
 *
 * <p>A placeholder may stand for any plain name. Two names with different placeholders are taken to be two objects,
 * except that no finding rests on which of them exists.
 */
final class Uncertainty {
    /** What may have happened. */
    enum Event {
        CREATED,
        DROPPED,
        /** Another object may hold the name now. */
        REPLACED,
        /** A sink's properties or owner may have changed. */
        ALTERED
    }

    /** The last time of each event. */
    private record Times(long created, long dropped, long replaced, long altered) {
        static final Times NEVER = new Times(0, 0, 0, 0);

        Times with(Event event, long now) {
            return switch (event) {
                case CREATED -> new Times(now, dropped, Math.max(replaced, dropped), altered);
                case DROPPED -> new Times(created, now, replaced, altered);
                case REPLACED -> new Times(now, now, now, now);
                case ALTERED -> new Times(created, dropped, replaced, now);
            };
        }

        <V> Entry<V> weaken(Entry<V> entry) {
            if (entry.value() != null && entry.time() < replaced) {
                return new Entry<>(null, false, replaced);
            }
            return entry.time() < (entry.value() == null ? created : dropped) ? entry.uncertain() : entry;
        }
    }

    private final UndoLog log;
    private final UndoLog.Cell<Times> everyName;
    private final UndoLog.Cell<Times> plainNames;

    /** For the names that a statement used in a schema that is not known. */
    private final Map<String, UndoLog.Cell<Times>> byName = new HashMap<>();

    private final UndoLog.Cell<Long> lastGap;
    private long lastCreated;
    private long lastDropped;

    Uncertainty(UndoLog log) {
        this.log = log;
        everyName = log.cell(Times.NEVER);
        plainNames = log.cell(Times.NEVER);
        lastGap = log.cell(0L);
    }

    /** Time passes, in which what the scripts have made may be dropped or made again by hand. */
    void markGap() {
        lastGap.set(log.tick());
    }

    void markAll(Event event) {
        mark(everyName, event);
    }

    void markPlainNames(Event event) {
        mark(plainNames, event);
    }

    void markInAnySchema(Event event, String name) {
        if (Placeholder.isIn(name)) {
            markPlainNames(event);
        } else {
            mark(
                    byName.computeIfAbsent(name, key -> log.cell(Times.NEVER)),
                    event == Event.DROPPED ? Event.REPLACED : event);
        }
    }

    /** Marks the other names that may mean the object to which something happens. */
    void markAliases(Event event, String name, boolean inUnknownSchema) {
        if (inUnknownSchema || Placeholder.isIn(name) || byName.containsKey(name)) {
            markInAnySchema(event, name);
        }
        lastCreated = event == Event.CREATED ? log.tick() : lastCreated;
        lastDropped = event == Event.DROPPED ? log.tick() : lastDropped;
    }

    /** What is left of an entry after the marks, gaps aside. */
    <V> Entry<V> afterMarks(String name, Entry<V> entry) {
        Entry<V> left = everyName.get().weaken(entry);
        if (Placeholder.isIn(name)) {
            return left.time() < (left.value() == null ? lastCreated : lastDropped) ? left.uncertain() : left;
        }
        return timesOf(name).weaken(plainNames.get().weaken(left));
    }

    <V> Entry<V> afterGaps(Entry<V> entry) {
        return entry.time() > 0 && entry.time() < lastGap.get() ? entry.uncertain() : entry;
    }

    boolean mayBeAlteredSince(String name, long time) {
        return time < everyName.get().altered()
                || (!Placeholder.isIn(name)
                        && time
                                < Math.max(
                                        plainNames.get().altered(),
                                        timesOf(name).altered()));
    }

    private Times timesOf(String name) {
        UndoLog.Cell<Times> times = byName.get(name);
        return times == null ? Times.NEVER : times.get();
    }

    private void mark(UndoLog.Cell<Times> times, Event event) {
        times.set(times.get().with(event, log.tick()));
    }
}
