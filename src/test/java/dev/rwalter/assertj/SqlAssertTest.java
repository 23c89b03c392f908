package dev.rwalter.assertj;

import static dev.rwalter.assertj.SqlAssertions.assertThatMigrations;
import static dev.rwalter.assertj.SqlAssertions.assertThatSql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.Release;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlAssertTest {
    private static final String TWO_ERRORS =
            "ALTER SINK a RENAME TO a; ALTER SINK b RENAME TO b; ALTER SINK c; ALTER SINK d CONNECTOR";

    @Test
    void hasOnlyErrorsNeedsEachRuleAndAllowsNoOther() {
        assertThatSql(TWO_ERRORS).hasOnlyErrors(Rule.SYNTAX_ERROR, Rule.INVALID_NAME);

        assertThatThrownBy(() -> assertThatSql(TWO_ERRORS).hasOnlyErrors(Rule.SYNTAX_ERROR))
                .hasMessageContainingAll("to have only errors of `syntax-error`", "error[invalid-name]");
        assertThatThrownBy(() -> assertThatSql("ALTER SINK d CONNECTOR").hasOnlyErrors(Rule.INEFFECTIVE_CHANGE))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void diagnosticsGivesAListAssertionAlsoASoftOne() {
        assertThatSql(TWO_ERRORS)
                .diagnostics()
                .extracting(Diagnostic::rule)
                .endsWith(Rule.SYNTAX_ERROR, Rule.INEFFECTIVE_CHANGE);

        SqlSoftAssertions softly = new SqlSoftAssertions();
        softly.assertThatSql(TWO_ERRORS).as("the batch").diagnostics().isEmpty();
        assertThat(softly.errorsCollected()).singleElement().asString().contains("[the batch]", "invalid-name");
    }

    private static final String CLEAN = "ALTER SINK s RENAME TO t";
    private static final String WARNS = "ALTER SINK s SWAP WITH s";
    private static final String FAILS =
            "CREATE SINK s FROM t WITH (connector = 'kafka'); ALTER SINK s CONNECTOR WITH (batch_size_kb = 1)";
    private static final Statement TREE = new AlterSink("s", new RenameTo("t"));

    private static void assertFails(ThrowingCallable assertion, String... message) {
        assertThatExceptionOfType(AssertionError.class).isThrownBy(assertion).withMessageContainingAll(message);
    }

    @Test
    void isValidFailsOnAnErrorOrIfNothingWasChecked() {
        assertThatSql(WARNS).isValid();

        assertFails(() -> assertThatSql(FAILS).isValid(), "a kafka sink cannot alter", "^^^^^^^^^^^^^");
        assertFails(() -> assertThatSql("SELECT 1").isValid(), "no ALTER SINK or ALTER FRAGMENT was checked");
        assertFails(() -> assertThatSql("ALTER SINK s {{ x }}").isValid(), "1 could not be checked");
    }

    @Test
    void isVerifiedNeedsEveryAlterToBeCheckedAgainstWhatItAlters() {
        String known = "CREATE SINK s FROM t WITH (connector = 'kafka'); " + WARNS;
        assertThatSql(known).isVerified();

        assertFails(() -> assertThatSql(FAILS).isVerified(), "to be verified", "a kafka sink cannot alter");
        assertFails(() -> assertThatSql("SELECT 1").isVerified(), "no ALTER SINK or ALTER FRAGMENT was checked");
        assertFails(() -> assertThatSql(CLEAN).isVerified(), "1 unverified", "A sink was unknown");
        assertFails(() -> assertThatSql(known + "; ALTER SINK s {{ x }}").isVerified(), "1 could not be checked");
        assertFails(() -> assertThatSql("ALTER FRAGMENT 1 SET PARALLELISM = 1").isVerified(), "A fragment was unknown");
    }

    @Test
    void aFailingIsVerifiedShowsEachStatementThatWasNot() {
        String sql = "SELECT 1;\nALTER SINK feed SET PARALLELISM = 2;\nALTER FRAGMENT 7 SET PARALLELISM = 2;";

        assertFails(
                () -> assertThatSql(sql).isVerified(),
                "the sink `feed` is not known",
                ":2:12",
                "the fragment `7`",
                ":3:16");
    }

    @Test
    void aMissingErrorIsExplainedByAnUnknownSink() {
        assertFails(() -> assertThatSql(CLEAN).hasError(Rule.NAME_CONFLICT), "A sink was unknown");
        assertFails(() -> assertThatSql(CLEAN).hasOnlyErrors(Rule.NAME_CONFLICT), "A sink was unknown");
        assertThatThrownBy(() -> assertThatSql(FAILS).hasError(Rule.NAME_CONFLICT))
                .hasMessageNotContaining("unknown");
    }

    @Test
    void theStricterFormFailsOnAWarningToo() {
        assertThatSql("ALTER SINK s SET PARALLELISM = auto").isValidWithoutWarnings();

        assertFails(() -> assertThatSql(WARNS).isValidWithoutWarnings(), "warning[ineffective-change]");
    }

    @Test
    void aRuleMustReportAtThatSeverity() {
        assertThatSql(FAILS).hasError(Rule.UNALTERABLE_PROPERTY).hasError("unalterable-property");
        assertThatSql(WARNS).hasWarning(Rule.INEFFECTIVE_CHANGE).hasWarning("ineffective-change");

        assertFails(() -> assertThatSql(CLEAN).hasError("invalid-name"), "to have the error `invalid-name`");
        assertFails(() -> assertThatSql(FAILS).hasError("invalid-name"), "error[unalterable-property]");
        assertFails(() -> assertThatSql(WARNS).hasError("ineffective-change"), "warning[ineffective-change]");
        assertFails(() -> assertThatSql(FAILS).hasWarning("unalterable-property"), "to have the warning");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThatSql(CLEAN).hasError("invalid-nmae"));
    }

    @Test
    void parsesToComparesEveryTree() {
        assertThatSql("SELECT 1; alter sink S rename to \"t\"; " + CLEAN).parsesTo(TREE, TREE);

        assertFails(() -> assertThatSql(WARNS).parsesTo(TREE), CLEAN, WARNS);
        assertFails(() -> assertThatSql(CLEAN + ";" + CLEAN).parsesTo(TREE), "but found");
        assertFails(() -> assertThatSql("SELECT 1").parsesTo(TREE), "no ALTER SINK or ALTER FRAGMENT");
        assertFails(() -> assertThatSql("ALTER SINK s").parsesTo(TREE), "error[syntax-error]");
        assertFails(() -> assertThatSql("ALTER SINK s RENAME TO {{t}}").parsesTo(TREE), "has no tree");
        assertFails(
                () -> assertThatSql("ALTER SINK s CONNECTOR WITH (password = '100%s')")
                        .parsesTo(TREE),
                "password = ***");
    }

    @Test
    void usesTheGivenValidatorAndDescription() {
        Validator old = Validator.builder().target(Release.parse("2.0")).build();

        assertFails(
                () -> assertThatSql(WARNS + " -- 100%s").as("swap").using(old).isValid(),
                "[swap]",
                "needs RisingWave 2.1.0",
                "100%s");
    }

    @Test
    void guardsAFolder(@TempDir Path folder) throws IOException {
        assertFails(() -> assertThatMigrations(folder).isValid(), "there is no *.sql file");

        Files.writeString(folder.resolve("V1__rename.sql"), CLEAN);
        assertThatMigrations(folder).isValid();
        assertFails(
                () -> assertThatMigrations(folder)
                        .using(Linter.builder().history(History.COMPLETE).build())
                        .isValid(),
                "V1__rename.sql:1:12");
    }

    @Test
    void aValidatorAndALinterBothCountInEitherOrder() {
        Validator old = Validator.builder().target(Release.parse("2.0")).build();
        Linter complete = Linter.builder().history(History.COMPLETE).build();

        assertThatSql(WARNS)
                .using(old)
                .using(complete)
                .hasError("unsupported-release")
                .hasError("unknown-object");
        assertThatSql(WARNS)
                .using(complete)
                .using(old)
                .hasError("unsupported-release")
                .hasError("unknown-object");
        assertThatSql(WARNS)
                .using(old)
                .using(Linter.builder().validator(Validator.builder().build()).build())
                .isValid();
    }

    @Test
    void aTreeHasNoPlaceholders() {
        assertThatSql(TREE).isValid().parsesTo(TREE);
        assertThatSql(new AlterSink("s", new ConnectorWith(Option.of("properties.batch.size", "${n}"))))
                .hasError("invalid-property-value");
    }

    @Test
    void renderedSqlMustHaveNoneLeft() {
        assertThatSql("ALTER SINK s /* ${x} */ OWNER TO u")
                .withoutPlaceholders()
                .isValid();
        for (String sql : List.of("ALTER SINK ${x} OWNER TO u", "ALTER SINK s CONNECTOR WITH (password = '{{ x }}')")) {
            assertThatSql(sql).isValid();
            assertFails(() -> assertThatSql(sql).withoutPlaceholders().isValid(), "was not expanded");
            assertFails(() -> assertThatSql(sql).withoutPlaceholders().parsesTo(TREE), "was not expanded");
        }
    }

    @Test
    void migrationsMayLieInAJarOnTheClassPath(@TempDir Path root) throws IOException {
        Path jar = root.resolve("a b.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.writeString(
                    Files.createDirectories(zip.getPath("db/migration")).resolve("V1__a.sql"), FAILS);
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            SqlAssertions.assertThatMigrationsOnClassPath("classpath:db/migration")
                    .hasError("unalterable-property");
            assertFails(
                    () -> SqlAssertions.assertThatMigrationsOnClassPath("db/typo")
                            .isValid(),
                    "to be on the class path");
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void softAssertionsReportAllFailuresAtTheEnd() {
        SqlSoftAssertions softly = new SqlSoftAssertions();
        softly.assertThatSql(FAILS).isValid().hasWarning("left-paused");
        softly.assertThatSql(TREE).isValid();

        assertThat(softly.assertionErrorsCollected()).hasSize(2);
        assertFails(softly::assertAll, "a kafka sink cannot alter", "left-paused");
    }

    @Test
    void aDifferenceBehindAMaskIsNamed() {
        Statement expected =
                new AlterSink("s", new ConnectorWith(Option.of("user", "u"), Option.of("password", "old-one")));

        assertThatThrownBy(() -> assertThatSql("ALTER SINK s CONNECTOR WITH (user = 'u', password = 'new-one')")
                        .parsesTo(expected))
                .hasMessageEndingWith("The masked value of `password` differs.")
                .hasMessageNotContaining("-one");
    }
}
