package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentParallelism;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.Parallelism;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetBackfillParallelism;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A statement that the server accepts, and that does nothing or less than it says. */
final class IneffectiveChange implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        Clause clause = context.clause();
        if (context.hasErrors()) {
            return;
        }
        if (context.statement() instanceof AlterFragment alter && clause instanceof SetFragmentParallelism set) {
            checkRepeatedIds(context, reporter, alter.ids());
            checkFragmentCap(context, reporter, alter.ids(), set.parallelism());
        } else if (context.statement() instanceof AlterSink alter && clause instanceof SwapWith swap) {
            if (isSameSink(context, alter.name(), swap.other())) {
                reporter.report(swap.other(), "swapping a sink with itself changes nothing")
                        .help("name the other sink");
            }
        } else if (clause instanceof ConnectorWith with) {
            checkList(context, reporter, with.options(), "CONNECTOR", "WITH (key = 'value')");
            with.options().forEach(option -> checkIgnoredKey(context, reporter, option));
            checkJdbcLogin(context, reporter);
        } else if (clause instanceof SetConfig set) {
            checkList(context, reporter, set.options(), "SET CONFIG", "(key = value)");
        } else if (clause instanceof SetRateLimit || clause instanceof SetFragmentRateLimit) {
            IneffectiveRateLimit.check(context, reporter);
        } else if (clause instanceof SetBackfillParallelism
                && !context.has(Feature.UNREADY_SINK_TUNABLE)
                && !SinkNotReady.isRefused(context, context.sinkLookup())) {
            String message = "before " + Feature.UNREADY_SINK_TUNABLE.since()
                    + ", `BACKFILL_PARALLELISM` is refused while a sink backfills, and does nothing afterwards";
            reporter.report(clause, message).help("choose the backfill's parallelism when the sink is created");
        } else if (clause instanceof SetParallelism set
                && !context.has(Feature.MAX_PARALLELISM)
                && exceeds(context, set.parallelism(), Server.DEFAULT_MAX_PARALLELISM)) {
            reporter.report(set.parallelism(), "RisingWave " + context.release() + " lowers this parallelism to 256")
                    .help("use 256 at most");
        }
    }

    private static void checkList(
            StatementContext context, Reporter reporter, List<Option> options, String clause, String list) {
        if (options.isEmpty()) {
            reporter.report(context.clause(), code(clause) + " without a list changes nothing")
                    .help("add " + code(list));
        }
    }

    private static void checkRepeatedIds(StatementContext context, Reporter reporter, List<FragmentId> ids) {
        Set<Long> seen = new HashSet<>();
        for (FragmentId id : ids) {
            if (context.isKnown(id) && !seen.add(id.value())) {
                reporter.report(id, "fragment " + id.value() + " is listed twice, and altered once")
                        .help("remove it, or correct it if another fragment was meant");
            }
        }
    }

    private static void checkFragmentCap(
            StatementContext context, Reporter reporter, List<FragmentId> ids, Parallelism parallelism) {
        for (FragmentId id : ids) {
            Optional<FragmentFacts> facts = context.fragment(id);
            int max = facts.map(FragmentFacts::maxParallelism).orElse(Server.LARGEST_MAX_PARALLELISM);
            if (exceeds(context, parallelism, max)) {
                String limit = facts.isPresent()
                        ? "fragment " + id.value() + "'s max_parallelism of " + max
                        : "the fragment's max_parallelism, which is " + max + " at most";
                reporter.report(parallelism, "the server silently caps this parallelism at " + limit)
                        .help("use a smaller number, or `ADAPTIVE`");
                return;
            }
        }
    }

    private static void checkIgnoredKey(StatementContext context, Reporter reporter, Option option) {
        if (option.key().text().equals("compaction.type")
                && context.isKnown(option.value())
                && !option.plainValue().orElse("full").equals("full")
                && context.sink()
                        .filter(sink -> "copy-on-write".equals(sink.properties().get("write_mode")))
                        .isPresent()) {
            reporter.report(option.value(), "a copy-on-write sink ignores any `compaction.type` but `full`")
                    .help("remove it, or recreate the sink with `write_mode = 'merge-on-read'`")
                    .withOrigin();
        }
        for (PropertySpec row : context.candidates().rows(option)) {
            if (row.ignoredFrom() != null && context.release().isAtLeast(row.ignoredFrom())) {
                reporter.report(option.key(), code(row.key()) + " is accepted but ignored from " + row.ignoredFrom())
                        .help("remove it");
                return;
            }
        }
    }

    /** PostgreSQL's driver prefers a login in its URL to the sink's keys. The URL is known only from a script: a cluster hides it. */
    private static void checkJdbcLogin(StatementContext context, Reporter reporter) {
        if (!context.candidates().names().contains("jdbc")) {
            return;
        }
        MergedProperties merged = new MergedProperties(context);
        String url = merged.value("jdbc.url");
        for (String key : List.of("user", "password")) {
            Option entry = merged.entry(key);
            if (entry != null
                    && url.startsWith("jdbc:postgresql:")
                    && (url.contains("?" + key + "=") || url.contains("&" + key + "="))) {
                reporter.report(entry.key(), "the sink's `jdbc.url` holds a " + key + ", which wins over this key")
                        .help("set a `jdbc.url` without it in the same statement")
                        .withOrigin();
            }
        }
    }

    private static boolean exceeds(StatementContext context, Parallelism parallelism, int max) {
        return parallelism instanceof Parallelism.Fixed fixed && fixed.units() > max && context.isKnown(fixed);
    }

    private static boolean isSameSink(StatementContext context, QualifiedName name, QualifiedName other) {
        if (!name.last().text().equals(other.last().text()) || !context.isKnown(name) || !context.isKnown(other)) {
            return false;
        }
        Optional<String> schema = name.schema().or(() -> context.sink().flatMap(SinkFacts::schema));
        return schema.equals(
                other.schema().or(() -> context.findSink(other).value().flatMap(SinkFacts::schema)));
    }
}
