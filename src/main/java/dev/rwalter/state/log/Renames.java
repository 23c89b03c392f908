package dev.rwalter.state.log;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gives each object an id that lasts through renames, so that whatever refers to the object need not change.
 *
 * <p>At first each name is its own id. A rename exchanges the ids of the old and the new name, so each name still has
 * one id and each id one name. No id is ever made up, so two arms of a branch that create the same name agree on its id.
 *
 * @param <N> a name, which is also the type of an id
 */
public final class Renames<N> {
    private final Function<N, Cell<N>> newCell;
    private final Map<N, Cell<N>> ids = new HashMap<>();
    private final Map<N, Cell<N>> names = new HashMap<>();

    /** {@code unknown} makes a stand-in, for an id or a name that differs between the arms of a branch. */
    public Renames(UndoLog log, Supplier<N> unknown) {
        this(initial -> log.cell(initial, (first, second) -> unknown.get()));
    }

    /** {@code newCell} makes the cell for an id or a name, from its first value. */
    public Renames(Function<N, Cell<N>> newCell) {
        this.newCell = newCell;
    }

    public N idOf(N name) {
        Cell<N> id = ids.get(name);
        return id == null ? name : id.get();
    }

    public N nameOf(N id) {
        Cell<N> name = names.get(id);
        return name == null ? id : name.get();
    }

    public void exchange(N first, N second) {
        N firstId = idOf(first);
        assign(idOf(second), first);
        assign(firstId, second);
    }

    private void assign(N id, N name) {
        ids.computeIfAbsent(name, newCell).set(id);
        names.computeIfAbsent(id, newCell).set(name);
    }
}
