package dev.rwalter.assertj;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.text.Masking;
import dev.rwalter.validate.Validator;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on a script or a folder of them. A failure prints the diagnostics with their carets. Every assertion fails
 * if a path is missing or unreadable. No {@code rw-alter.properties} is read.
 */
// `requires transitive` would silence this, and break every modular user who does not have AssertJ.
@SuppressWarnings("exports")
public final class SqlAssert extends AbstractAssert<SqlAssert, Object> {
    private final String sql;
    private final @Nullable Path folder;
    private Linter linter = Linter.builder().build();

    SqlAssert(String sql, @Nullable Path folder) {
        super(folder == null ? sql : folder, SqlAssert.class);
        this.sql = sql;
        this.folder = folder;
    }

    /** Judges later assertions with this validator: its target, catalog and levels. */
    public SqlAssert using(Validator validator) {
        return using(Linter.builder().validator(validator).build());
    }

    /** Judges later assertions with this linter, for a history, context or exclusions as well. */
    public SqlAssert using(Linter linter) {
        this.linter = requireNonNull(linter, "linter");
        return this;
    }

    /** Passes if at least one ALTER SINK or ALTER FRAGMENT was checked, and no finding is an error. */
    public SqlAssert isValid() {
        return hasNothingFrom(Severity.ERROR, "to be valid");
    }

    /** Like {@link #isValid()}, but a warning fails too. */
    public SqlAssert isValidWithoutWarnings() {
        return hasNothingFrom(Severity.WARNING, "to be valid without warnings");
    }

    /** Passes if the rule reports an error. */
    public SqlAssert hasError(Rule rule) {
        return has(Severity.ERROR, rule);
    }

    /**
     * Passes if the rule of that name reports an error.
     *
     * @throws IllegalArgumentException if there is no such rule
     */
    public SqlAssert hasError(String rule) {
        return hasError(Rule.named(rule));
    }

    /** Passes if the rule reports a warning. */
    public SqlAssert hasWarning(Rule rule) {
        return has(Severity.WARNING, rule);
    }

    /**
     * Passes if the rule of that name reports a warning.
     *
     * @throws IllegalArgumentException if there is no such rule
     */
    public SqlAssert hasWarning(String rule) {
        return hasWarning(Rule.named(rule));
    }

    /**
     * Passes if the script's ALTER SINK and ALTER FRAGMENT statements parse to exactly these trees, in this order. Other
     * statements are passed over, and no rule is run.
     *
     * @throws IllegalStateException on a folder
     */
    public SqlAssert parsesTo(Statement first, Statement... more) {
        if (folder != null) {
            throw new IllegalStateException("parsesTo needs assertThatSql, not a folder");
        }
        List<ParseResult> results = linter.parse(Source.of(sql).name(), sql);
        List<Diagnostic> problems =
                results.stream().flatMap(each -> each.diagnostics().stream()).toList();
        if (!problems.isEmpty()) {
            throw fail("Expected the SQL to parse, but found:\n\n" + render(problems));
        }
        List<Statement> expected =
                Stream.concat(Stream.of(first), Stream.of(more)).toList();
        List<Statement> found = results.stream().map(ParseResult::orElseThrow).toList();
        if (!found.equals(expected)) {
            throw fail("Expected the SQL to parse to:\n" + describe(expected) + "\nbut found:\n" + describe(found));
        }
        return this;
    }

    private SqlAssert hasNothingFrom(Severity least, String expectation) {
        Report report = report();
        if (report.diagnostics().stream().anyMatch(each -> each.severity().compareTo(least) >= 0)) {
            throw fail(expectation, "found", report);
        }
        if (report.checked() == 0) {
            throw fail(expectation, "no ALTER SINK or ALTER FRAGMENT was checked", report);
        }
        return this;
    }

    private SqlAssert has(Severity severity, Rule rule) {
        Report report = report();
        if (report.diagnostics().stream().noneMatch(each -> each.rule().equals(rule) && each.severity() == severity)) {
            throw fail("to have the " + severity + " " + code(rule.name()), "found", report);
        }
        return this;
    }

    private Report report() {
        Report report = folder == null ? linter.check(sql) : linter.check(folder);
        if (!report.failures().isEmpty()) {
            throw fail("to be readable", String.join("; ", report.failures()), report);
        }
        return report;
    }

    private AssertionError fail(String expectation, String instead, Report report) {
        String findings = report.diagnostics().isEmpty() ? "" : render(report.diagnostics()) + "\n\n";
        return fail("Expected " + (folder == null ? "the SQL" : folder) + " " + expectation + ", but " + instead
                + ":\n\n" + findings + report);
    }

    private AssertionError fail(String message) {
        return failure("%s", message);
    }

    private static String render(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Diagnostic::render).collect(joining("\n\n"));
    }

    private static String describe(List<Statement> statements) {
        return statements.isEmpty()
                ? "  no ALTER SINK or ALTER FRAGMENT"
                : statements.stream()
                        .map(each -> "  " + Masking.mask(each.toSql()))
                        .collect(joining("\n"));
    }
}
