package dev.rwalter.assertj;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Placeholders;
import dev.rwalter.lint.Report;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.text.Masking;
import dev.rwalter.validate.Validator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.ListAssert;
import org.assertj.core.api.SoftAssertions;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on a script or a folder of them. A failure prints the diagnostics with their carets. Every assertion fails
 * if a path is missing or unreadable. No {@code rw-alter.properties} is read.
 */
// `requires transitive` would silence this, and break every modular user who does not have AssertJ.
@SuppressWarnings("exports")
public final class SqlAssert extends AbstractAssert<SqlAssert, Object> {
    /** Null for files. */
    private final @Nullable String sql;

    private final Function<Linter, Report> check;
    private Linter linter = Linter.builder().build();
    private @Nullable Validator validator;
    private @Nullable Placeholders placeholders;
    private Consumer<AssertionError> onFailure = failure -> {
        throw failure;
    };

    private Function<List<Diagnostic>, ListAssert<Diagnostic>> onList = ListAssert::new;

    SqlAssert(String sql) {
        super(sql, SqlAssert.class);
        this.sql = sql;
        this.check = linter -> linter.check(sql);
    }

    SqlAssert(Object folder, Function<Linter, Report> check) {
        super(folder, SqlAssert.class);
        this.sql = null;
        this.check = check;
    }

    SqlAssert reading(Placeholders mode) {
        placeholders = mode;
        return this;
    }

    SqlAssert reportingTo(SoftAssertions softly) {
        onFailure = softly::collectAssertionError;
        onList = softly::assertThat;
        return this;
    }

    /** Judges later assertions with this validator: its target, catalog and levels. A linter's other settings stay. */
    public SqlAssert using(Validator validator) {
        this.validator = requireNonNull(validator, "validator");
        return this;
    }

    /**
     * Judges later assertions with this linter, for a history, context or exclusions as well. An earlier validator stays, unless
     * the linter has its own.
     */
    public SqlAssert using(Linter linter) {
        this.linter = requireNonNull(linter, "linter");
        validator = linter.validator().orElse(validator);
        return this;
    }

    /** Treats the SQL as rendered in later assertions, so that a {@code ${x}} left in it is an error, also in a string. */
    public SqlAssert withoutPlaceholders() {
        return reading(Placeholders.REFUSED);
    }

    /** Passes if at least one ALTER SINK or ALTER FRAGMENT was checked, and no finding is an error. */
    public SqlAssert isValid() {
        return run(() -> hasNothingFrom(report(), Severity.ERROR, "to be valid"));
    }

    /** Like {@link #isValid()}, but a warning fails too. */
    public SqlAssert isValidWithoutWarnings() {
        return run(() -> hasNothingFrom(report(), Severity.WARNING, "to be valid without warnings"));
    }

    /**
     * Like {@link #isValid()}, but every ALTER must also have been checked against its sink or fragments. So it fails if the
     * report counts any statement as {@linkplain Report#unchecked() unchecked}, as {@linkplain Report#unverified()
     * unverified} or as on {@linkplain Report#unknownFragments() unknown fragments}, even if that finding is suppressed.
     */
    public SqlAssert isVerified() {
        return run(this::hasNothingUnknown);
    }

    /** Passes if the rule reports an error. */
    public SqlAssert hasError(Rule rule) {
        return run(() -> has(Severity.ERROR, rule));
    }

    /**
     * Passes if the rule of that name reports an error.
     *
     * @throws IllegalArgumentException if there is no such rule
     */
    public SqlAssert hasError(String rule) {
        return hasError(rule(rule));
    }

    /** Passes if each of these rules reports an error, and no other rule does. Warnings and infos do not count. */
    public SqlAssert hasOnlyErrors(Rule first, Rule... more) {
        Set<Rule> expected = new LinkedHashSet<>(List.of(first));
        expected.addAll(List.of(more));
        return run(() -> areAllErrors(expected));
    }

    /** Returns AssertJ's list assertions on all the findings, in the order of a {@link Report}. */
    public ListAssert<Diagnostic> diagnostics() {
        List<Diagnostic> found = new ArrayList<>();
        run(() -> found.addAll(report().diagnostics()));
        ListAssert<Diagnostic> list = onList.apply(found);
        return info.hasDescription() ? list.as(info.description()) : list;
    }

    /** Passes if the rule reports a warning. */
    public SqlAssert hasWarning(Rule rule) {
        return run(() -> has(Severity.WARNING, rule));
    }

    /**
     * Passes if the rule of that name reports a warning.
     *
     * @throws IllegalArgumentException if there is no such rule
     */
    public SqlAssert hasWarning(String rule) {
        return hasWarning(rule(rule));
    }

    /**
     * Passes if the script's ALTER SINK and ALTER FRAGMENT statements parse to exactly these trees, in this order. Other
     * statements are passed over, and no rule is run.
     *
     * @throws IllegalStateException on a folder
     */
    public SqlAssert parsesTo(Statement first, Statement... more) {
        if (sql == null) {
            throw new IllegalStateException("parsesTo needs assertThatSql, not a folder");
        }
        List<ParseResult> results = linter().parse(Source.of(sql).name(), sql);
        return run(() -> areTrees(
                results, Stream.concat(Stream.of(first), Stream.of(more)).toList()));
    }

