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
import dev.rwalter.validate.internal.RuleValidator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Judges single statements. Immutable and thread-safe: one validator can serve many connections, each passing its own
 * {@link Catalog}. Bad SQL never throws.
 *
 * <p>With no target, a statement is valid if it is documented or the newest known release takes it. With a target, it
 * is valid if that release takes it. Either way it is valid when no diagnostic is an error.
 */
public sealed interface Validator permits RuleValidator {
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

    /**
     * Returns the oldest target that would give no {@link Rule#UNSUPPORTED_RELEASE}, whatever this validator's own
     * target is; nothing if there is no tree. Spelling counts: {@code '4'} needs a later release than {@code 4}.
     */
    Optional<Release> minimumRelease(ParseResult parsed);

    /** Parses one statement, and returns the oldest release that has all that it uses. */
    default Optional<Release> minimumRelease(String sql) {
        return minimumRelease(AlterParser.parse(sql));
    }

    /** Gathers a validator's settings. Not thread-safe. */
    final class Builder {
        private @Nullable Release target;
        private Catalog catalog = Catalog.unknown();
        private final Map<Rule, Optional<Severity>> levels = new HashMap<>();
        private final Map<String, Set<String>> declaredKeys = new LinkedHashMap<>();

        private Builder() {}

        /** Judges as this release does. One later than {@link Release#newest()} counts as the newest. */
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

        /** Returns the validator, which later changes to this builder do not reach. */
        public Validator build() {
            return new RuleValidator(target, catalog, levels, declaredKeys);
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
