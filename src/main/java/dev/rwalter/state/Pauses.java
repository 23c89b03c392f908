package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.text.Placeholder;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows the rate limits of 0, each of which pauses a sink or a fragment until a later statement lifts it. */
final class Pauses {
    /** When one rate limit was last set to 0, and when to something else. */
    private final class Limit {
        final Cell<Long> paused = time();
        final Cell<Long> lifted = new Cell<>(database.log, 0L) {
            @Override
            Long merge(Long first, Long second) {
                return Math.max(first, second);
            }

            /** Another file that lifts the limit may also run after this one. */
            @Override
            Long withOtherFiles(List<Long> times) {
                return Long.MAX_VALUE;
            }
        };

        void lift() {
            lifted.set(Math.max(lifted.get(), database.log.tick()));
        }
    }

    /** {@code target} is a sink's id from {@link Renames}, or a fragment's id. */
    private record Pause(Object target, Limit limit, long time, boolean isTemplated) {}

    private final Database database;
    private final Map<Object, Map<RateLimitKind, Limit>> limits = new HashMap<>();

    /** By the node of the statement that paused. A pause that was undone stays here, but its limit no longer has its time. */
    private final IdentityHashMap<RateLimit, Pause> pauses = new IdentityHashMap<>();

    private final Cell<Long> lastLift;
    private final Cell<Long> lastUnseenLift;
    private final Cell<Long> lastCascade;

    Pauses(Database database) {
        this.database = database;
        lastLift = time();
        lastUnseenLift = time();
        lastCascade = time();
    }

    void limitSink(Ddl.LimitSink set) {
        database.relations.change(database.relations.find(set.sink(), RelationKind.SINK), place -> {
            Place id = database.dependencies.renames.idOf(place);
            set(id, set.kind(), set.limit(), id.isTemplated());
        });
    }

    void limitFragment(Ddl.LimitFragment set) {
        set(set.id() == null ? new Object() : set.id(), set.kind(), set.limit(), set.id() == null);
    }

    /** Ends the pauses of a sink that is gone. */
    void liftAll(Place place) {
        limits.getOrDefault(database.dependencies.renames.idOf(place), Map.of())
                .values()
                .forEach(Limit::lift);
    }

    /** Notes that a statement which cannot be seen may have lifted any limit. */
    void markAllUnknown() {
        lastUnseenLift.set(database.log.tick());
    }

    void noteCascade() {
        lastCascade.set(database.log.tick());
    }

    /** Whether the statement with this node paused something that nothing may have resumed or dropped since. */
    boolean isInForce(RateLimit node) {
        Pause pause = pauses.get(node);
        if (pause == null || pause.time() != pause.limit().paused.get()) {
            return false;
        }
        long lifted = Math.max(pause.limit().lifted.get(), lastUnseenLift.get());
        lifted = Math.max(lifted, pause.isTemplated() ? lastLift.get() : 0);
        if (pause.target() instanceof Place id
                && Relations.valueOf(database.dependencies.renames.nameOf(id).entry())
                        .hasUnknownUpstream()) {
            lifted = Math.max(lifted, lastCascade.get());
        }
        return pause.time() > lifted;
    }

    /** Returns the name that the sink which a statement paused has now; nothing if that is not known. */
    Optional<QualifiedName> sinkOf(RateLimit node) {
        Pause pause = pauses.get(node);
        return pause != null && pause.target() instanceof Place id
                ? Optional.of(database.dependencies.nameOf(id)).filter(name -> !Placeholder.isIn(name.toSql()))
                : Optional.empty();
    }

    private void set(Object target, RateLimitKind kind, RateLimit value, boolean isTemplated) {
        Limit limit = limits.computeIfAbsent(target, unused -> new EnumMap<>(RateLimitKind.class))
                .computeIfAbsent(
                        kind == RateLimitKind.RATE_LIMIT ? RateLimitKind.BACKFILL_RATE_LIMIT : kind,
                        unused -> new Limit());
        if (value.equals(RateLimit.of(0))) {
            limit.paused.set(database.log.tick());
            pauses.put(value, new Pause(target, limit, limit.paused.get(), isTemplated));
        } else {
            limit.lift();
            (isTemplated ? lastUnseenLift : lastLift).set(database.log.tick());
        }
    }

    private Cell<Long> time() {
        return database.log.cell(0L, Math::max);
    }
}
