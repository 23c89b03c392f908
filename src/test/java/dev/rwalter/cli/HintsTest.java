package dev.rwalter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.lint.Linter;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Help that names the command or a flag comes from the command line alone. */
class HintsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        CREATE SINK s FROM t WITH (connector = 'kafka'); ALTER SINK s CONNECTOR WITH (topic = 'x')                  | rw-alter properties kafka
        ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 'x')                                       | rw-alter explain invalid-property-value
        ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = '${x}')                                    | --var
        CREATE SCHEMA a; CREATE SINK a.s FROM t; ALTER SINK s OWNER TO root                                         | --search-path
        ALTER SINK s OWNER TO root                                                                                  | --url
        -- rw-alter: ignore nonsense                                                                                | rw-alter explain
        """)
    void theLibraryLeavesItOut(String sql, String hint) throws IOException {
        Linter linter = Linter.builder()
                .validator(Validator.builder()
                        .severity(Rule.UNVERIFIED_SINK, Severity.INFO)
                        .build())
                .build();

        assertThat(Call.of(sql, "check", "--format", "json", "--rule", "unverified-sink=info", "-")
                        .json()
                        .findValuesAsText("help"))
                .anyMatch(help -> help.contains(hint));
        assertThat(linter.check(sql).diagnostics())
                .isNotEmpty()
                .noneMatch(each -> each.help().orElse("").matches(".*(rw-alter [a-z]|--[a-z]).*"));
    }

    @Test
    void aKeyThatANewerServerMayTakeCanBeDeclared() throws IOException {
        assertThat(helpFor("ALTER SINK s CONNECTOR WITH (brand.new = 1)", "4.0"))
                .endsWith("give `--alterable CONNECTOR=KEY`");
    }

    @Test
    void aNearMissNeedsNoListOfKeys() throws IOException {
        String sql =
                "CREATE SINK s FROM t WITH (connector = 'kafka'); ALTER SINK s CONNECTOR WITH (properties.batch.sise = 1)";

        assertThat(helpFor(sql, "3.0.0")).isEqualTo("did you mean `properties.batch.size`?");
    }

    private static String helpFor(String sql, String target) throws IOException {
        return Call.of(sql, "check", "--format", "json", "--target", target, "-")
                .json()
                .findValue("help")
                .asText();
    }

    @Test
    void anErrorThatRestsOnAnEarlierFileNamesTheFlagThatDeniesTheOrder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("1_retire.sql"), "DROP SINK s;");
        Files.writeString(folder.resolve("2_resume.sql"), "ALTER SINK s OWNER TO root;");

        assertThat(Call.of("", "check", folder.toString()).out())
                .contains(
                        "it was dropped; this rests on an earlier file; if the files do not run in that order, give `--unordered GLOB`")
                .contains("Files: 2 checked in order, 0 with no order.");
        assertThat(Call.of("", "check", "--unordered", "*_re*.sql", folder.toString())
                        .out())
                .contains("0 errors", "Files: 0 checked in order, 2 with no order.");

        Files.writeString(folder.resolve("rw-alter.properties"), "unordered = x, 1_retire.sql");
        assertThat(Call.in(folder, "", "check", folder.toString()).status()).isZero();
    }
}
