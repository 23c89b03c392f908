package dev.rwalter.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file creates a sink, and drops it after a comment. The next migration shows what was made of that DROP. */
class RollbackMarkersTest {
    private static final String CREATE = "CREATE SINK a FROM t WITH (connector = 'kafka')";

    @TempDir
    Path folder;

    /** Returns "rollback" if the sink is certainly there afterwards, "runs" if it is gone, and otherwise "perhaps". */
    private String fateOfDrop(String script) throws IOException {
        Files.writeString(folder.resolve("1.sql"), script);
        Files.writeString(folder.resolve("2.sql"), "ALTER SINK a OWNER TO root; ALTER SINK public.x RENAME TO a;");
        List<Rule> found = Linter.builder().build().check(folder).diagnostics().stream()
                .map(Diagnostic::rule)
                .toList();

        assertThat(found).isSubsetOf(Rule.NAME_CONFLICT, Rule.UNKNOWN_OBJECT);
        return found.isEmpty() ? "perhaps" : found.contains(Rule.NAME_CONFLICT) ? "rollback" : "runs";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        -- +goose Up        | -- +goose Down                       | rollback
        -- x                | -- +migrate Down notransaction       | rollback
        -- x                | -- migrate:down transaction:false    | rollback
        -- x                | -- :down                             | rollback
        -- x                | -- //@UNDO                           | rollback
        -- x                | --//@UNDO                            | rollback
        -- !Ups             | -- !Downs                            | rollback
        '# --- !Ups'        | # --- !Downs                         | rollback
        -- x                | ---- create above / drop below ----  | rollback
        -- Up Migration     | -- Down Migration                    | rollback
        -- ==== UP ====     | -- ==== DOWN ====                    | rollback
        -- upgrade --       | -- downgrade --                      | rollback
        -- rambler up       | -- rambler down                      | rollback
        /* Up */            | /* Rollback */                       | rollback
        -- x                | -- Down Migration                    | perhaps
        -- x                | -- Rollback:                         | perhaps
        -- x                | -- To revert (if needed):            | perhaps
        -- x                | -- Step 3: undo                      | perhaps
        -- x                | -- the consumer was shut down        | runs
        -- Scale up         | -- Scale down                        | runs
        -- x                | -- ROLLBACK;                         | runs
        -- x                | -- Rollback: DROP SINK a             | runs
        -- x                | -- todo: revert                      | runs
        -- x                | -- TODO:rollback                     | runs
        -- x                | -- note: rollback                    | runs
        -- x                | -- see: revert, and the ticket       | runs
        -- x                | -- note: rollback is manual          | runs
        -- x                | -- migrate:downstream                | runs
        -- +goose Up        | -- Revert                            | runs
        """)
    void aCommentBetweenStatements(String first, String second, String expected) throws IOException {
        assertThat(fateOfDrop(first + "\n" + CREATE + ";\n" + second + "\nDROP SINK a;"))
                .isEqualTo(expected);
        assertThat(fateOfDrop((first + "\n" + CREATE + ";\n  " + second + " \nDROP SINK a;").replace("\n", "\r\n")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "; -- down\n",
                "; CREATE TABLE votes (\n-- up\nyes INT,\n-- down\nno INT);",
                "; SELECT '\n-- down\n';",
                "; /*\n-- down\n*/",
                "; {% if x %}\n-- down\n{% endif %}",
                ";\n\\if :x\n-- down\n\\endif\n"
            })
    void aHeadingElsewhereIsNoMarker(String between) throws IOException {
        assertThat(fateOfDrop(CREATE + between + "DROP SINK a;")).isEqualTo("runs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-- Rollback:\n--   CREATE SINK a\n",
                "-- Up:\n--   drops a\n-- Down:\n--   none\n",
                "-- Revert 001\n"
            })
    void aHeadingAboveTheFirstStatementDescribesTheFile(String header) throws IOException {
        assertThat(fateOfDrop(header + "DROP SINK a;")).isEqualTo("runs");
    }

    @Test
    void aRollbackMayStandBeforeItsMigration() throws IOException {
        assertThat(fateOfDrop("-- Down\nDROP SINK a;\n-- Up\n" + CREATE)).isEqualTo("rollback");
    }

    @Test
    void aHeadingEndsAStatementThatLacksItsSemicolon() throws IOException {
        assertThat(fateOfDrop("-- Up\n" + CREATE + "\n-- Down\nDROP SINK a")).isEqualTo("rollback");
    }

    @Test
    void eachRollbackIsCheckedRightAfterItsOwnPart() throws IOException {
        String twoParts = "-- Up\nALTER SINK c RENAME TO b;\n-- Down\nALTER SINK b RENAME TO c;\n"
                + "-- Up\nALTER SINK b RENAME TO a;\n-- Down\nALTER SINK a RENAME TO b;";

        assertThat(fateOfDrop(twoParts)).isEqualTo("rollback");
    }
}
