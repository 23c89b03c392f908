package dev.rwalter.state;

import dev.rwalter.script.Placeholder;
import dev.rwalter.state.Uncertainty.Event;
import dev.rwalter.text.NearMiss;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One set of names: the users, the schemas, or one kind of object in a schema.
 *
 * @param <V> what is known of an object
 */
final class Namespace<V> {
    private final UndoLog log;
    private final Uncertainty uncertainty;
    private final boolean inUnknownSchema;
    private final Function<String, Entry<V>> initial;
    private final BiFunction<V, V, Optional<V>> common;
    private final Map<String, UndoLog.Cell<Entry<V>>> cells = new HashMap<>();

    /**
     * Makes a namespace.
     *
     * @param initial what is known of a name before any statement has changed it
     * @param common what is true of an object that is either of two
     */
    Namespace(
            UndoLog log,
            Uncertainty uncertainty,
            boolean inUnknownSchema,
            Function<String, Entry<V>> initial,
            BiFunction<V, V, Optional<V>> common) {
        this.log = log;
        this.uncertainty = uncertainty;
        this.inUnknownSchema = inUnknownSchema;
        this.initial = initial;
        this.common = common;
    }

    /** For objects that have nothing in common unless they are equal. */
    static <V> Optional<V> ifEqual(V first, V second) {
        return first.equals(second) ? Optional.of(first) : Optional.empty();
    }

    Entry<V> get(String name) {
        return current(name, stored(name));
    }

    /** Whether a statement may have put an object there of which nothing is known. */
    boolean mayHideObject(String name) {
        Entry<V> entry = uncertainty.afterMarks(name, stored(name));
        return entry.value() == null && !entry.isCertain() && entry.time() > 0;
    }

    /** The names that statements have used. */
    Set<String> names() {
        return cells.keySet();
    }

    /** Those of {@link #names} that an object may hold, in order, placeholders aside. */
    Stream<String> held() {
        return names().stream()
                .filter(name -> get(name).value() != null && !Placeholder.isIn(name))
                .sorted();
    }

    Optional<String> nearMiss(String name) {
        return NearMiss.closestIn(name, names(), other -> get(other).value() != null && !Placeholder.isIn(other));
    }

    void put(String name, V value) {
        uncertainty.markAliases(Event.CREATED, name, inUnknownSchema);
        set(name, value, true);
    }

    void remove(String name) {
        uncertainty.markAliases(Event.DROPPED, name, inUnknownSchema);
        set(name, null, true);
    }

    /** Notes that the name is now held by the object that may have held it, or else by this one. */
    void putEither(String name, V value) {
        V old = get(name).value();
        Optional<V> both = old == null ? Optional.empty() : common.apply(old, value);
        uncertainty.markAliases(Event.CREATED, name, inUnknownSchema);
        set(name, both.orElse(null), both.isPresent());
    }

    /** Says what is known of a name, and nothing of any other. */
    void set(String name, @Nullable V value, boolean isCertain) {
        load(name).set(new Entry<>(value, isCertain, log.tick()));
    }

    /** Has a name be among {@link #names}. */
    UndoLog.Cell<Entry<V>> load(String name) {
        return cells.computeIfAbsent(
                name, key -> log.cell(initial.apply(name), (before, after) -> merge(name, before, after)));
    }

    private Entry<V> stored(String name) {
        UndoLog.Cell<Entry<V>> cell = cells.get(name);
        return cell == null ? initial.apply(name) : cell.get();
    }

    private Entry<V> current(String name, Entry<V> stored) {
        return uncertainty.afterGaps(uncertainty.afterMarks(name, stored));
    }

    private Entry<V> merge(String name, Entry<V> before, Entry<V> after) {
        Entry<V> a = current(name, before);
        Entry<V> b = current(name, after);
        if (a.value() != null && b.value() != null) {
            V both = a.value().equals(b.value())
                    ? a.value()
                    : common.apply(a.value(), b.value()).orElse(null);
            return new Entry<>(both, both != null && a.isCertain() && b.isCertain(), Math.min(a.time(), b.time()) + 1);
        } else if (a.value() == null && b.isFree()) {
            return before;
        }
        return new Entry<>(a.isFree() ? b.value() : b.isFree() ? a.value() : null, false, log.tick());
    }
}
