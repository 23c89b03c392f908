package dev.rwalter.validate.rules;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.internal.SinkPrivacy;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.state.State;
import dev.rwalter.validate.RuleContext;
import dev.rwalter.validate.Validator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules of one validator, with their levels. Immutable. */
public final class RuleSet {
    private final Optional<Release> target;
    private final Map<Rule, Optional<Severity>> levels;
    private final AlterableKeys alterableKeys;
    private final List<Map.Entry<Rule, Consumer<RuleContext>>> customRules;

    public RuleSet(Validator.Settings settings) {
        target = settings.target();
        levels = new HashMap<>(settings.levels());
        levels.putIfAbsent(Rule.UNVERIFIED_SINK, Optional.empty());
        alterableKeys = new AlterableKeys(settings.alterableKeys());
        customRules = List.copyOf(settings.customRules().entrySet());
    }

    private RuleSet(RuleSet all) {
        target = all.target;
        levels = all.levels;
        alterableKeys = all.alterableKeys;
        customRules = List.of();
    }

    /** Returns only the rules that decide what the server does, for working out the state. */
    public RuleSet builtInOnly() {
        return new RuleSet(this);
    }

    /** Runs the rules that concern a statement, also those that are off: what the server refuses does not depend on levels. */
    public StatementContext check(ParsedAlter alter, Catalog catalog, SinkPrivacy privacy, @Nullable State state) {
        StatementContext context = new StatementContext(alter, this, catalog, privacy, state);
        for (RuleTable.Row row : RuleTable.rowsFor(context.clause())) {
            row.run(context);
        }
        for (Map.Entry<Rule, Consumer<RuleContext>> custom : customRules) {
            custom.getValue().accept(new CustomRuleContext(custom.getKey(), context));
        }
        RuleTable.LAST.run(context);
        return context;
    }

    /** Returns the oldest release that has all that a statement uses, without running a rule. */
    public Optional<Release> minimumRelease(ParsedAlter alter, Catalog catalog) {
        return new StatementContext(alter, this, catalog, SinkPrivacy.of(catalog), null).minimumRelease();
    }

    /** Drops and regrades findings as the user asked, and puts them in the order of the text. */
    public List<Diagnostic> applyLevels(List<Diagnostic> found) {
        List<Diagnostic> kept = new ArrayList<>(found.size());
        for (Diagnostic diagnostic : found) {
            levelOf(diagnostic)
                    .ifPresent(level ->
                            kept.add(level == diagnostic.severity() ? diagnostic : diagnostic.withSeverity(level)));
        }
        kept.sort((first, second) ->
                Integer.compare(first.span().start(), second.span().start()));
        return Collections.unmodifiableList(kept);
    }

    Optional<Severity> levelOf(Diagnostic diagnostic) {
        return levels.getOrDefault(diagnostic.rule(), Optional.of(diagnostic.severity()));
    }

    boolean isEnabled(Rule rule) {
        return !levels.containsKey(rule) || levels.get(rule).isPresent();
    }

    public Release release() {
        return target.orElse(Release.newest());
    }

    boolean hasTarget() {
        return target.isPresent();
    }

    public AlterableKeys alterableKeys() {
        return alterableKeys;
    }
}
