package dev.rwalter.assertj;

import static dev.rwalter.assertj.SqlAssertions.assertThatMigrations;
import static dev.rwalter.assertj.SqlAssertions.assertThatSql;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.Release;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlAssertTest {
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
}
