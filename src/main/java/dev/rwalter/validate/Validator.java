package dev.rwalter.validate;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.validate.internal.DefaultValidator;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Judges statements, one at a time or as a batch. Immutable and thread-safe: one validator can serve many connections, each
 * passing its own {@link Catalog}. Bad SQL never throws.
 *
 * <p>With no target, a statement is valid if it is documented or the newest known release takes it. With a target, it
 * is valid if that release takes it. Either way it is valid when no diagnostic is an error.
 */
public sealed interface Validator permits DefaultValidator {
    /** Starts with no target, a catalog that knows nothing, and every rule at its default severity. */
    static Builder builder() {
        return new Builder();
    }

    /** Returns the parser's diagnostics if there is no tree, else those of the rules, in the order of the text. */
    List<Diagnostic> validate(ParseResult parsed);

    /** Validates against the given catalog instead of the validator's own. */
    List<Diagnostic> validate(ParseResult parsed, Catalog catalog);

    /** Parses and validates one statement. */
    default List<Diagnostic> validate(String sql) {
        return validate(AlterParser.parse(sql));
    }

    /** Parses one statement, and validates it against the given catalog. */
    default List<Diagnostic> validate(String sql, Catalog catalog) {
        return validate(AlterParser.parse(sql), catalog);
    }

    /** Validates {@code statement.toSql()}, which the diagnostics' spans point into. */
    default List<Diagnostic> validate(Statement statement) {
        return validate(statement.toSql());
    }

    /** Validates {@code statement.toSql()} against the given catalog. */
    default List<Diagnostic> validate(Statement statement, Catalog catalog) {
        return validate(statement.toSql(), catalog);
    }

    /** Validates several statements against the validator's own catalog. */
    default List<Diagnostic> validateAll(String sql) {
        return validateAll(sql, settings().catalog());
    }

    /**
     * Validates the ALTER statements in SQL of any statements, each against the catalog plus the statements before it. The
     * SQL is exact, as a server receives it: it has no placeholders, and no comment suppresses a finding. An ALTER inside
     * another statement's brackets is an error. The catalog is never changed, and is asked once for each name.
     */
    List<Diagnostic> validateAll(String sql, Catalog catalog);

    /** Fixes a batch against the validator's own catalog. */
    default String fix(String sql) {
        return fix(sql, settings().catalog());
    }

    /**
     * Returns a batch with the {@linkplain Diagnostic#fix() fixes} of all that {@link #validateAll} finds, and otherwise as it
     * was. One fix can uncover another, so it repeats until none is left. Findings without a fix remain, so validate the
     * result before you send it. A statement that may lack a quote is not changed, and neither is any after it.
     */
    String fix(String sql, Catalog catalog);

    /**
     * Returns the catalog that a batch would leave, for a preview. A statement that the server would refuse is skipped, and
     * those after it are applied. What {@code SET} changes is kept. Custom rules do not run.
     *
     * <p>The result is immutable and thread-safe, provided that the given catalog is: it holds only the changes, and asks
     * that catalog for the rest. Validating against it takes no longer after many statements than after few. It can also be given to
     * this method again, which then takes time for all the batches so far.
     */
    Catalog catalogAfter(String sql, Catalog catalog);

    /** Returns what a batch would leave of the validator's own catalog. */
    default Catalog catalogAfter(String sql) {
        return catalogAfter(sql, settings().catalog());
    }

    /** Completes against the validator's own catalog. */
    default List<Completion> complete(String sql, int cursor) {
        return complete(sql, cursor, settings().catalog());
    }

    /**
     * Returns what the target takes at a cursor and starts with what is typed there, sorted by text: keywords, the names
     * and fragment ids that the catalog {@linkplain Catalog#names lists}, keys, and the values of booleans and choices. There
     * is nothing in a comment, in another kind of statement or after a mistake. No text and no cursor makes it throw, but
     * what the catalog throws reaches the caller. A {@linkplain Catalog#sessionUser user} who is not a superuser is offered
     * only the sinks that they may alter.
     *
     * <p>A key is also offered if a later part of it starts so: {@code sasl} finds {@code properties.sasl.username}.
     *
     * @param cursor an offset into the text. The statements before the cursor's are applied first, as by {@link #catalogAfter}
     */
    List<Completion> complete(String sql, int cursor, Catalog catalog);

    /**
     * Returns the oldest target that would give no {@link Rule#UNSUPPORTED_RELEASE}, whatever this validator's own
     * target is; nothing if there is no tree, or a key is in single quotes, which no release parses.
     * Spelling counts: {@code '4'} needs a later release than {@code 4}.
     */
    Optional<Release> minimumRelease(ParseResult parsed);

    /** Parses one statement, and returns the oldest release that has all that it uses. */
    default Optional<Release> minimumRelease(String sql) {
        return minimumRelease(AlterParser.parse(sql));
    }

