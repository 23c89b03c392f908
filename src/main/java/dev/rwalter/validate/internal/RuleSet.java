package dev.rwalter.validate.internal;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.state.State;
import dev.rwalter.validate.Validator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules of one validator, with their levels. Immutable. */
public final class RuleSet {
    /** A rule runs only on the clauses of one type, if it names one. */
    private record Check(Rule rule, Class<? extends Clause> clauses, Consumer<? super Context> run) {
        Check(Rule rule, Consumer<? super Context> run) {
            this(rule, Clause.class, run);
        }
    }

    /** The order matters: a rule passes over a node in which an earlier one found an error. */
    private static final List<Check> BUILT_IN = List.of(
            new Check(Rule.INVALID_NAME, InvalidName::check),
            new Check(Rule.UNKNOWN_OBJECT, UnknownObject::check),
            new Check(Rule.UNSUPPORTED_RELEASE, UnsupportedRelease::check),
            new Check(Rule.UNSUPPORTED_CLAUSE, UnsupportedClause::check),
            new Check(Rule.MULTI_FRAGMENT_RATE_LIMIT, SetFragmentRateLimit.class, MultiFragmentRateLimit::check),
            new Check(Rule.PARALLELISM_ABOVE_MAX, ParallelismAboveMax::check),
            new Check(Rule.NAME_CONFLICT, NameConflict::check),
            new Check(Rule.DUPLICATE_PROPERTY, DuplicateProperty::check),
            new Check(Rule.UNALTERABLE_PROPERTY, ConnectorWith.class, UnalterableProperty::check),
            new Check(Rule.INVALID_PROPERTY_VALUE, ConnectorWith.class, InvalidPropertyValue::check),
            new Check(Rule.CONFLICTING_PROPERTIES, ConnectorWith.class, ConflictingProperties::check),
            new Check(Rule.UNCHECKED_STATEMENT, ConnectorWith.class, UncheckedValue::check),
            new Check(Rule.INVALID_CONFIG, InvalidConfig::check),
            new Check(Rule.UNRESOLVED_SECRET, ConnectorWith.class, UnresolvedSecret::check),
            new Check(Rule.NOT_OWNER, NotOwner::check),
            new Check(Rule.SINK_NOT_READY, SinkNotReady::check),
            new Check(Rule.INEFFECTIVE_CHANGE, IneffectiveChange::check),
            new Check(Rule.FORCES_RECOVERY, ConnectorWith.class, ForcesRecovery::check),
            new Check(Rule.UNDOCUMENTED, Undocumented::check),
            new Check(Rule.QUOTED_PROPERTY_KEY, ConnectorWith.class, QuotedPropertyKey::check),
            new Check(Rule.ALTER_IN_TRANSACTION, AlterInTransaction::check),
            new Check(Rule.LEFT_PAUSED, LeftPaused::check));

    private final Optional<Release> target;
    private final Map<Rule, Optional<Severity>> levels;
    private final AlterableKeys alterableKeys;
    private final List<Check> checks = new ArrayList<>(BUILT_IN);

    /** Returns only the rules that decide what the server does, for working out the state. */
    RuleSet builtInOnly() {
        return new RuleSet(this);
    }

    private RuleSet(RuleSet all) {
        target = all.target;
        levels = all.levels;
        alterableKeys = all.alterableKeys;
    }

    public RuleSet(Validator.Settings settings) {
        target = settings.target();
        levels = new HashMap<>(settings.levels());
        levels.putIfAbsent(Rule.UNVERIFIED_SINK, Optional.empty());
        alterableKeys = new AlterableKeys(settings.alterableKeys());
        settings.customRules().forEach((rule, check) -> checks.add(new Check(rule, check)));
        // Last, since it asks whether any other rule has found an error.
        checks.add(new Check(Rule.UNVERIFIED_SINK, UnverifiedSink::check));
    }

    /** Drops and regrades findings as the user asked, and puts them in the order of the text. */
    public List<Diagnostic> applyLevels(List<Diagnostic> found) {
        List<Diagnostic> kept = new ArrayList<>(found.size());
        for (Diagnostic diagnostic : found) {
            levelOf(diagnostic)
                    .ifPresent(level ->
                            kept.add(level == diagnostic.severity() ? diagnostic : diagnostic.withSeverity(level)));
        }
        kept.sort(Comparator.comparingInt(diagnostic -> diagnostic.span().start()));
        return Collections.unmodifiableList(kept);
    }

    /** Runs every rule, also those that are off: what the server refuses does not depend on levels. */
    Context check(ParsedAlter alter, Catalog catalog, @Nullable State state) {
        Context context = new Context(alter, this, catalog, state);
        for (Check check : checks) {
            if (check.clauses() == Clause.class || check.clauses().isInstance(context.clause())) {
                context.run(check.rule(), check.run());
            }
        }
        return context;
    }

    Optional<Severity> levelOf(Diagnostic diagnostic) {
        return levels.getOrDefault(diagnostic.rule(), Optional.of(diagnostic.severity()));
    }

    boolean isEnabled(Rule rule) {
        return !levels.containsKey(rule) || levels.get(rule).isPresent();
    }

    Release release() {
        return target.orElseGet(Release::newest);
    }

    boolean hasTarget() {
        return target.isPresent();
    }

    AlterableKeys alterableKeys() {
        return alterableKeys;
    }
}
