package dev.rwalter.state;

import java.util.HashMap;
import java.util.Map;

/** A yes-or-no fact about each of many objects. It is false until it is set, and takes no memory until then. */
final class Flags<K> {
    private final UndoLog log;
    private final boolean needsEveryArm;
    private final Map<K, Cell<Boolean>> cells = new HashMap<>();

    private Flags(UndoLog log, boolean needsEveryArm) {
        this.log = log;
        this.needsEveryArm = needsEveryArm;
    }

    /** See {@link UndoLog#setByAnyArm}. */
    static <K> Flags<K> setByAnyArm(UndoLog log) {
        return new Flags<>(log, false);
    }

    /** See {@link UndoLog#setByEveryArm}. */
    static <K> Flags<K> setByEveryArm(UndoLog log) {
        return new Flags<>(log, true);
    }

    boolean get(K key) {
        Cell<Boolean> cell = cells.get(key);
        return cell != null && cell.get();
    }

    void set(K key, boolean value) {
        if (value != get(key)) {
            cells.computeIfAbsent(key, unused -> needsEveryArm ? log.setByEveryArm() : log.setByAnyArm())
                    .set(value);
        }
    }
}
