package dev.rwalter.validate.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Node;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Parsed;
import dev.rwalter.validate.Validator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Validator}. Its further methods serve the linter. */
public final class RuleValidator implements Validator {

    private final @Nullable Release target;
    private final Catalog catalog;
    private final Map<Rule, Optional<Severity>> levels;
    private final AlterableKeys alterableKeys;

    public RuleValidator(
            @Nullable Release target,
            Catalog catalog,
            Map<Rule, Optional<Severity>> levels,
            Map<String, Set<String>> declaredKeys) {
        this.target = target;
        this.catalog = catalog;
        this.levels = Map.copyOf(levels);
        this.alterableKeys = new AlterableKeys(declaredKeys);
    }

    /** The order matters: a rule passes over what an earlier one found at fault, so one mistake is reported once. */
    private static void runRules(Check check) {
        InvalidName.check(check);
        UnknownObject.check(check);
        UnsupportedRelease.check(check);
        UnsupportedClause.check(check);
        MultiFragmentRateLimit.check(check);
        ParallelismAboveMax.check(check);
        NameConflict.check(check);
        DuplicateProperty.check(check);
        UnalterableProperty.check(check);
        InvalidPropertyValue.check(check);
        ConflictingProperties.check(check);
        InvalidConfig.check(check);
        UnresolvedSecret.check(check);
        IneffectiveChange.check(check);
        ForcesRecovery.check(check);
        Undocumented.check(check);
        QuotedPropertyKey.check(check);
    }

    @Override
    public List<Diagnostic> validate(ParseResult parsed) {
        return validate(parsed, catalog);
    }

    @Override
    public List<Diagnostic> validate(ParseResult parsed, Catalog catalog) {
        if (parsed.statement().isEmpty()) {
            return parsed.diagnostics();
        }
        Check check = start(parsed, catalog, node -> true);
        runRules(check);
        return applyLevels(check.diagnostics());
    }

    @Override
    public Optional<Release> minimumRelease(ParseResult parsed) {
        return parsed.statement().map(tree -> Requirement.latest(start(parsed, catalog, node -> true)));
    }

    /** Runs the rules on a tree in which the nodes that are not known stand in for placeholders. Levels are not applied. */
    public Verdict judge(ParseResult parsed, Catalog catalog, Predicate<Node> isKnown) {
        Check check = start(parsed, catalog, isKnown);
        runRules(check);
        return new Verdict(check.diagnostics(), check.isRefused(), Requirement.latest(check));
    }

    /** Drops and regrades findings as the user asked, and puts them in the order of the text. */
    public List<Diagnostic> applyLevels(List<Diagnostic> found) {
        if (found.isEmpty()) {
            return List.of();
        }
        List<Diagnostic> kept = new ArrayList<>(found.size());
        for (Diagnostic diagnostic : found) {
            Optional<Severity> level = levels.get(diagnostic.rule());
            if (level == null) {
                kept.add(diagnostic);
            } else if (level.isPresent()) {
                kept.add(diagnostic.withSeverity(level.get()));
            }
        }
        kept.sort((a, b) -> Integer.compare(a.span().start(), b.span().start()));
        return Collections.unmodifiableList(kept);
    }

    /** The release whose behaviour counts: the target, else the newest. */
    public Release release() {
        return target == null ? Release.newest() : target;
    }

    public boolean hasTarget() {
        return target != null;
    }

    public Catalog catalog() {
        return catalog;
    }

    private Check start(ParseResult parsed, Catalog catalog, Predicate<Node> isKnown) {
        return new Check((Parsed) parsed, this, requireNonNull(catalog, "catalog"), isKnown);
    }

    AlterableKeys alterableKeys() {
        return alterableKeys;
    }
}