    private SqlAssert run(Runnable assertion) {
        try {
            assertion.run();
        } catch (AssertionError failure) {
            onFailure.accept(failure);
        }
        return this;
    }

    private Linter linter() {
        Linter.Builder builder = linter.toBuilder();
        Optional.ofNullable(validator).ifPresent(builder::validator);
        Optional.ofNullable(placeholders).ifPresent(builder::placeholders);
        return builder.build();
    }

    private Rule rule(String name) {
        return validator == null ? Rule.named(name) : validator.settings().rule(name);
    }

    private void areTrees(List<ParseResult> results, List<Statement> expected) {
        List<Diagnostic> problems =
                results.stream().flatMap(each -> each.diagnostics().stream()).toList();
        if (!problems.isEmpty()) {
            throw fail("Expected the SQL to parse, but found:\n\n" + render(problems));
        }

        List<Statement> found = results.stream().map(ParseResult::orElseThrow).toList();
        if (!found.equals(expected)) {
            throw fail("Expected the SQL to parse to:\n" + describe(expected) + "\nbut found:\n" + describe(found)
                    + maskedDifferences(expected, found));
        }
    }

    /** Names the keys whose values differ behind their masks, since the two texts do not show that. */
    private static String maskedDifferences(List<Statement> expected, List<Statement> found) {
        List<Option> wanted = options(expected);
        List<Option> actual = options(found);
        return IntStream.range(0, Math.min(wanted.size(), actual.size()))
                .filter(i -> !wanted.get(i).equals(actual.get(i))
                        && Masking.maskOption(wanted.get(i).toSql())
                                .equals(Masking.maskOption(actual.get(i).toSql())))
                .mapToObj(
                        i -> "\nThe masked value of " + code(wanted.get(i).key().toSql()) + " differs.")
                .collect(joining());
    }

    private static List<Option> options(List<Statement> statements) {
        return statements.stream()
                .flatMap(each -> each.clause() instanceof ConnectorWith with
                        ? with.options().stream()
                        : each.clause() instanceof SetConfig set ? set.options().stream() : Stream.empty())
                .toList();
    }

    private void hasNothingUnknown() {
        Report report = report();
        hasNothingFrom(report, Severity.ERROR, "to be verified");
        if (report.unchecked() + report.unverified() + report.unknownFragments() > 0) {
            Linter listing = linter().toBuilder()
                    .validator(UnknownsListed.from(linter()))
                    .build();
            throw fail(describeFailure("to be verified", "not every ALTER was", check.apply(listing))
                    + whatWasUnknown(report));
        }
    }

    private void hasNothingFrom(Report report, Severity least, String expectation) {
        if (report.diagnostics().stream().anyMatch(each -> each.severity().compareTo(least) >= 0)) {
            throw fail(expectation, "found", report);
        }
        if (report.checked() == 0) {
            throw fail(expectation, "no ALTER SINK or ALTER FRAGMENT was checked", report);
        }
    }

    private void has(Severity severity, Rule rule) {
        Report report = report();
        if (report.diagnostics().stream().noneMatch(each -> each.rule().equals(rule) && each.severity() == severity)) {
            throw failToFind("to have the " + severity + " " + code(rule.name()), report);
        }
    }

    private void areAllErrors(Set<Rule> expected) {
        Report report = report();
        Set<Rule> found = report.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::rule)
                .collect(toSet());
        if (!found.equals(expected)) {
            throw failToFind(
                    "to have only errors of "
                            + expected.stream().map(rule -> code(rule.name())).collect(joining(" and ")),
                    report);
        }
    }

    private Report report() {
        Report report = check.apply(linter());
        if (!report.failures().isEmpty()) {
            throw fail("to be readable", String.join("; ", report.failures()), report);
        }
        return report;
    }

    /** Most rules judge only a known sink or fragment, so an unknown one is the usual reason why a finding is absent. */
    private AssertionError failToFind(String expectation, Report report) {
        return fail(describeFailure(expectation, "found", report) + whatWasUnknown(report));
    }

    private static String whatWasUnknown(Report report) {
        String sinks = "\nA sink was unknown, or its connector was, so the rules that depend on it did not run."
                + " Put its CREATE SINK before the ALTER, or pass a validator with a catalog to `using`.";
        String fragments = "\nA fragment was unknown. Pass a validator with a catalog that has it to `using`.";
        return (report.unverified() == 0 ? "" : sinks) + (report.unknownFragments() == 0 ? "" : fragments);
    }

    private AssertionError fail(String expectation, String instead, Report report) {
        return fail(describeFailure(expectation, instead, report));
    }

    private String describeFailure(String expectation, String instead, Report report) {
        String findings = report.diagnostics().isEmpty() ? "" : render(report.diagnostics()) + "\n\n";
        return "Expected " + (sql == null ? actual : "the SQL") + " " + expectation + ", but " + instead + ":\n\n"
                + findings + report;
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
