package dev.rwalter.validate.internal;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetBackfillParallelism;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetSchema;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules of one validator, with their levels. Immutable. */
public final class RuleSet {
    /** A rule runs only on some types of clause, if it names any. */
    private record Check(Rule rule, Consumer<? super Context> run, List<Class<?>> clauses) {
        Check(Rule rule, Consumer<? super Context> run, Class<?>... clauses) {
            this(rule, run, List.of(clauses));
        }

        boolean runsOn(Clause clause) {
            return clauses.isEmpty() || clauses.contains(clause.getClass());
        }
    }

    /** The order matters: a rule passes over a node in which an earlier one found an error. */
    private static final List<Check> BUILT_IN = List.of(
            new Check(Rule.INVALID_NAME, InvalidName::check),
            new Check(Rule.UNKNOWN_OBJECT, UnknownObject::check),
            new Check(Rule.UNSUPPORTED_RELEASE, UnsupportedRelease::check),
            new Check(Rule.UNSUPPORTED_CLAUSE, UnsupportedClause::check),
            new Check(Rule.MULTI_FRAGMENT_RATE_LIMIT, MultiFragmentRateLimit::check, SetFragmentRateLimit.class),
            new Check(
                    Rule.PARALLELISM_ABOVE_MAX,
                    ParallelismAboveMax::check,
                    SetParallelism.class,
                    SetBackfillParallelism.class),
            new Check(Rule.NAME_CONFLICT, NameConflict::check, RenameTo.class, SetSchema.class),
            new Check(
                    Rule.DUPLICATE_PROPERTY,
                    DuplicateProperty::check,
                    ConnectorWith.class,
                    SetConfig.class,
                    ResetConfig.class),
            new Check(Rule.UNALTERABLE_PROPERTY, UnalterableProperty::check, ConnectorWith.class),
            new Check(Rule.INVALID_PROPERTY_VALUE, InvalidPropertyValue::check, ConnectorWith.class),
            new Check(Rule.CONFLICTING_PROPERTIES, ConflictingProperties::check, ConnectorWith.class),
            new Check(Rule.UNCHECKED_STATEMENT, UncheckedValue::check, ConnectorWith.class),
            new Check(Rule.INVALID_CONFIG, InvalidConfig::check, SetConfig.class, ResetConfig.class),
            new Check(Rule.UNRESOLVED_SECRET, UnresolvedSecret::check, ConnectorWith.class),
            new Check(Rule.NOT_OWNER, NotOwner::check),
            new Check(Rule.SINK_NOT_READY, SinkNotReady::check),
            new Check(Rule.INEFFECTIVE_CHANGE, IneffectiveChange::check),
            new Check(Rule.FORCES_RECOVERY, ForcesRecovery::check, ConnectorWith.class),
            new Check(Rule.UNDOCUMENTED, Undocumented::check),
            new Check(Rule.QUOTED_PROPERTY_KEY, QuotedPropertyKey::check, ConnectorWith.class),
            new Check(Rule.ALTER_IN_TRANSACTION, AlterInTransaction::check),
            new Check(Rule.LEFT_PAUSED, LeftPaused::check, SetRateLimit.class, SetFragmentRateLimit.class));

    private final Optional<Release> target;
    private final Map<Rule, Optional<Severity>> levels;
    private final AlterableKeys alterableKeys;
    private final List<Check> checks = new ArrayList<>(BUILT_IN);

    /** For each class of clause that has been met, the checks that run on it. */
    private final Map<Class<?>, Check[]> checksByClause = new ConcurrentHashMap<>();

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
        for (Check check : checksFor(context.clause())) {
            context.run(check.rule(), check.run());
        }
        return context;
    }

    private Check[] checksFor(Clause clause) {
        Check[] chosen = checksByClause.get(clause.getClass());
        if (chosen == null) {
            List<Check> fitting = new ArrayList<>();
            for (Check check : checks) {
                if (check.runsOn(clause)) {
                    fitting.add(check);
                }
            }
            chosen = fitting.toArray(new Check[0]);
            checksByClause.put(clause.getClass(), chosen);
        }
        return chosen;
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