    /** Returns what this validator was built with. */
    Settings settings();

    /** What a {@link Builder} was told. Immutable. */
    final class Settings {
        private final @Nullable Release target;
        private final Catalog catalog;
        private final Map<Rule, Optional<Severity>> levels;
        private final Map<String, List<String>> alterableKeys = new LinkedHashMap<>();
        private final Map<Rule, Consumer<RuleContext>> customRules;

        private Settings(Builder builder) {
            target = builder.target;
            catalog = builder.catalog;
            levels = Map.copyOf(builder.levels);
            builder.declaredKeys.forEach((connector, keys) -> alterableKeys.put(connector, List.copyOf(keys)));
            customRules = Collections.unmodifiableMap(new LinkedHashMap<>(builder.customRules));
        }

        /** Returns the target, if there is one. */
        public Optional<Release> target() {
            return Optional.ofNullable(target);
        }

        /** Returns the catalog for calls that pass none. */
        public Catalog catalog() {
            return catalog;
        }

        /** Returns the rules that have another severity than their default, and with none those that are off. */
        public Map<Rule, Optional<Severity>> levels() {
            return levels;
        }

        /** Returns the keys that were declared alterable, by connector. */
        public Map<String, List<String>> alterableKeys() {
            return Collections.unmodifiableMap(alterableKeys);
        }

        /** Returns the custom rules, in the order in which they run. */
        public Map<Rule, Consumer<RuleContext>> customRules() {
            return customRules;
        }

        /**
         * Returns the custom or built-in rule of a name.
         *
         * @throws IllegalArgumentException if there is none
         */
        public Rule rule(String name) {
            return customRules.keySet().stream()
                    .filter(rule -> rule.name().equals(name))
                    .findFirst()
                    .orElseGet(() -> Rule.named(name));
        }
    }

    /** Gathers a validator's settings. Not thread-safe. */
    final class Builder {
        private @Nullable Release target;
        private Catalog catalog = Catalog.unknown();
        private final Map<Rule, Optional<Severity>> levels = new HashMap<>();
        private final Map<String, Set<String>> declaredKeys = new LinkedHashMap<>();

        private final Map<Rule, Consumer<RuleContext>> customRules = new LinkedHashMap<>();

        private Builder() {}

        /**
         * Judges as this release does. If the library does not {@linkplain Release#latestKnown know} it, a key or clause that
         * a newer release may have gained gives only a warning.
         */
        public Builder target(Release target) {
            this.target = requireNonNull(target, "target");
            return this;
        }

        /** Sets the catalog for calls that pass none. It must be thread-safe if the validator is shared. */
        public Builder catalog(Catalog catalog) {
            this.catalog = requireNonNull(catalog, "catalog");
            return this;
        }

        /**
         * Gives a rule's findings another severity.
         *
         * @throws IllegalArgumentException if the rule is not {@linkplain Rule#isConfigurable() configurable}
         */
        public Builder severity(Rule rule, Severity severity) {
            levels.put(configurable(rule), Optional.of(severity));
            return this;
        }

        /**
         * Turns a rule off.
         *
         * @throws IllegalArgumentException if the rule is not {@linkplain Rule#isConfigurable() configurable}
         */
        public Builder disable(Rule rule) {
            levels.put(configurable(rule), Optional.empty());
            return this;
        }

        /**
         * Declares keys that your server can alter on a connector, as on a fork or a newer release. They pass at every
         * target. The connector need not be a known one.
         */
        public Builder alterable(String connector, String... keys) {
            declaredKeys
                    .computeIfAbsent(connector.toLowerCase(Locale.ROOT), name -> new LinkedHashSet<>())
                    .addAll(List.of(keys));
            return this;
        }

        /**
         * Adds a rule of your own, which runs after the built-in ones on every statement that parses. It can be given a
         * level, disabled and suppressed like any other. It states a policy, so in a batch or script its error does not stop
         * the statement from being applied. It must be thread-safe if the validator is shared, and what it throws reaches the
         * caller.
         *
         * @throws IllegalArgumentException if the rule is not {@linkplain Rule#custom custom}, or has been added before
         */
        public Builder rule(Rule rule, Consumer<RuleContext> check) {
            if (!rule.isCustom() || customRules.putIfAbsent(rule, requireNonNull(check, "check")) != null) {
                throw new IllegalArgumentException("there is already a rule " + code(rule.name()));
            }
            return this;
        }

        /** Returns the validator, which later changes to this builder do not reach. */
        public Validator build() {
            return new DefaultValidator(new Settings(this));
        }

        private static Rule configurable(Rule rule) {
            if (!rule.isConfigurable()) {
                throw new IllegalArgumentException(
                        code(rule.name()) + " is always an error, since it leaves no statement to check");
            }
            return rule;
        }
    }
}
