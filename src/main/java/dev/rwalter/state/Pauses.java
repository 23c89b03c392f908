package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** The rate limits of 0 that are in force. */
final class Pauses {
    /** One limit of a {@link Relation} or of a fragment's id. */
    private record Limit(Object of, RateLimitKind kind) {}

    private record Pause(Limit limit, long time, boolean isTemplated) {}

    private final UndoLog log;
    private final Relations relations;
    private final IdentityHashMap<RateLimit, Pause> pauses = new IdentityHashMap<>();
    private final Map<Limit, UndoLog.Cell<Long>> lastSet = new HashMap<>();
    private final UndoLog.Cell<Long> lastLift;
    private final UndoLog.Cell<Long> lastUnseenLift;

    Pauses(UndoLog log, Relations relations) {
        this.log = log;
        this.relations = relations;
        lastLift = log.cell(0L);
        lastUnseenLift = log.cell(0L);
    }

    /** {@code isTemplated} says that a placeholder hides what is limited. */
    void set(Object of, RateLimitKind kind, RateLimit value, boolean isTemplated) {
        Limit limit = new Limit(of, kind == RateLimitKind.RATE_LIMIT ? RateLimitKind.BACKFILL_RATE_LIMIT : kind);
        long now = log.tick();
        lastSet.computeIfAbsent(limit, key -> log.cell(0L)).set(now);
        if (value.equals(RateLimit.of(0))) {
            pauses.put(value, new Pause(limit, now, isTemplated));
        } else {
            (isTemplated ? lastUnseenLift : lastLift).set(now);
        }
    }

    /** Something unseen may have lifted any limit. */
    void markAllUnknown() {
        lastUnseenLift.set(log.tick());
    }

    boolean isInForce(RateLimit value) {
        Pause pause = pauses.get(value);
        return pause != null
                && pause.time() == requireNonNull(lastSet.get(pause.limit())).get()
                && pause.time() > lastUnseenLift.get()
                && (!pause.isTemplated() || pause.time() > lastLift.get())
                && (!(pause.limit().of() instanceof Relation sink)
                        || (sink.isInPlace()
                                && !(sink.hasUnknownUpstream() && pause.time() < relations.lastCascade.get())));
    }
}
