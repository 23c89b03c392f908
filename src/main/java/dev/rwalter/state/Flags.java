package dev.rwalter.state;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;

/** A yes-or-no fact about each of many objects. It is false until it is set, and takes no memory until then. */
final class Flags<K> {
    private final UndoLog log;
    private final BinaryOperator<Boolean> merge;
    private final Map<K, Cell<Boolean>> cells = new HashMap<>();

    /** {@code merge} gives the flag after a branch whose arms differ. */
    Flags(UndoLog log, BinaryOperator<Boolean> merge) {
        this.log = log;
        this.merge = merge;
    }

    boolean get(K key) {
        Cell<Boolean> cell = cells.get(key);
        return cell != null && cell.get();
    }

    void set(K key, boolean value) {
        if (value != get(key)) {
            cells.computeIfAbsent(key, unused -> log.cell(false, merge)).set(value);
        }
    }
}
