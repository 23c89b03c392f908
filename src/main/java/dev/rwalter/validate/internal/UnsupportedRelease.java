package dev.rwalter.validate.internal;

import dev.rwalter.ast.Clause;
import dev.rwalter.engine.Release;

/** A clause, spelling, key or value that came after the target. */
final class UnsupportedRelease {
    private UnsupportedRelease() {}

    static void check(Context context) {
        if (!context.hasTarget()) {
            return;
        }
        for (Requirement requirement : Requirement.of(context)) {
            if (context.release().isAtLeast(requirement.since())) {
                continue;
            }
            PendingFinding finding = context.report(
                    requirement.node(),
                    requirement.what() + " needs RisingWave " + requirement.since() + ", but the target is "
                            + context.release());
            if (requirement.help() != null) {
                finding.help(requirement.help());
            }
            if (requirement.olderSpelling() != null) {
                finding.replaceWith(requirement.olderSpelling());
            }
            if (requirement.node() instanceof Clause) {
                // Without the clause, what its parts need is no further mistake.
                Release all = Requirement.latest(context);
                if (!all.equals(requirement.since())) {
                    finding.help("the statement as a whole needs " + all);
                }
                return;
            }
        }
    }
}
