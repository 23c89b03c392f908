package dev.rwalter.diagnostic;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One finding. Immutable and thread-safe. Its message, help, rendering and fix never hold a password. */
public final class Diagnostic {
    private final Rule rule;
    private final Severity severity;
    private final Source source;
    private final Span span;
    private final String message;
    private final @Nullable String help;
    private final @Nullable Fix fix;
    private final @Nullable Location origin;
    private final @Nullable Outcome outcome;
    private final String sqlState;
    private final @Nullable Hint hint;

    private Diagnostic(
            Rule rule,
            Severity severity,
            Source source,
            Span span,
            String message,
            @Nullable String help,
            @Nullable Fix fix,
            @Nullable Location origin,
            @Nullable Outcome outcome,
            String sqlState,
            @Nullable Hint hint) {
        this.rule = rule;
        this.severity = severity;
        this.source = source;
        this.span = span;
        this.message = message;
        this.help = help;
        this.fix = fix;
        this.origin = origin;
        this.outcome = outcome;
        this.sqlState = sqlState;
        this.hint = hint;
    }

    /**
     * Returns a finding with the rule's default severity, and its usual SQLSTATE.
     *
     * @throws IndexOutOfBoundsException if the span ends after the source does
     */
    public static Diagnostic of(Rule rule, Source source, Span span, String message) {
        Objects.checkFromToIndex(span.start(), span.end(), source.text().length());
        return new Diagnostic(
                rule,
                rule.defaultSeverity(),
                source,
                span,
                requireNonNull(message),
                null,
                null,
                null,
                null,
                rule.defaultSqlState(),
                null);
    }

    /** Returns a copy with another severity. */
    public Diagnostic withSeverity(Severity severity) {
        return new Diagnostic(
                rule, requireNonNull(severity), source, span, message, help, fix, origin, outcome, sqlState, hint);
    }

    /** Returns a copy with a help line. */
    public Diagnostic withHelp(String help) {
        return new Diagnostic(
                rule, severity, source, span, message, requireNonNull(help), fix, origin, outcome, sqlState, hint);
    }

    /** Returns a copy with a fix. */
    public Diagnostic withFix(Fix fix) {
        return new Diagnostic(
                rule, severity, source, span, message, help, requireNonNull(fix), origin, outcome, sqlState, hint);
    }

    /** Returns a copy that has no fix. */
    public Diagnostic withoutFix() {
        return new Diagnostic(rule, severity, source, span, message, help, null, origin, outcome, sqlState, hint);
    }

    /** Returns a copy that points to the earlier statement that it follows from. */
    public Diagnostic withOrigin(Location origin) {
        return new Diagnostic(
                rule, severity, source, span, message, help, fix, requireNonNull(origin), outcome, sqlState, hint);
    }

    /** Returns a copy that says what the server would do. */
    public Diagnostic withOutcome(Outcome outcome) {
        return new Diagnostic(
                rule, severity, source, span, message, help, fix, origin, requireNonNull(outcome), sqlState, hint);
    }

    /** Returns a copy with another {@link #sqlState()}. */
    public Diagnostic withSqlState(String sqlState) {
        return new Diagnostic(
                rule, severity, source, span, message, help, fix, origin, outcome, requireNonNull(sqlState), hint);
    }

    /** Returns a copy with a hint. */
    public Diagnostic withHint(Hint hint) {
        return new Diagnostic(
                rule, severity, source, span, message, help, fix, origin, outcome, sqlState, requireNonNull(hint));
    }

    /** Returns the rule that found this. */
    public Rule rule() {
        return rule;
    }

    /** Returns the severity, after any level that was set for the rule. */
    public Severity severity() {
        return severity;
    }

    /** Returns whether the severity is {@link Severity#ERROR}. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /**
     * Returns what the server would do, whatever level the rule is given. There is nothing for a policy, a mere risk, a limit
     * of rw-alter's own, or where it could go either way.
     */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /**
     * Returns the SQLSTATE with which PostgreSQL would refuse such a statement, whatever level the rule is given.
     *
     * <ul>
     *   <li>{@code 42601}: syntax
     *   <li>{@code 42704}: no such sink, user, secret or fragment
     *   <li>{@code 3F000}: no such schema, also in the name of a sink or secret
     *   <li>{@code 42710}: a name that is taken
     *   <li>{@code 42501}: not the owner
     *   <li>{@code 25006}: a READ ONLY transaction
     *   <li>{@code 0A000}: a clause that the sink or the release lacks
     *   <li>{@code 22023}: a wrong key or value
     *   <li>{@code P0001}: all else, custom rules too
     * </ul>
     */
    public String sqlState() {
        return sqlState;
    }

    /** Returns the text that {@link #span()} and {@link #fix()} point into. */
    public Source source() {
        return source;
    }

    /** Returns the part at fault. */
    public Span span() {
        return span;
    }

    /** Returns the file, line and column at which the span starts. */
    public Location location() {
        return source.locate(span.start());
    }

    /**
     * Returns where the span starts, as the position field of a PostgreSQL error counts: from 1, in code points, within the
     * whole text.
     */
    public int position() {
        return source.lines().codePointsBefore(span.start()) + 1;
    }

    /** Returns one line that says what is wrong. The wording may change between versions; the rule does not. */
    public String message() {
        return message;
    }

    /** Returns one line that says what to do about it. */
    public Optional<String> help() {
        return Optional.ofNullable(help);
    }

    /** Returns the step that a tool may add to the help, in its own words. */
    public Optional<Hint> hint() {
        return Optional.ofNullable(hint);
    }

    /** Returns the edits that fix it, if their meaning is certain. There are none where a quote may be missing. */
    public Optional<Fix> fix() {
        return Optional.ofNullable(fix);
    }

    /** Returns the earlier statement that the finding follows from: the CREATE SINK, or the one that took or freed a name. */
    public Optional<Location> origin() {
        return Optional.ofNullable(origin);
    }

    /** Returns several lines for people: the message, the line at fault with carets under the span, and the help. */
    public String render() {
        return new Rendering(this, false).toString();
    }

    /** Returns {@link #render()} in colour, for a terminal that understands ANSI escapes. */
    public String renderInColor() {
        return new Rendering(this, true).toString();
    }

    /** Returns whether the other says the same about the same span of a source with the same name. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Diagnostic that && fields().equals(that.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    /** Returns one line: {@code file:line:column: severity[rule]: message}. */
    @Override
    public String toString() {
        return location() + ": " + severity + "[" + rule + "]: " + message;
    }

    private List<Object> fields() {
        return List.of(
                rule, severity, source.name(), span, message, help(), fix(), origin(), outcome(), sqlState, hint());
    }
}
