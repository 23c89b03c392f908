package dev.rwalter.validate.internal;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.DdlReader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Directive;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.Placeholder;
import dev.rwalter.script.RawStatement;
import dev.rwalter.script.ScriptListener;
import dev.rwalter.state.State;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Takes statements in order: checks each against the state, and then applies it if the server would. */
public final class Batch implements ScriptListener {
    /** Each name is sought in every schema on the path. */
    private static final int LONGEST_SEARCH_PATH = 100;

    private final RuleSet rules;
    private final State state;
    private final Tally tally;
    private final List<Diagnostic> found = new ArrayList<>();
    private final IdentityHashMap<Diagnostic, BooleanSupplier> conditions = new IdentityHashMap<>();

    public Batch(RuleSet rules, State state, Tally tally) {
        this.rules = rules;
        this.state = state;
        this.tally = tally;
    }

    /** Whether later statements may still withdraw a finding. */
    public boolean awaitsEnd() {
        return !conditions.isEmpty();
    }

    /** The findings that hold if no more statements follow. Levels are not applied. */
    public List<Diagnostic> diagnostics() {
        return found.stream()
                .filter(each -> conditions.getOrDefault(each, () -> true).getAsBoolean())
                .toList();
    }

    @Override
    public void statement(RawStatement statement, int end) {
        switch (statement.shape()) {
            case OTHER -> follow(statement);
            case BROKEN -> tally.checked++;
            case ALTER, HIDDEN -> ParsedAlter.of(statement).ifPresentOrElse(this::check, () -> giveUp(statement));
        }
    }

    @Override
    public void mistake(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    @Override
    public void directive(Directive directive) {
        state.apply(directive);
    }

    public void apply(Ddl ddl) {
        boolean isCreate = ddl instanceof Ddl.CreateSink
                || ddl instanceof Ddl.CreateRelation
                || ddl instanceof Ddl.Create
                || ddl instanceof Ddl.CreateUser;
        tally.definitions += isCreate ? 1 : 0;
        state.apply(ddl);
    }

    private void check(ParsedAlter alter) {
        tally.checked++;
        if (alter.parsed().statement().isEmpty()) {
            found.addAll(alter.parsed().diagnostics());
            return;
        }
        Context context = rules.check(alter, state.catalog(), state);
        boolean isRefused = false;
        for (PendingFinding finding : context.findings()) {
            found.add(finding.diagnostic());
            isRefused |= finding.isRefusal();
            tally.unverified += finding.diagnostic().rule().equals(Rule.UNVERIFIED_SINK) ? 1 : 0;
            if (finding.condition() != null) {
                conditions.put(finding.diagnostic(), finding.condition());
            }
        }
        tally.minimumRelease = Requirement.later(tally.minimumRelease, Requirement.latest(context));
        if (!isRefused) {
            state.apply(alter);
        }
    }

    private void follow(RawStatement statement) {
        tally.skipped++;
        Ddl ddl = DdlReader.read(statement);
        if (ddl instanceof Ddl.SetVariable set && isTooLongPath(set)) {
            String message =
                    "this search_path has more than " + LONGEST_SEARCH_PATH + " names, the most that rw-alter follows";
            found.add(report(Rule.SYNTAX_ERROR, statement, message).withHelp("shorten it"));
            state.apply(new Ddl.SetVariable(set.name(), Placeholder.fresh()));
        } else if (ddl != null) {
            apply(ddl);
        }
    }

    private void giveUp(RawStatement statement) {
        tally.unchecked++;
        found.add(report(
                        Rule.UNCHECKED_STATEMENT,
                        statement,
                        "a template hides the shape of this statement, so it was not checked")
                .withHelp("keep placeholders to names and values, or check the rendered SQL as well"));
        state.apply(DdlReader.readUnchecked(statement));
    }

    private static boolean isTooLongPath(Ddl.SetVariable set) {
        return set.name().equals(Server.SEARCH_PATH)
                && set.value() != null
                && Server.schemasOf(set.value()).size() > LONGEST_SEARCH_PATH;
    }

    private static Diagnostic report(Rule rule, RawStatement statement, String message) {
        return Diagnostic.of(rule, statement.script().source(), statement.span(), message);
    }
}
