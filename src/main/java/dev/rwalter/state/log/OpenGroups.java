package dev.rwalter.state.log;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The {@link FileGroup}s that the running file belongs to. There may be several: two migrations that share a number form a group,
 * and their history forms another with a hotfix beside it. The other files of all these groups may run at each
 * <em>boundary</em>, which is the start or the end of a file, and never in the middle of one.
 */
public final class OpenGroups {
    private final UndoLog log;
    private final Deque<FileGroup> open = new ArrayDeque<>();
    private long lastBoundary;

    OpenGroups(UndoLog log) {
        this.log = log;
    }

    /** Opens a group for as long as {@code rounds} runs. Afterwards all of its members count as having run. */
    public void runGroup(FileGroup.Sharing sharing, Consumer<FileGroup> rounds) {
        FileGroup group = new FileGroup(log, sharing);
        open.push(group);
        rounds.accept(group);
        open.pop();
        group.end();
    }

    /**
     * Runs the statements of one file. Other files may run next, so their effects are then applied to the cells that this file
     * has set. The rest of the cells have those effects already, which keeps the time linear.
     */
    public void runFile(Runnable statements) {
        if (open.isEmpty()) {
            statements.run();
            return;
        }
        log.begin();
        statements.run();
        Set<Cell<?>> changed = log.keep();
        for (FileGroup group : open) {
            if (group.isSurveying()) {
                changed.forEach(cell -> group.record(cell, cell.effect(lastBoundary)));
            }
        }
        applyAtBoundary(() -> changed.forEach(this::applyOtherFiles));
    }

    /** Whether the running file is only being surveyed for some group. */
    public boolean isSurveying() {
        return !open.isEmpty() && open.stream().anyMatch(FileGroup::isSurveying);
    }

    /** Whether a file that has no order with the running one sets a cell. */
    public boolean isSetByOtherFiles(Cell<?> cell) {
        return ofOtherFiles(cell).isPresent();
    }

    /** Whether other files may have run after a tick of the log's clock. */
    public boolean mayHaveRunSince(long time) {
        return !open.isEmpty() && time < lastBoundary;
    }

    void applyOtherFiles(Cell<?> cell) {
        ofOtherFiles(cell).ifPresent(Effect::apply);
    }

    /** What the other files hide, such as a DROP of a placeholder, may happen both before their effects and after them. */
    void applyAtBoundary(Runnable effects) {
        lastBoundary = log.tick();
        effects.run();
        lastBoundary = log.tick();
    }

    private Optional<Effect> ofOtherFiles(Cell<?> cell) {
        Optional<Effect> all = Optional.empty();
        for (FileGroup group : open) {
            all = FileGroup.or(all, group.betweenFiles(cell));
        }
        return all;
    }
}
