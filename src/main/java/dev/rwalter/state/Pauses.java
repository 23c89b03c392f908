package dev.rwalter.state;

import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/** Follows the rate limits of 0, each of which pauses a sink or a fragment until a later statement lifts it. */
final class Pauses {
    /** When one rate limit was last set to 0, and when to something else. */
    private final class Limit {
        final Cell<Long> paused = log.time(Cell.Role.PLAIN);
        final Cell<Long> lifted = log.time(Cell.Role.TIME_OF_ANY_FILE);

        void lift() {
            lifted.set(Math.max(lifted.get(), log.tick()));
        }
    }

    /** {@code target} is the id of a sink or of a fragment. */
    private record Pause(Object target, Limit limit, long time, boolean hasPlaceholder) {}

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Dependencies dependencies;
    private final Map<Object, Map<RateLimitKind, Limit>> limits = new HashMap<>();

    /** By the node of the statement that paused. A pause that was undone stays here, but its limit no longer has its time. */
    private final IdentityHashMap<RateLimit, Pause> pauses = new IdentityHashMap<>();

    private final Cell<Long> lastLift;
    private final Cell<Long> lastUnseenLift;
    private final Cell<Long> lastCascade;

    Pauses(UndoLog log, Namespaces namespaces, Dependencies dependencies) {
        this.log = log;
        this.namespaces = namespaces;
        this.dependencies = dependencies;
        lastLift = log.time(Cell.Role.PLAIN);
        lastUnseenLift = log.time(Cell.Role.PLAIN);
        lastCascade = log.time(Cell.Role.PLAIN);
    }

    void limitSink(Place sink, Ddl.LimitSink set) {
        Place id = dependencies.idOf(sink);
        set(id, set.kind(), set.limit(), id.hasPlaceholder());
    }

    void limitFragment(Ddl.LimitFragment set) {
        set(set.id() == null ? new Object() : set.id(), set.kind(), set.limit(), set.id() == null);
    }

    /** Ends the pauses of a sink that is gone. */
    void liftAll(Place place) {
        limits.getOrDefault(dependencies.idOf(place), Map.of()).values().forEach(Limit::lift);
    }

    /** Notes that a statement which cannot be seen may have lifted any limit. */
    void markAllUnknown() {
        lastUnseenLift.set(log.tick());
    }

    void noteCascade() {
        lastCascade.set(log.tick());
    }

    /** Whether the statement with this node paused something that nothing may have resumed or dropped since. */
    boolean isInForce(RateLimit node) {
        Pause pause = pauses.get(node);
        if (pause == null || pause.time() != pause.limit().paused.get()) {
            return false;
        }
        long lifted = Math.max(pause.limit().lifted.get(), lastUnseenLift.get());
        lifted = Math.max(lifted, pause.hasPlaceholder() ? lastLift.get() : 0);
        if (sinkOf(node)
                .filter(sink -> namespaces.relation(sink).hasUnknownUpstream())
                .isPresent()) {
            lifted = Math.max(lifted, lastCascade.get());
        }
        return pause.time() > lifted;
    }

    /** Returns where the sink that a statement paused is now. */
    Optional<Place> sinkOf(RateLimit node) {
        Pause pause = pauses.get(node);
        return pause != null && pause.target() instanceof Place id
                ? Optional.of(dependencies.placeOf(id))
                : Optional.empty();
    }

    private void set(Object target, RateLimitKind kind, RateLimit value, boolean hasPlaceholder) {
        Limit limit = limits.computeIfAbsent(target, unused -> new EnumMap<>(RateLimitKind.class))
                .computeIfAbsent(
                        kind == RateLimitKind.RATE_LIMIT ? RateLimitKind.BACKFILL_RATE_LIMIT : kind,
                        unused -> new Limit());
        if (value.equals(RateLimit.of(0))) {
            limit.paused.set(log.tick());
            pauses.put(value, new Pause(target, limit, limit.paused.get(), hasPlaceholder));
        } else {
            limit.lift();
            (hasPlaceholder ? lastUnseenLift : lastLift).set(log.tick());
        }
    }
}
