package dev.rwalter.state;

import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Follows the rate limits of 0, each of which pauses a sink or a fragment. At the end of a run, a rule asks of each such
 * statement whether its pause still holds. It does if it is later than everything that may have ended it, so all that is kept
 * here is the times of those events.
 */
final class Pauses {
    /** The times of the last events for one kind of rate limit, on one sink or fragment. */
    private final class Limit {
        final Cell<Long> setToZero = log.time();
        final Cell<Long> setToOther = log.time();
        final Cell<Long> sinkGone = log.time();
    }

    /**
     * One statement that set a limit to 0.
     *
     * @param target the id of a sink, or of a fragment
     * @param hasPlaceholder whether a placeholder hides the target, so that a statement on any other may have resumed it
     */
    private record Pause(Object target, Limit limit, long time, boolean hasPlaceholder) {}

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Dependencies dependencies;
    private final Map<Object, Map<RateLimitKind, Limit>> limits = new HashMap<>();

    /**
     * By the node of the statement that paused. A pause that was undone stays here, but its time is then no longer that of
     * {@code setToZero}.
     */
    private final IdentityHashMap<RateLimit, Pause> pauses = new IdentityHashMap<>();

    /** When a statement last resumed any sink or fragment that it names. */
    private final Cell<Long> lastResume;

    /** When a statement last ran that may have resumed anything, such as an included file. */
    private final Cell<Long> lastHiddenResume;

    private final Cell<Long> lastCascade;

    Pauses(UndoLog log, Namespaces namespaces, Dependencies dependencies) {
        this.log = log;
        this.namespaces = namespaces;
        this.dependencies = dependencies;
        lastResume = log.time();
        lastHiddenResume = log.time();
        lastCascade = log.time();
    }

    void limitSink(Place sink, Ddl.LimitSink set) {
        Place id = dependencies.idOf(sink);
        set(id, set.kind(), set.limit(), id.hasPlaceholder());
    }

    void limitFragment(Ddl.LimitFragment set) {
        // A fragment whose id is hidden gets a target that equals no other.
        set(set.id() == null ? new Object() : set.id(), set.kind(), set.limit(), set.id() == null);
    }

    /** Ends the pauses of a sink that is gone. */
    void noteSinkGone(Place place) {
        limits.getOrDefault(dependencies.idOf(place), Map.of())
                .values()
                .forEach(limit -> limit.sinkGone.set(log.tick()));
    }

    /** Notes that a hidden statement may have ended any pause. */
    void noteHiddenResume() {
        lastHiddenResume.set(log.tick());
    }

    void noteCascade() {
        lastCascade.set(log.tick());
    }

    /** Whether the statement with this node was the last to pause something that nothing may have resumed or dropped since. */
    boolean isInForce(RateLimit node) {
        Pause pause = pauses.get(node);
        if (pause == null || pause.time() != pause.limit().setToZero.get()) {
            return false;
        }
        Limit limit = pause.limit();
        List<Cell<Long>> ends = new ArrayList<>(List.of(limit.setToOther, limit.sinkGone, lastHiddenResume));
        if (pause.hasPlaceholder()) {
            ends.add(lastResume);
        }
        if (sinkOf(node)
                .filter(sink -> namespaces.relation(sink).hasUnknownUpstream())
                .isPresent()) {
            ends.add(lastCascade);
        }
        // A file without an order, such as `resume.sql` beside `pause.sql`, may run last. A teardown is no resume.
        return !log.files().isSetByOtherFiles(limit.setToOther)
                && ends.stream().allMatch(end -> end.get() < pause.time());
    }

    /** Returns where the sink that a statement paused is now. */
    Optional<Place> sinkOf(RateLimit node) {
        Pause pause = pauses.get(node);
        return pause != null && pause.target() instanceof Place id
                ? Optional.of(dependencies.placeOf(id))
                : Optional.empty();
    }

    private void set(Object target, RateLimitKind kind, RateLimit value, boolean hasPlaceholder) {
        // A fragment's RATE_LIMIT is the older name of its BACKFILL_RATE_LIMIT.
        Limit limit = limits.computeIfAbsent(target, unused -> new EnumMap<>(RateLimitKind.class))
                .computeIfAbsent(
                        kind == RateLimitKind.RATE_LIMIT ? RateLimitKind.BACKFILL_RATE_LIMIT : kind,
                        unused -> new Limit());
        long now = log.tick();
        if (value.equals(RateLimit.of(0))) {
            limit.setToZero.set(now);
            pauses.put(value, new Pause(target, limit, now, hasPlaceholder));
        } else {
            limit.setToOther.set(now);
            (hasPlaceholder ? lastHiddenResume : lastResume).set(now);
        }
    }
}
