package dev.rwalter.validate.internal;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.internal.SinkPrivacy;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.DdlReader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Event;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import dev.rwalter.script.Event.Effect;
import dev.rwalter.script.Event.Mistake;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.RawStatement;
import dev.rwalter.state.State;
import dev.rwalter.text.Placeholder;
import dev.rwalter.validate.rules.FindingBuilder;
import dev.rwalter.validate.rules.RuleSet;
import dev.rwalter.validate.rules.StatementContext;
import dev.rwalter.validate.rules.StatementNames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the events of scripts in order: checks each ALTER against the state, and applies what the server would. */
public final class StatementChecker {
    /** A finding that counts only if something still holds when the deployment ends, and where it then goes. */
    private record Awaited(FindingBuilder finding, ScriptResults results) {}

    private final RuleSet rules;
    private final State state;
    private final SinkPrivacy privacy;
    private final List<Awaited> awaited = new ArrayList<>();

    /** {@code base} is the catalog that the state starts from. */
    public StatementChecker(RuleSet rules, State state, Catalog base) {
        this.rules = rules;
        this.state = state;
        this.privacy = SinkPrivacy.of(state.catalog(), base);
    }

    /** Takes the next event, and adds what it shows to the results of the file that it comes from. */
    public void accept(Event event, ScriptResults results) {
        if (event instanceof RawStatement statement) {
            switch (statement.shape()) {
                case OTHER -> follow(statement, results);
                case BROKEN -> results.tally.checked++;
                case ALTER, HIDDEN -> check(statement, results);
            }
        } else if (event instanceof Effect effect) {
            apply(effect.ddl(), null, results);
        } else if (event instanceof Mistake mistake) {
            results.diagnostics.add(mistake.diagnostic());
        } else if (event instanceof Begin kind) {
            state.begin(kind);
        } else if (event == Boundary.OTHERWISE) {
            state.otherwise();
        } else if (event == Boundary.END) {
            state.end();
        }
    }

    /** Adds the findings that hold because no more statements follow. */
    public void finish() {
        settleFrom(0);
    }

    /** Runs statements after which no others count, such as those of one environment, and then adds what holds at their end. */
    public void runToEnd(Runnable statements) {
        int first = awaited.size();
        statements.run();
        settleFrom(first);
    }

    private void settleFrom(int first) {
        List<Awaited> settled = awaited.subList(first, awaited.size());
        for (Awaited each : settled) {
            each.finding().atEnd().ifPresent(each.results().diagnostics::add);
            each.results().awaited--;
        }
        settled.clear();
    }

    private void check(RawStatement statement, ScriptResults results) {
        ParsedAlter alter = ParsedAlter.of(statement).orElse(null);
        if (alter == null) {
            giveUp(statement, results);
            return;
        }
        results.tally.checked++;
        if (alter.parsed().statement().isEmpty()) {
            results.diagnostics.addAll(alter.parsed().diagnostics());
            return;
        }
        StatementContext context = rules.check(alter, state.catalog(), privacy, state);
        boolean isRefused = false;
        boolean mayBeRefused = false;
        for (FindingBuilder finding : context.findings()) {
            isRefused |= finding.isRefusal();
            mayBeRefused |= finding.mayBeRefusal();
            results.tally.unchecked += finding.diagnostic().rule().equals(Rule.UNCHECKED_STATEMENT) ? 1 : 0;
            if (finding.awaitsEnd()) {
                awaited.add(new Awaited(finding, results));
                results.awaited++;
            } else {
                results.diagnostics.add(alter.guardFix(finding.diagnostic()));
            }
        }
        if (context.findings().stream().anyMatch(FindingBuilder::restsOnEarlierFile)) {
            StatementNames.forEach(alter.parsed().orElseThrow(), state::forgetAfterThisFile);
        }
        results.tally.require(context.minimumRelease());
        results.tally.unknownFragments += context.passesWithUnknownFragment() ? 1 : 0;
        Ddl effect = isRefused ? null : alter.effect();
        apply(effect != null && mayBeRefused ? new Ddl.Perhaps(effect) : effect, statement, results);
    }

    private void follow(RawStatement statement, ScriptResults results) {
        results.tally.skipped++;
        Ddl ddl = statement.effect();
        if (ddl instanceof Ddl.SetVariable set && isTooLongPath(set)) {
            String message = "this search_path has more than " + Server.LONGEST_SEARCH_PATH
                    + " names, the most that rw-alter follows";
            results.diagnostics.add(
                    report(Rule.SYNTAX_ERROR, statement, message).withHelp("shorten it"));
            ddl = new Ddl.SetVariable(set.name(), Placeholder.fresh());
        }
        apply(ddl, statement, results);
    }

    private void giveUp(RawStatement statement, ScriptResults results) {
        results.tally.unchecked++;
        String message = "a template hides the shape of this statement, so it was not checked";
        results.diagnostics.add(report(Rule.UNCHECKED_STATEMENT, statement, message)
                .withHelp("keep placeholders to names and values, or check the rendered SQL as well"));
        apply(DdlReader.readUnchecked(statement.tokens()), statement, results);
    }

    private void apply(@Nullable Ddl ddl, @Nullable RawStatement statement, ScriptResults results) {
        if (ddl != null) {
            boolean isDefinition = ddl instanceof Ddl.CreateSink
                    || ddl instanceof Ddl.CreateRelation
                    || ddl instanceof Ddl.Create
                    || ddl instanceof Ddl.CreateUser
                    || ddl instanceof Ddl.EndOfSnapshot;
            boolean freesName = ddl instanceof Ddl.DropRelation
                    || ddl instanceof Ddl.RenameRelation
                    || ddl instanceof Ddl.MoveRelation;
            results.tally.definitions += isDefinition || freesName ? 1 : 0;
            if (isDefinition && results.createdAgain == null) {
                results.createdAgain = state.nameThatClusterHas(ddl);
            }
            state.apply(ddl, statement == null ? null : statement::location);
        }
    }

    private static boolean isTooLongPath(Ddl.SetVariable set) {
        return set.name().equals(Server.SEARCH_PATH)
                && set.value() != null
                && Server.schemasOf(set.value(), null).size() > Server.LONGEST_SEARCH_PATH;
    }

    private static Diagnostic report(Rule rule, RawStatement statement, String message) {
        return Diagnostic.of(rule, statement.script().source(), statement.span(), message);
    }
}
