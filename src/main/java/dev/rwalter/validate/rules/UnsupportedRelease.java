package dev.rwalter.validate.rules;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.Option;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.List;

/** A clause, spelling, key or value that came after the target. */
final class UnsupportedRelease implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!context.hasTarget()) {
            return;
        }
        for (ReleaseRequirement requirement : ReleaseRequirement.of(context)) {
            if (context.release().isAtLeast(requirement.since())) {
                continue;
            }
            String needs = requirement.what().get() + " needs RisingWave " + requirement.since();
            FindingBuilder finding = reporter.reportLacking(
                    requirement.node(),
                    context.isPastTables() ? needs : needs + ", but the target is " + context.release());
            if (requirement.help() != null) {
                finding.help(requirement.help());
            }
            if (requirement.olderSpelling() != null) {
                finding.replaceWith(requirement.olderSpelling());
            }
            if (requirement.node() instanceof Clause) {
                // The target lacks the whole clause, so its keys and values are not reported one by one.
                Release all = ReleaseRequirement.latest(context);
                if (!all.equals(requirement.since())) {
                    finding.help("the statement as a whole needs " + all);
                }
                return;
            }
        }
        if (!context.has(Feature.TEXT_VALUE)) {
            context.validProperties().forEach(option -> checkHiddenText(context, reporter, option));
        }
    }

    /** Warns of a placeholder for a key that takes text. Its value is hardly a number, and the target fails on any other. */
    private static void checkHiddenText(StatementContext context, Reporter reporter, Option option) {
        List<PropertySpec> rows = context.candidates().rows(option);
        if (!context.isKnown(option.value())
                && option.plainValue().isPresent()
                && !rows.isEmpty()
                && rows.stream().allMatch(row -> row.values().type().isText())) {
            reporter.warn(
                            option.value(),
                            "a value that is no number or boolean needs RisingWave " + Feature.TEXT_VALUE.since()
                                    + ", but the target is " + context.release())
                    .help("recreate the sink to change it");
        }
    }
}
