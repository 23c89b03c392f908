package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentParallelism;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.Parallelism;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetBackfillParallelism;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.engine.internal.Server;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A statement that the server accepts, and that does nothing or less than it says. */
final class IneffectiveChange {
    private IneffectiveChange() {}

    static void check(Check check) {
        Clause clause = check.clause();
        if (check.hasErrors()) {
            return;
        }
        if (check.statement() instanceof AlterFragment alter && clause instanceof SetFragmentParallelism set) {
            checkRepeatedIds(check, alter.ids());
            checkFragmentCap(check, alter.ids(), set.parallelism());
        } else if (check.statement() instanceof AlterSink alter && clause instanceof SwapWith swap) {
            if (isSameSink(check, alter.name(), swap.other())) {
                report(check, swap.other(), "swapping a sink with itself changes nothing")
                        .help("name the other sink");
            }
        } else if (clause instanceof ConnectorWith with) {
            checkList(check, with.options(), "CONNECTOR", "WITH (key = 'value')");
            with.options().forEach(option -> checkIgnoredKey(check, option));
        } else if (clause instanceof SetConfig set) {
            checkList(check, set.options(), "SET CONFIG", "(key = value)");
        } else if (clause instanceof SetBackfillParallelism && !check.has(Feature.BACKFILL_PARALLELISM_APPLIES)) {
            String message = "before " + Feature.BACKFILL_PARALLELISM_APPLIES.since()
                    + ", `BACKFILL_PARALLELISM` is refused while a sink backfills, and does nothing afterwards";
            report(check, clause, message).help("choose the backfill's parallelism when the sink is created");
        } else if (clause instanceof SetParallelism set
                && !check.has(Feature.MAX_PARALLELISM)
                && exceeds(check, set.parallelism(), Server.DEFAULT_MAX_PARALLELISM)) {
            report(check, set.parallelism(), "RisingWave " + check.release() + " lowers this parallelism to 256")
                    .help("use 256 at most");
        }
    }

    private static void checkList(Check check, List<Option> options, String clause, String list) {
        if (options.isEmpty()) {
            report(check, check.clause(), code(clause) + " without a list changes nothing")
                    .help("add " + code(list));
        }
    }

    private static void checkRepeatedIds(Check check, List<FragmentId> ids) {
        Set<Long> seen = new HashSet<>();
        for (FragmentId id : ids) {
            if (check.knows(id) && !seen.add(id.value())) {
                report(check, id, "fragment " + id.value() + " is listed twice, and altered once")
                        .help("remove it, or correct it if another fragment was meant");
            }
        }
    }

    private static void checkFragmentCap(Check check, List<FragmentId> ids, Parallelism parallelism) {
        for (FragmentId id : ids) {
            Optional<FragmentFacts> facts =
                    check.knows(id) ? check.catalog().fragment(id.value()).value() : Optional.empty();
            int max = facts.map(FragmentFacts::maxParallelism).orElse(Server.LARGEST_MAX_PARALLELISM);
            if (exceeds(check, parallelism, max)) {
                String limit = facts.isPresent()
                        ? "fragment " + id.value() + "'s max_parallelism of " + max
                        : "the fragment's max_parallelism, which is " + max + " at most";
                report(check, parallelism, "the server silently caps this parallelism at " + limit)
                        .help("use a smaller number, or `ADAPTIVE`");
                return;
            }
        }
    }

    private static void checkIgnoredKey(Check check, Option option) {
        for (PropertySpec row : check.candidates().rows(option)) {
            if (row.ignoredFrom() != null && check.release().isAtLeast(row.ignoredFrom())) {
                report(check, option.key(), code(row.key()) + " is accepted but ignored from " + row.ignoredFrom())
                        .help("remove it");
                return;
            }
        }
    }

    private static boolean exceeds(Check check, Parallelism parallelism, int max) {
        return parallelism instanceof Parallelism.Fixed fixed && fixed.units() > max && check.knows(fixed);
    }

    private static boolean isSameSink(Check check, QualifiedName name, QualifiedName other) {
        if (!name.last().text().equals(other.last().text()) || !check.knows(name) || !check.knows(other)) {
            return false;
        }
        Optional<String> schema = name.schema().or(() -> check.sink().flatMap(SinkFacts::schema));
        return schema.equals(
                other.schema().or(() -> check.findSink(other).value().flatMap(SinkFacts::schema)));
    }

    private static Finding report(Check check, Node node, String message) {
        return check.report(Rule.INEFFECTIVE_CHANGE, node, message);
    }
}
