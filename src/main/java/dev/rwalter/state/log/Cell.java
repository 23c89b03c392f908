package dev.rwalter.state.log;

/**
 * One fact that statements can change, such as the search_path or what a name means. Each change goes through the
 * {@link UndoLog}, so that it can be undone.
 */
public abstract class Cell<T> {
    private final UndoLog log;
    private T stored;

    protected Cell(UndoLog log, T initial) {
        this.log = log;
        this.stored = initial;
    }

    /** Returns what is known if the cell holds one of two different values, and nobody knows which. */
    protected abstract T merge(T first, T second);

    /**
     * Returns what a file that has just set this cell means for the files that have no order with it. By default they see
     * either their own value or this one.
     *
     * @param since the {@linkplain UndoLog#now tick} at which the file began
     */
    protected Effect effect(long since) {
        return new MayHold<>(this, get());
    }

    protected final UndoLog log() {
        return log;
    }

    /** Returns the present value. The cell of a name adds to the stored value what may have happened to the name since. */
    public T get() {
        return stored;
    }

    /** Returns exactly what was last set, which is what an undo must put back. */
    public final T stored() {
        return stored;
    }

    public final void set(T value) {
        log.beforeChange(this);
        stored = value;
    }

    /** Like {@link #merge}, for two values that may be equal. */
    final T either(T first, T second) {
        return first.equals(second) ? first : merge(first, second);
    }

    /** Puts back an earlier value, without logging that as a change. */
    final void restore(T value) {
        stored = value;
    }

    private record MayHold<T>(Cell<T> cell, T value) implements Effect {
        @Override
        public Effect or(Effect other) {
            return new MayHold<>(cell, cell.either(value, Effect.sameTypeAs(this, other).value));
        }

        @Override
        public void apply() {
            cell.set(cell.either(cell.get(), value));
        }
    }
}
