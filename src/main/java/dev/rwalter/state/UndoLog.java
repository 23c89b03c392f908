package dev.rwalter.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Holds all state in cells, so that a stretch of script can be undone, or merged with the case that it did not run. */
final class UndoLog {
    private record Checkpoint(Map<Cell<?>, Saved<?>> saved, int branches) {}

    private record Saved<T>(Cell<T> cell, T value) {
        void restore() {
            cell.value = value;
        }

        void merge() {
            cell.value = value.equals(cell.value) ? value : cell.merge.apply(value, cell.value);
        }
    }

    /** One changing value. */
    final class Cell<T> {
        private final BinaryOperator<T> merge;
        private T value;

        private Cell(T value, BinaryOperator<T> merge) {
            this.value = value;
            this.merge = merge;
        }

        T get() {
            return value;
        }

        void set(T newValue) {
            if (!branches.isEmpty()) {
                branches.element().putIfAbsent(this, new Saved<>(this, value));
            }
            if (!checkpoints.isEmpty()) {
                checkpoints.element().saved().putIfAbsent(this, new Saved<>(this, value));
            }
            value = newValue;
        }
    }

    private final Deque<Map<Cell<?>, Saved<?>>> branches = new ArrayDeque<>();
    private final Deque<Checkpoint> checkpoints = new ArrayDeque<>();
    private long clock;

    /** Makes a cell. {@code merge} says what is known of one that holds either of two values, the older first. */
    <T> Cell<T> cell(T value, BinaryOperator<T> merge) {
        return new Cell<>(value, merge);
    }

    /** Makes a cell that keeps what a branch sets, for values that only ever make less known. */
    <T> Cell<T> cell(T value) {
        return new Cell<>(value, (before, after) -> after);
    }

    /** A time later than all before. The user's catalog shows time 0. */
    long tick() {
        return ++clock;
    }

    void beginBranch() {
        branches.push(new HashMap<>());
    }

    /** Leaves each cell that the branch changed with what is true whether it ran or not. */
    void endBranch() {
        if (branches.size() > (checkpoints.isEmpty() ? 0 : checkpoints.element().branches())) {
            branches.pop().values().forEach(Saved::merge);
        }
    }

    void checkpoint() {
        checkpoints.push(new Checkpoint(new HashMap<>(), branches.size()));
    }

    /** Undoes all since the last checkpoint. */
    void rollBack() {
        Checkpoint last = checkpoints.pop();
        while (branches.size() > last.branches()) {
            branches.pop();
        }
        last.saved().values().forEach(Saved::restore);
    }
}
