package dev.rwalter.lint.replay;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Holds all the replay's state in cells, so that a stretch of script can be undone, or counted as "perhaps run". */
final class Journal {
    private final Deque<Map<Cell<?>, Saved<?>>> branches = new ArrayDeque<>();
    private final Deque<Map<Cell<?>, Saved<?>>> checkpoints = new ArrayDeque<>();
    private long clock;

    /** One changing value. */
    final class Cell<T> {
        private final BinaryOperator<T> either;
        private T value;

        private Cell(T value, BinaryOperator<T> either) {
            this.value = value;
            this.either = either;
        }

        T get() {
            return value;
        }

        void set(T newValue) {
            saveIn(branches.peek());
            saveIn(checkpoints.peek());
            value = newValue;
        }

        private void saveIn(@Nullable Map<Cell<?>, Saved<?>> saved) {
            if (saved != null) {
                saved.putIfAbsent(this, new Saved<>(this, value));
            }
        }
    }

    private record Saved<T>(Cell<T> cell, T value) {
        void restore() {
            cell.value = value;
        }

        void blend() {
            cell.value = cell.either.apply(value, cell.value);
        }
    }

    /** Makes a cell. {@code either} says what is known of one that holds one of two values, the older first. */
    <T> Cell<T> cell(T value, BinaryOperator<T> either) {
        return new Cell<>(value, either);
    }

    /** A time later than all before. */
    long tick() {
        return ++clock;
    }

    void beginBranch() {
        branches.push(new HashMap<>());
    }

    /** Leaves each cell that the branch changed with what is true whether it ran or not. */
    void endBranch() {
        if (!branches.isEmpty()) {
            branches.pop().values().forEach(Saved::blend);
        }
    }

    void endAllBranches() {
        while (!branches.isEmpty()) {
            endBranch();
        }
    }

    void checkpoint() {
        endAllBranches();
        checkpoints.push(new HashMap<>());
    }

    /** Undoes all since the last checkpoint. */
    void rollBack() {
        branches.clear();
        checkpoints.pop().values().forEach(Saved::restore);
    }
}
