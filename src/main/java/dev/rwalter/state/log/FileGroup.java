package dev.rwalter.state.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Files, or whole histories of files, that run in an unknown order. Each of them is a <em>member</em> of the group.
 *
 * <p>The members are run in rounds, and each run is undone. A <em>survey</em> is a round that records the {@link Effect} of each
 * member on each cell. In the round after it, a member runs on top of the effects of all the others.
 */
public final class FileGroup {
    /** How much a member sees of the other members. */
    public enum Sharing {
        /** All their effects, before its first file and again after each file. */
        EVERYTHING,
        /** Only that the objects which they create may exist. */
        CREATIONS,
        NOTHING
    }

    private final UndoLog log;
    private final Sharing sharing;

    // What the last survey found: the effects of all the members, and for each member, those of
    // the others on the cells that it sets itself. Together they take space linear in the changes.
    private Map<Cell<?>, Effect> allEffects = Map.of();
    private final List<Map<Cell<?>, Optional<Effect>>> othersByMember = new ArrayList<>();

    /** What each member left in the cells in the last survey. */
    private final List<CellValues> results = new ArrayList<>();

    // The member that is running: its row of othersByMember, and in a survey its own effects so far.
    private Map<Cell<?>, Optional<Effect>> othersOfRunning = Map.of();
    private @Nullable Map<Cell<?>, Effect> effectsOfRunning;

    FileGroup(UndoLog log, Sharing sharing) {
        this.log = log;
        this.sharing = sharing;
    }

    /**
     * Runs each member, and keeps its effects for the next round. Returns whether another survey may find more.
     *
     * @param beforeEach runs before each member. What it changes is not counted as that member's doing
     */
    public boolean survey(List<Runnable> members, Runnable beforeEach) {
        List<Map<Cell<?>, Effect>> effects = new ArrayList<>();
        results.clear();
        round(members, member -> {
            effectsOfRunning = new LinkedHashMap<>();
            effects.add(effectsOfRunning);
            beforeEach.run();
            log.begin();
            member.run();
            results.add(log.present());
            log.undo();
        });
        effectsOfRunning = null;
        Map<Cell<?>, Effect> earlier = allEffects;
        // Merging two values may set another cell, which must hold only for a member that then sees the merged value.
        log.begin();
        index(effects);
        log.undo();
        return allEffects.entrySet().stream()
                .anyMatch(each -> each.getValue().callsForAnotherSurvey(earlier.get(each.getKey())));
    }

    /** Runs each member on top of what the last survey found. They must be in the same order as there. */
    public void check(List<Runnable> members) {
        round(members, Runnable::run);
    }

    boolean isSurveying() {
        return effectsOfRunning != null;
    }

    /** Call at the end of a file of the running member, for each cell that the file has set. */
    void record(Cell<?> cell, Effect effect) {
        requireNonNull(effectsOfRunning).merge(cell, effect, Effect::or);
    }

    /** Returns what the other members may do to a cell between two files of the running one. */
    Optional<Effect> betweenFiles(Cell<?> cell) {
        return sharing == Sharing.EVERYTHING ? ofOthers(cell) : Optional.empty();
    }

    /** Sets the cells to what is known once all the members have run. */
    void end() {
        CellValues merged = new CellValues();
        results.forEach(merged::mergeWith);
        merged.setAll();
    }

    /** Applies the effects of all the members once. Each member then needs to correct only the cells that it sets itself. */
    private void round(List<Runnable> members, Consumer<Runnable> run) {
        CellValues before = CellValues.storedIn(allEffects.keySet());
        log.begin();
        log.files().applyAtBoundary(() -> allEffects.keySet().forEach(this::applyOthers));
        for (int i = 0; i < members.size(); i++) {
            othersOfRunning = othersByMember.isEmpty() ? Map.of() : othersByMember.get(i);
            log.begin();
            othersOfRunning.keySet().forEach(before::writeTo);
            log.files().applyAtBoundary(() -> othersOfRunning.keySet().forEach(this::applyOthers));
            run.accept(members.get(i));
            log.undo();
        }
        othersOfRunning = Map.of();
        log.undo();
    }

    private void applyOthers(Cell<?> cell) {
        switch (sharing) {
            case EVERYTHING -> log.files().applyOtherFiles(cell);
            case CREATIONS -> ofOthers(cell).ifPresent(Effect::applyCreations);
            case NOTHING -> {}
        }
    }

    private Optional<Effect> ofOthers(Cell<?> cell) {
        return othersOfRunning.getOrDefault(cell, Optional.ofNullable(allEffects.get(cell)));
    }

    /** The others of a member are those before it and those after it, so one pass in each direction finds them all. */
    private void index(List<Map<Cell<?>, Effect>> effects) {
        allEffects = new LinkedHashMap<>();
        othersByMember.clear();
        for (Map<Cell<?>, Effect> own : effects) {
            Map<Cell<?>, Optional<Effect>> others = new LinkedHashMap<>();
            own.forEach((cell, effect) -> {
                others.put(cell, Optional.ofNullable(allEffects.get(cell)));
                allEffects.merge(cell, effect, Effect::or);
            });
            othersByMember.add(others);
        }
        Map<Cell<?>, Effect> ofLater = new HashMap<>();
        for (int i = effects.size() - 1; i >= 0; i--) {
            Map<Cell<?>, Optional<Effect>> others = othersByMember.get(i);
            effects.get(i).forEach((cell, effect) -> {
                others.put(cell, or(requireNonNull(others.get(cell)), Optional.ofNullable(ofLater.get(cell))));
                ofLater.merge(cell, effect, (later, own) -> own.or(later));
            });
        }
    }

    static Optional<Effect> or(Optional<Effect> first, Optional<Effect> second) {
        return first.isEmpty() ? second : second.map(first.get()::or).or(() -> first);
    }
}
