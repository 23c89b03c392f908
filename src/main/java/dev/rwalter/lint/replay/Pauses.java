package dev.rwalter.lint.replay;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.lint.script.AlterReader;
import dev.rwalter.parser.ParseResult;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rate limits of 0 that are still in force: the rule {@code left-paused}. */
final class Pauses {
    /** A finding that waits to see whether a later statement lifts the limit, and where it goes if none does. */
    private record Pause(Diagnostic finding, Consumer<Diagnostic> report) {}

    /** For one kind of limit: by the sink's own name or the fragment's id, then by schema, which may be absent. */
    private static final class Table {
        Map<String, Map<String, Pause>> byName = new HashMap<>();

        void lift(ObjectName name) {
            if (name.isHidden()) {
                byName = new HashMap<>();
            } else {
                take(name);
                // What a placeholder paused may be this very object.
                byName.remove(ObjectName.HIDDEN);
            }
        }

        /** Removes the pauses that a name may mean. */
        Map<String, Pause> take(ObjectName name) {
            Map<String, Pause> bySchema = byName.get(name.name());
            if (bySchema == null || !name.isQualified() || !name.isKnown()) {
                byName.remove(name.name());
                return bySchema == null ? Map.of() : bySchema;
            }
            Map<String, Pause> taken = new HashMap<>();
            for (String schema : List.of(name.schema(), ObjectName.ABSENT)) {
                Optional.ofNullable(bySchema.remove(schema)).ifPresent(pause -> taken.put(schema, pause));
            }
            return taken;
        }

        Map<String, Pause> of(String name) {
            return byName.computeIfAbsent(name, key -> new HashMap<>());
        }
    }

    private final Map<RateLimitKind, Table> sinks = new EnumMap<>(RateLimitKind.class);
    private final Map<RateLimitKind, Table> fragments = new EnumMap<>(RateLimitKind.class);
    private boolean listening = true;

    /** Down migrations and context neither pause nor lift. */
    void listen(boolean listening) {
        this.listening = listening;
    }

    /** Follows a statement that the server takes. {@code sink} has its schema if that is known. */
    void sinkAltered(AlterReader.Reading reading, SinkClause clause, ObjectName sink, Consumer<Diagnostic> report) {
        if (!listening) {
            return;
        }
        if (clause instanceof SetRateLimit set) {
            limit(table(sinks, set.kind()), sink, reading, set.limit(), set.kind(), report);
        } else if (clause instanceof RenameTo rename) {
            ObjectName target = ObjectName.of(rename.name(), reading::knows);
            sinks.values().forEach(table -> table.of(target.name()).putAll(table.take(sink)));
        } else if (clause instanceof SwapWith swap) {
            ObjectName other = ObjectName.of(swap.other(), reading::knows);
            for (Table table : sinks.values()) {
                Map<String, Pause> mine = table.take(sink);
                Map<String, Pause> theirs = table.take(other);
                table.of(other.name()).putAll(mine);
                table.of(sink.name()).putAll(theirs);
            }
        } else if (clause instanceof SetSchema) {
            for (Table table : sinks.values()) {
                table.take(sink).values().forEach(pause -> table.of(sink.name()).put(ObjectName.ABSENT, pause));
            }
        }
    }

    void fragmentAltered(AlterReader.Reading reading, AlterFragment alter, Consumer<Diagnostic> report) {
        if (!listening || !(alter.clause() instanceof SetFragmentRateLimit set)) {
            return;
        }
        FragmentId id = alter.ids().get(0);
        ObjectName name = new ObjectName(
                ObjectName.ABSENT, ObjectName.ABSENT, reading.knows(id) ? id.toSql() : ObjectName.HIDDEN);
        RateLimitKind kind = set.kind() == RateLimitKind.RATE_LIMIT ? RateLimitKind.BACKFILL_RATE_LIMIT : set.kind();
        limit(table(fragments, kind), name, reading, set.limit(), set.kind(), report);
    }

    void dropped(ObjectName sink) {
        if (listening) {
            sinks.values().forEach(table -> table.lift(sink));
        }
    }

    /** Something unseen may have lifted any limit. */
    void forgetAll() {
        if (listening) {
            sinks.clear();
            fragments.clear();
        }
    }

    /** Reports the pauses that remain. */
    void flush() {
        Stream.concat(sinks.values().stream(), fragments.values().stream())
                .flatMap(table -> table.byName.values().stream())
                .flatMap(bySchema -> bySchema.values().stream())
                .forEach(pause -> pause.report().accept(pause.finding()));
        sinks.clear();
        fragments.clear();
    }

    private static Table table(Map<RateLimitKind, Table> tables, RateLimitKind kind) {
        return tables.computeIfAbsent(kind, key -> new Table());
    }

    private static void limit(
            Table table,
            ObjectName name,
            AlterReader.Reading reading,
            RateLimit limit,
            RateLimitKind kind,
            Consumer<Diagnostic> report) {
        if (!(limit instanceof RateLimit.Fixed fixed) || fixed.rowsPerSecond() > 0) {
            table.lift(name);
            return;
        }
        ParseResult parsed = reading.parsed();
        Diagnostic finding = Diagnostic.of(
                        Rule.LEFT_PAUSED,
                        parsed.source(),
                        parsed.span(limit),
                        "a rate limit of 0 pauses, and no later statement lifts this one")
                .withHelp("resume with " + code("SET " + kind + " = DEFAULT"));
        table.of(name.name()).put(name.isKnown() ? name.schema() : ObjectName.ABSENT, new Pause(finding, report));
    }
}
