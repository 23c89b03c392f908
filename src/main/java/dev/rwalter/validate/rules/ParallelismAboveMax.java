package dev.rwalter.validate.rules;

import dev.rwalter.ast.Parallelism;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Harm;
import dev.rwalter.engine.internal.Server;
import java.util.OptionalInt;

/** A fixed parallelism above the sink's max_parallelism, or above the largest that any sink can have. */
final class ParallelismAboveMax implements Check {
    private static final long LARGEST_32_BITS = 0xFFFF_FFFFL;

    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!(Parallelisms.of(context.clause()) instanceof Parallelism.Fixed fixed) || !context.isKnown(fixed)) {
            return;
        }
        long units = fixed.units();
        if (units <= LARGEST_32_BITS && !context.has(Feature.MAX_PARALLELISM)) {
            return;
        }
        OptionalInt own = context.sink().map(SinkFacts::maxParallelism).orElse(OptionalInt.empty());
        int max = own.orElse(Server.LARGEST_MAX_PARALLELISM);
        if (units <= max) {
            return;
        }
        String message = "parallelism " + units + " is above "
                + (own.isPresent()
                        ? "the sink's max_parallelism of " + max
                        : max + ", the most that any sink can have");
        long cut = units & LARGEST_32_BITS;
        FindingBuilder finding;
        if (cut > max || !context.has(Feature.PARALLELISM_AS_TEXT)) {
            finding = reporter.refuse(fixed, message);
        } else if (cut == 0) {
            finding = reporter.reportHarm(fixed, message + ", and is cut to 0", Harm.BLOCKS_RECOVERY);
        } else {
            finding = reporter.mayRefuse(fixed, message + "; the server accepts it, and silently cuts it to " + cut);
        }
        if (own.isPresent()) {
            finding.help("use " + max + " at most, or recreate the sink after `SET streaming_max_parallelism`")
                    .withOrigin();
        } else {
            finding.help("use a smaller number, or `ADAPTIVE`");
        }
    }
}
