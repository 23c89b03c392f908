package dev.rwalter.parser;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.Linter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RedactTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER SINK s CONNECTOR WITH (jwt = 'Zq81x')",
                "CREATE SINK s FROM t WITH (gcs.service_account = 'Zq81x', gcs.service.account = 'Zq81x')",
                "ALTER SINK s CONNECTOR WITH (properties.sasl.oauthbearer.config = 'id=a b=Zq81x')",
                "ALTER SINK s CONNECTOR WITH (topic = 'nats://user:Zq81x@host', host = 'user:Zq81x@host')",
                "ALTER SINK s CONNECTOR WITH (password = 'k9';Zq81x')",
                "ALTER SINK s CONNECTOR WITH (password = 'ab' Zq81x)",
                "ALTER SINK s CONNECTOR WITH (password = $a$Zq81x$a$, token E'\\'Zq81x",
                "ALTER SINK s SET PASSWORD Zq81x",
                "ALTER SINK s CONNECTOR WITH (password = 'it's or Zq81x')",
                "CREATE SINK s FROM t WITH (catalog.header = 'X-Api-Key=Zq81x')",
                "-- the new password:\nALTER SECRET s AS 'Zq81x'",
                "COMMENT ON TABLE t IS 'password: '; CREATE SECRET s WITH (backend = 'meta') AS 'Zq81x'",
                "SELECT * FROM postgres_query('h', '5432', 'u', 'Zq81x', 'db', 'select 1')",
                "CREATE TABLE t (a JSONB) VALIDATE AS secure_compare(lower(headers->>'x'), 'Zq81x')",
                "ALTER SINK s CONNECTOR WITH (password = /* was: password = 'Zq81x' */ 'k9')",
                "CREATE USER u WITH PASSWORD 'Zq81x'",
                "CREATE SECRET s WITH (backend = 'meta') AS 'Zq81x'"
            })
    void neitherALogNorAReportShowsAPassword(String sql) {
        assertThat(AlterParser.redact(sql))
                .doesNotContain("Zq81x")
                .contains("***")
                .startsWith(sql.substring(0, 13));
        assertThat(Linter.builder().build().check(sql).diagnostics().stream()
                        .map(Diagnostic::render)
                        .collect(joining()))
                .doesNotContain("Zq81x");
    }

    @Test
    void allElseStays() {
        assertThat(AlterParser.redact(
                        "ALTER SINK s CONNECTOR WITH (user = 'u', password = 'p', key = SECRET k); SELECT 1"))
                .isEqualTo("ALTER SINK s CONNECTOR WITH (user = 'u', password = ***, key = SECRET k); SELECT 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/* rotate password: # */ ",
                "/* rotate password: #*/",
                "/* new password # */ ",
                "/* token = '#' */ ",
                "-- password: #\n"
            })
    void aValueInACommentEndsWithTheComment(String comment) {
        String statement = "ALTER SINK s CONNECTOR WITH (user = 'u');";

        assertThat(AlterParser.redact(comment.replace("#", "monthly") + statement))
                .isEqualTo(comment.replaceAll("'?#'?", "***") + statement);
    }

    @Test
    void aCommentThatEndsInAKeyHidesNoStatement() {
        String sql = "-- Set the new password:\nALTER SINK s RENAME b";

        assertThat(AlterParser.redact(sql)).isEqualTo(sql);
    }
}
