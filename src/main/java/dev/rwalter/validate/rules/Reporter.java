package dev.rwalter.validate.rules;

import dev.rwalter.ast.Node;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Harm;
import dev.rwalter.parser.ParseResult;

/** Takes the findings of one rule on one statement. The method that a rule calls says what the server would do. */
final class Reporter {
    private final StatementContext context;
    private final Rule rule;

    Reporter(Rule rule, StatementContext context) {
        this.rule = rule;
        this.context = context;
    }

    /** Reports at the rule's default severity, with no outcome. Later statements are judged as if this one ran. */
    FindingBuilder report(Node node, String message) {
        ParseResult parsed = context.parsed();
        FindingBuilder finding =
                new FindingBuilder(context, Diagnostic.of(rule, parsed.source(), parsed.span(node), message));
        context.add(finding);
        return finding;
    }

    /** Reports a warning, for a rule whose other findings are errors. */
    FindingBuilder warn(Node node, String message) {
        return report(node, message).severity(Severity.WARNING);
    }

    /** Reports an error for which the server refuses the statement. */
    FindingBuilder refuse(Node node, String message) {
        return error(node, message).outcome(Outcome.REFUSED);
    }

    /** Reports an error with no certain outcome: the server may refuse the statement, or take it. */
    FindingBuilder mayRefuse(Node node, String message) {
        return error(node, message).eitherWay();
    }

    /** Reports an error that the server lets through, and adds to the message what follows. */
    FindingBuilder reportHarm(Node node, String problem, Harm harm) {
        return error(node, problem + "; the server accepts it, and " + consequenceOf(harm))
                .outcome(context.stopsCluster(harm) ? Outcome.STOPS_CLUSTER : Outcome.STOPS_SINK);
    }

    String consequenceOf(Harm harm) {
        return switch (harm) {
            case FAILS ->
                context.stopsCluster(harm)
                        ? "the sink then fails; it has no decoupling, so the whole cluster keeps recovering and refuses writes"
                        : "the sink then fails";
            case BLOCKS_RECOVERY -> "the whole cluster then stays in recovery and refuses writes";
            case HANGS -> "the whole cluster then stops taking checkpoints, so every FLUSH and DDL hangs";
            case PANICS -> "a compute node then crashes at every start, which stops the whole cluster";
        };
    }

    /** Reports something that the known releases refuse. A newer target may have gained it, and so gets only a warning. */
    FindingBuilder reportLacking(Node node, String message) {
        if (!context.isPastTables()) {
            return refuse(node, message);
        }
        Release target = context.release();
        return warn(node, message + "; that holds up to " + target.latestKnown() + ", and " + target + " may differ")
                .eitherWay();
    }

    /** Makes later rules skip a node, so that one mistake is reported once. A rule that is off must not hide their findings. */
    void markError(Node node) {
        if (isRuleEnabled()) {
            context.markError(node);
        }
    }

    boolean isRuleEnabled() {
        return context.isEnabled(rule);
    }

    private FindingBuilder error(Node node, String message) {
        markError(node);
        return report(node, message).severity(Severity.ERROR);
    }
}
