package dev.rwalter.diagnostic;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.internal.SqlStates;
import dev.rwalter.text.NearMiss;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A kind of finding. Two rules are equal if they have the same name. This is not an enum, so that later versions can add rules
 * without breaking a {@code switch}.
 */
public final class Rule {
    private static final Map<String, Rule> BY_NAME = new LinkedHashMap<>();

    /** The text is not a statement that any release or reference page has. */
    public static final Rule SYNTAX_ERROR = define("syntax-error", Severity.ERROR, SqlStates.SYNTAX_ERROR);
    /** A parallelism, rate limit, resource group, fragment id or string form that the clause does not take. */
    public static final Rule INVALID_VALUE = define("invalid-value", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** A name with too many parts, a system schema, or a rename to the same name. */
    public static final Rule INVALID_NAME = define("invalid-name", Severity.ERROR, SqlStates.SYNTAX_ERROR);
    /** A rate limit on more than one fragment. */
    public static final Rule MULTI_FRAGMENT_RATE_LIMIT =
            define("multi-fragment-rate-limit", Severity.ERROR, SqlStates.FEATURE_NOT_SUPPORTED);
    /** A parallelism above the sink's max_parallelism, or above that of any sink. */
    public static final Rule PARALLELISM_ABOVE_MAX =
            define("parallelism-above-max", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** A key that the sink's connector cannot alter. */
    public static final Rule UNALTERABLE_PROPERTY =
            define("unalterable-property", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** A property set to NULL, or to a value of the wrong type or range. */
    public static final Rule INVALID_PROPERTY_VALUE =
            define("invalid-property-value", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** The same key twice in one statement. */
    public static final Rule DUPLICATE_PROPERTY =
            define("duplicate-property", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** Property values that cannot hold together. */
    public static final Rule CONFLICTING_PROPERTIES =
            define("conflicting-properties", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** A bad CONFIG key or value, or a chunk size that crashes a node. */
    public static final Rule INVALID_CONFIG =
            define("invalid-config", Severity.ERROR, SqlStates.INVALID_PARAMETER_VALUE);
    /** A clause that this sink or fragment never takes. A warning for renaming the sink of an Iceberg engine table. */
    public static final Rule UNSUPPORTED_CLAUSE =
            define("unsupported-clause", Severity.ERROR, SqlStates.FEATURE_NOT_SUPPORTED);
    /** Something that needs a later release than the target. */
    public static final Rule UNSUPPORTED_RELEASE =
            define("unsupported-release", Severity.ERROR, SqlStates.FEATURE_NOT_SUPPORTED);
    /** A sink, schema, user, secret or fragment that is known not to exist. A warning for a slip in a sink's name. */
    public static final Rule UNKNOWN_OBJECT = define("unknown-object", Severity.ERROR, SqlStates.UNDEFINED_OBJECT);
    /** A new name that is taken. */
    public static final Rule NAME_CONFLICT = define("name-conflict", Severity.ERROR, SqlStates.DUPLICATE_OBJECT);
    /** A sink that the session's user may not alter. Only if that user is given. */
    public static final Rule NOT_OWNER = define("not-owner", Severity.ERROR, SqlStates.INSUFFICIENT_PRIVILEGE);
    /** A key in single quotes, which is documented and which no release takes. An error if there is a target. */
    public static final Rule QUOTED_PROPERTY_KEY =
            define("quoted-property-key", Severity.WARNING, SqlStates.SYNTAX_ERROR);
    /** A SECRET that the server drops, that overrides a plain value, or, as an error, that blocks every change. */
    public static final Rule UNRESOLVED_SECRET = define("unresolved-secret", Severity.WARNING);
    /** A change that is accepted, and does nothing or less than it says. */
    public static final Rule INEFFECTIVE_CHANGE = define("ineffective-change", Severity.WARNING);
    /** A property change on a sink without decoupling. */
    public static final Rule FORCES_RECOVERY = define("forces-recovery", Severity.WARNING);
    /** A clause that the server refuses while the sink is still being created. */
    public static final Rule SINK_NOT_READY = define("sink-not-ready", Severity.WARNING);
    /** An ALTER after BEGIN, which ROLLBACK will not undo. An error if READ ONLY refuses it. Scripts and batches only. */
    public static final Rule ALTER_IN_TRANSACTION = define("alter-in-transaction", Severity.WARNING);
    /** A suppression comment that hides nothing or names no rule. Scripts only. */
    public static final Rule UNUSED_SUPPRESSION = define("unused-suppression", Severity.WARNING);
    /** An ALTER that a template, a string or a mistake kept from being checked. In a batch, an error for one in brackets. */
    public static final Rule UNCHECKED_STATEMENT = define("unchecked-statement", Severity.INFO);
    /** An ALTER in a checked folder's file of another language, which is counted and not checked. Scripts only. */
    public static final Rule EMBEDDED_STATEMENT = define("embedded-statement", Severity.INFO);
    /** A rate limit of 0 that is never lifted. Scripts and batches only. */
    public static final Rule LEFT_PAUSED = define("left-paused", Severity.INFO);
    /** A clause, value or key that the server takes and its two reference pages omit. */
    public static final Rule UNDOCUMENTED = define("undocumented", Severity.INFO);

    /** An ALTER SINK that passes while its sink is not known. Off unless it is given a severity. */
    public static final Rule UNVERIFIED_SINK = define("unverified-sink", Severity.INFO);

    private final String name;
    private final Severity defaultSeverity;
    private final String defaultSqlState;
    private final boolean isCustom;

    private Rule(String name, Severity defaultSeverity, String defaultSqlState, boolean isCustom) {
        this.isCustom = isCustom;
        this.name = name;
        this.defaultSeverity = defaultSeverity;
        this.defaultSqlState = defaultSqlState;
    }

    private static Rule define(String name, Severity defaultSeverity) {
        return define(name, defaultSeverity, SqlStates.RAISE_EXCEPTION);
    }

    private static Rule define(String name, Severity defaultSeverity, String defaultSqlState) {
        Rule rule = new Rule(name, defaultSeverity, defaultSqlState, false);
        BY_NAME.put(name, rule);
        return rule;
    }

    /**
     * Returns a rule of your own, for {@code Validator.Builder.rule}.
     *
     * @param name lower-case letters, digits and hyphens, such as {@code "no-rename"}
     * @throws IllegalArgumentException if the name has another form, or is that of a built-in rule
     */
    public static Rule custom(String name, Severity defaultSeverity) {
        if (!name.matches("[a-z][a-z0-9]*+(-[a-z0-9]++)*+")) {
            throw new IllegalArgumentException(code(name) + " is not a rule's name; write it as in `no-rename`");
        } else if (BY_NAME.containsKey(name)) {
            throw new IllegalArgumentException(code(name) + " is the name of a built-in rule");
        }
        return new Rule(name, requireNonNull(defaultSeverity, "defaultSeverity"), SqlStates.RAISE_EXCEPTION, true);
    }

    /** Returns every built-in rule, errors first. */
    public static List<Rule> all() {
        return List.copyOf(BY_NAME.values());
    }

    /**
     * Returns the built-in rule with a name such as {@code "invalid-name"}.
     *
     * @throws IllegalArgumentException if there is none; the message offers a near miss
     */
    public static Rule named(String name) {
        Rule rule = BY_NAME.get(name);
        if (rule == null) {
            throw new IllegalArgumentException("there is no rule " + code(name)
                    + NearMiss.closest(name.replace('_', '-'), BY_NAME.keySet())
                            .map(near -> "; " + NearMiss.suggest(near))
                            .orElse(""));
        }
        return rule;
    }

    /** Returns the name used in reports, settings and suppression comments. */
    public String name() {
        return name;
    }

    /** Returns the severity of this rule's findings when nothing else is asked for. */
    public Severity defaultSeverity() {
        return defaultSeverity;
    }

    String defaultSqlState() {
        return defaultSqlState;
    }

    /** Returns whether the rule can be given another level or silenced. The two that leave no tree cannot. */
    public boolean isConfigurable() {
        return !equals(SYNTAX_ERROR) && !equals(INVALID_VALUE);
    }

    /** Returns whether the rule was made by {@link #custom}. */
    public boolean isCustom() {
        return isCustom;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rule that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
