package dev.rwalter.state.log;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A value for each of some {@link Cell}s. */
public final class CellValues {
    private final Map<Cell<?>, Object> byCell = new LinkedHashMap<>();

    static CellValues storedIn(Set<Cell<?>> cells) {
        CellValues values = new CellValues();
        cells.forEach(values::keepStored);
        return values;
    }

    static CellValues presentIn(Set<Cell<?>> cells) {
        CellValues values = new CellValues();
        cells.forEach(values::putPresent);
        return values;
    }

    Set<Cell<?>> cells() {
        return byCell.keySet();
    }

    @SuppressWarnings("unchecked") // Each cell is paired with a value of its own type.
    <T> T of(Cell<T> cell) {
        return (T) requireNonNull(byCell.get(cell));
    }

    /** Adds the value that a cell stores, unless there is one for that cell already. */
    void keepStored(Cell<?> cell) {
        byCell.putIfAbsent(cell, cell.stored());
    }

    /** Adds the other's values for the cells that have none here. */
    void addMissing(CellValues other) {
        other.byCell.forEach(byCell::putIfAbsent);
    }

    /** Adds the other's values. A cell that has a value in both gets what is known if it holds either. */
    void mergeWith(CellValues other) {
        other.cells().forEach(cell -> merge(cell, other));
    }

    void setAll() {
        cells().forEach(this::writeTo);
    }

    <T> void writeTo(Cell<T> cell) {
        cell.set(of(cell));
    }

    /** Exchanges the value here with the one in the cell, without logging that as a change. */
    <T> void exchange(Cell<T> cell) {
        T value = of(cell);
        byCell.put(cell, cell.stored());
        cell.restore(value);
    }

    private void putPresent(Cell<?> cell) {
        byCell.put(cell, cell.get());
    }

    private <T> void merge(Cell<T> cell, CellValues other) {
        byCell.put(cell, byCell.containsKey(cell) ? cell.either(of(cell), other.of(cell)) : other.of(cell));
    }
}
