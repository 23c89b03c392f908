package dev.rwalter.state.log;

import dev.rwalter.diagnostic.Location;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records the changes to {@link Cell}s, in nested blocks. That serves two purposes: a rollback is checked and then
 * undone, and the two arms of a branch each start from the same state and are then merged.
 */
public final class UndoLog {
    /** For each open block, the values that the cells which it changed had at its start. */
    private final Deque<CellValues> blocks = new ArrayDeque<>();

    private final OpenGroups files = new OpenGroups(this);
    private long clock;
    private @Nullable Supplier<Location> statement;

    /** Returns a new cell. {@code merge} says what it holds after a branch whose arms leave different values. */
    public <T> Cell<T> cell(T initial, BinaryOperator<T> merge) {
        return new Cell<>(this, initial) {
            @Override
            protected T merge(T first, T second) {
                return merge.apply(first, second);
            }
        };
    }

    /**
     * Like {@link #cell(Object, BinaryOperator)}, for a fact that counts only where a statement is known to have run earlier.
     * What a file without an order sets in this cell does not reach the running file.
     */
    public <T> Cell<T> orderedCell(T initial, BinaryOperator<T> merge) {
        return new Cell<>(this, initial) {
            @Override
            protected T merge(T first, T second) {
                return merge.apply(first, second);
            }

            @Override
            protected Effect effect(long since) {
                return Effect.NONE;
            }
        };
    }

    /** Returns a cell for the time at which something last happened, in either arm of a branch. 0 is never. */
    public Cell<Long> time() {
        return orderedCell(0L, Math::max);
    }

    /** Returns a flag that starts as false, and is true after a branch if either arm has set it. */
    public Cell<Boolean> setByAnyArm() {
        return cell(false, Boolean::logicalOr);
    }

    /** Returns a flag that starts as false, and is true after a branch only if both arms have set it. */
    public Cell<Boolean> setByEveryArm() {
        return cell(false, Boolean::logicalAnd);
    }

    /** Attributes later changes to a statement, or with null to none. Its line is worked out only if a change asks. */
    public void setStatement(@Nullable Supplier<Location> location) {
        statement = location;
    }

    /** Returns the statement that is making the present changes, if one is. */
    public @Nullable Location statement() {
        return statement == null ? null : statement.get();
    }

    /** Returns the current time. Times only order events, and the user's catalog describes time 0. */
    public long now() {
        return clock;
    }

    /** Moves to a later time, and returns it. */
    public long tick() {
        return ++clock;
    }

    public OpenGroups files() {
        return files;
    }

    void beforeChange(Cell<?> cell) {
        CellValues block = blocks.peek();
        if (block != null) {
            block.keepStored(cell);
        }
    }

    public void begin() {
        blocks.push(new CellValues());
    }

    /** Undoes the innermost block, and returns the values that it had given to the cells that it changed. */
    public CellValues undo() {
        CellValues block = blocks.pop();
        block.cells().forEach(block::exchange);
        return block;
    }

    /** Ends the innermost block, so that its changes become those of the block around it. Returns the cells that it changed. */
    Set<Cell<?>> keep() {
        CellValues block = blocks.pop();
        blocks.element().addMissing(block);
        return block.cells();
    }

    /** Returns the present values of the cells that the innermost block has changed. */
    CellValues present() {
        return CellValues.presentIn(blocks.element().cells());
    }

    /** Returns the effects of the innermost block, which began at the given time. */
    public List<Effect> effects(long since) {
        return blocks.element().cells().stream().map(cell -> cell.effect(since)).toList();
    }

    /** Takes the changes of two undone blocks, and keeps what is known whichever of them ran. */
    public void merge(CellValues first, CellValues second) {
        Set<Cell<?>> changed = new LinkedHashSet<>(first.cells());
        changed.addAll(second.cells());
        CellValues merged = read(changed, first);
        merged.mergeWith(read(changed, second));
        merged.setAll();
    }

    /** Returns what some cells would answer if the changes were made. Nothing stays changed. */
    private CellValues read(Set<Cell<?>> cells, CellValues changes) {
        begin();
        changes.setAll();
        CellValues values = CellValues.presentIn(cells);
        undo();
        return values;
    }

    /** Makes one change or the other. If the condition is not known, keeps what holds either way. */
    public void when(Answer condition, Runnable then, Runnable otherwise) {
        if (condition == Answer.MAYBE) {
            merge(undone(then), undone(otherwise));
        } else {
            (condition == Answer.YES ? then : otherwise).run();
        }
    }

    public void when(Answer condition, Runnable then) {
        when(condition, then, () -> {});
    }

    private CellValues undone(Runnable change) {
        begin();
        change.run();
        return undo();
    }
}
