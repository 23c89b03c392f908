package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;
import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.Display;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The part of {@link UnsupportedClause} for fragments: a change that this kind of fragment never takes. */
final class UnsupportedFragmentClause {
    private static final int MOST_IDS_TO_LIST = 8;

    private UnsupportedFragmentClause() {}

    static void check(StatementContext context, Reporter reporter, AlterFragment alter) {
        if (alter.clause() instanceof SetFragmentRateLimit set) {
            FragmentId id = alter.ids().get(0);
            if (alter.ids().size() == 1) {
                context.fragment(id).ifPresent(facts -> checkRateLimit(context, reporter, id, facts, set.kind()));
            }
        } else if (alter.ids().stream().allMatch(id -> context.isKnown(id) && !context.hasError(id))) {
            checkScalingGroups(context, reporter, alter.ids());
        }
    }

    private static void checkRateLimit(
            StatementContext context, Reporter reporter, FragmentId id, FragmentFacts facts, RateLimitKind kind) {
        List<String> needed = flagsFor(context, kind);
        if (facts.flags().filter(flags -> !hasAny(flags, needed)).isPresent()) {
            String message = "fragment " + id.value() + " takes no " + code(kind.name())
                    + (Collections.disjoint(facts.flags().orElseThrow(), needed)
                            ? ", which needs one flagged "
                                    + Display.anyOf(
                                            needed.stream().map(Display::code).toList())
                            : ": it takes a table's writes, and reads no source");
            String misleading = context.has(Feature.TYPED_FRAGMENT_RATE_LIMIT)
                    ? ""
                    : "; the server will say \"fragment not found\"";
            reporter.refuse(id, message + misleading).help(whatElse(context, facts, kind));
        } else if (kind == RateLimitKind.SINK_RATE_LIMIT && !facts.decoupled().orElse(true)) {
            reporter.refuse(
                            id,
                            "fragment " + id.value()
                                    + " belongs to a sink without decoupling, which takes no `SINK_RATE_LIMIT`")
                    .help("recreate the sink after `SET sink_decouple = true`");
        }
    }

    /** Offers a fragment of the same job only if the limit would have an effect there. */
    private static String whatElse(StatementContext context, FragmentFacts facts, RateLimitKind kind) {
        List<String> reached =
                IneffectiveRateLimit.isForBackfill(context, kind) ? Server.BACKFILL_FLAGS : flagsFor(context, kind);
        List<Long> others = facts.jobFragments().stream()
                .filter(other -> context.catalog()
                        .fragment(other)
                        .value()
                        .flatMap(FragmentFacts::flags)
                        .filter(flags -> hasAny(flags, reached))
                        .isPresent())
                .toList();
        boolean asksForOwnWork = kind == RateLimitKind.RATE_LIMIT || others.isEmpty();
        return facts.flags()
                .filter(flags -> asksForOwnWork)
                .flatMap(IneffectiveRateLimit::alternative)
                .orElse(
                        others.isEmpty()
                                ? "look for one in `rw_fragments.flags`"
                                : "in the same job, use fragment " + anyOf(others));
    }

    /** A table's DML fragment is flagged SOURCE too, though it has no source to limit. */
    private static boolean hasAny(Set<String> flags, List<String> wanted) {
        return wanted.stream()
                .anyMatch(flag -> flags.contains(flag) && !(flag.equals("SOURCE") && flags.contains("DML")));
    }

    private static List<String> flagsFor(StatementContext context, RateLimitKind kind) {
        if (kind == RateLimitKind.RATE_LIMIT && !context.has(Feature.TYPED_FRAGMENT_RATE_LIMIT)) {
            return List.of("STREAM_SCAN", "SOURCE_SCAN", "SINK", "DML");
        }
        return switch (kind) {
            case RATE_LIMIT, BACKFILL_RATE_LIMIT -> Server.BACKFILL_FLAGS;
            case SINK_RATE_LIMIT -> List.of("SINK");
            case DML_RATE_LIMIT -> List.of("DML");
            case SOURCE_RATE_LIMIT -> List.of("SOURCE", "FS_FETCH");
        };
    }

    /** Fragments that are joined without a shuffle scale as a group. The server needs one of its most upstream ones to be listed. */
    private static void checkScalingGroups(StatementContext context, Reporter reporter, List<FragmentId> ids) {
        Set<Long> listed = ids.stream().map(FragmentId::value).collect(toSet());
        Set<List<Long>> reported = new HashSet<>();
        for (FragmentId id : ids) {
            List<Long> entries =
                    context.fragment(id).flatMap(FragmentFacts::scalingEntries).orElse(List.of());
            if (!entries.isEmpty() && entries.stream().noneMatch(listed::contains) && reported.add(entries)) {
                reporter.refuse(
                                id,
                                "fragment " + id.value() + " can only be scaled together with fragment "
                                        + anyOf(entries))
                        .help("list that one too, or in its place; the whole group then changes, also in other jobs");
            }
        }
    }

    private static String anyOf(List<Long> ids) {
        return Display.anyOf(
                ids.stream().limit(MOST_IDS_TO_LIST).map(String::valueOf).toList());
    }
}
