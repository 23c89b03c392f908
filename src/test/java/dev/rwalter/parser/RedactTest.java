package dev.rwalter.parser;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.ast.Option;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.engine.Connector;
import dev.rwalter.lint.Linter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER SINK s CONNECTOR WITH (pssword = #, user = 'bob', 'properties.sasl.pssword' = #, n = 1)",
                "ALTER SINK s CONNECTOR WITH (password - #, password(#), pssword #, topic = 't')",
                "ALTER SINK s CONNECTOR WITH (user = 'bob', -- pssword = #, user = 'ann'\n topic = 't')",
                "ALTER SINK s CONNECTOR WITH (user = {{ env_var('U') }}, topic = f(), pssword = #)",
                "ALTER SINK s CONNECTOR WITH (n = 1) FORMAT PLAIN ENCODE AVRO (registry.pssword = #); SELECT 'a'",
                "ALTER SINK s SET pssword TO #; SELECT 'a'",
                "ALTER SINK s SET token #",
                "ALTER SINK s WITH (pssword = #)",
                "ALTER FRAGMENT 1 SET CONFIG (streaming.pin = #)",
                "ALTER {{ kind }} s CONNECTOR WITH (pssword = #)",
                "-- ALTER SINK s CONNECTOR WITH (pssword = #);\nSELECT 'a'"
            })
    void anOptionListShowsOnlyTheValuesOfHarmlessKeys(String sql) {
        assertThat(AlterParser.redact(sql.replace("#", "'Zq81x'"))).isEqualTo(sql.replace("#", "***"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"pssword = Zq81x", "pssword Zq81x", "pssword = 81x", "pssword = 1,Zq81x'", "pssword = $$81x$$"})
    void aValueMayLackItsQuotes(String option) {
        assertThat(AlterParser.redact("ALTER SINK s CONNECTOR WITH (" + option + ", user = 'bob')"))
                .endsWith("***, user = 'bob')")
                .doesNotContain("81x");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER SINK s CONNECTOR WITH ('user' = 'it''s', PROPERTIES.CLIENT.ID = 'a=b', \"kafka\".topic = E't')",
                "ALTER SINK s CONNECTOR WITH (properties.bootstrap.server = 'h:1', n = 2.5, b = TRUE, c = NULL)",
                "ALTER SINK s CONNECTOR WITH (a = SECRET db.b AS FILE, connection = c, password = SECRET p)",
                "ALTER SINK s CONNECTOR WITH (user 'bob' topic = ‘a b’, type = \"c\", routing_mode = round-robin)",
                "ALTER SINK s CONNECTOR WITH (user = 'bob);\nALTER SINK s OWNER TO 'u'",
                "ALTER SINK s CONNECTOR WITH (user = 'bob'; INSERT INTO t VALUES ('a')",
                "ALTER SINK s CONNECTOR WITH (\n  -- don't, it's slow\n  user = '{{ env_var('U') }}'\n)",
                "ALTER SINK s SET CONFIG (streaming.async_stack_trace = 'On'); SELECT f('a')",
                "ALTER SINK s RESET CONFIG ('a.b', \"C\")",
                "ALTER SINK s SET RESOURCE_GROUP = 'a'; ALTER SINK s SET PARALLELISM = bounded('4')",
                "ALTER SINK \"Set (old)\" SWAP WITH \"B\"; SELECT 'a'",
                "-- ALTER SINK (since 2.4) can't do this\nSELECT 'a'",
                "{{ config(post_hook=\"ALTER SINK s CONNECTOR WITH (user = 'u')\", materialized='sink') }}",
                "ALTER SOURCE s CONNECTOR WITH (a = 'b'); CREATE SINK s FROM t WITH (a = 'b')"
            })
    void whatIsHarmlessStays(String sql) {
        assertThat(AlterParser.redact(sql)).isEqualTo(sql);
    }

    @Test
    void everyAlterableKeyThatIsNotSensitiveKeepsItsValue() {
        assertThat(Connector.all().stream().flatMap(connector -> connector.properties().stream()))
                .isNotEmpty()
                .allSatisfy(property -> {
                    Option option = Option.of(property.key(), "Zq81x");
                    String shown = property.isSensitive() ? property.key() + " = ***" : option.toSql();

                    assertThat(option).hasToString("Option[" + shown + "]");
                    assertThat(AlterParser.redact("ALTER SINK s CONNECTOR WITH (" + option.toSql() + ")"))
                            .endsWith("(" + shown + ")");
                });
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "concat('a', 'Zq81x')",
                "['a', 'Zq81x']",
                "ARRAY[('a', 1), ('Zq81x', 2)]",
                "{\"a\": 1, \"b\": \"Zq81x\"}",
                "'a' ||\n  lower('Zq81x')",
                "CASE WHEN a AND b = 1 THEN 'Zq81x' END",
                "'a' /* was: b, Zq81x */",
                "'{{ env_var('PW', 'Zq81x') }}'",
                "{{ env_var('PW') | default('a', 'Zq81x') }}",
                "${PW:-a, Zq81x}",
                "{% if a %}'a', user = 'u'); {% else %}'Zq81x'{% endif %}",
                "a} Zq81x",
                "SECRET a Zq81x"
            })
    void theParserAndTheLinterMaskAWholeValueAlike(String value) {
        String sql = "ALTER SINK s CONNECTOR WITH x (password = " + value + ", topic = 't');";
        String masked = "ALTER SINK s CONNECTOR WITH x (password = ***, topic = 't');";
        Diagnostic parsed = AlterParser.parse(sql).diagnostics().get(0);
        Diagnostic linted = Linter.builder().build().check(sql).diagnostics().get(0);

        assertThat(AlterParser.redact(sql)).isEqualTo(masked);
        assertThat(List.of(parsed, linted))
                .map(each -> each.source().quote(new Span(0, sql.length())))
                .containsOnly("`" + masked + "`");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"api\" . \"key\"",
                "'api-key'",
                "api key",
                "\"service\".\"account\"",
                "secret value",
                "'token for me'",
                "password /* c */ . old",
                "{% if a %}jdbc.url{% else %}user{% endif %}"
            })
    void aKeyMayHaveSeveralParts(String key) {
        assertThat(AlterParser.redact("WITH (" + key + " = 'Zq81x', key = 1)"))
                .isEqualTo("WITH (" + key + " = ***, key = 1)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        CREATE USER u WITH PASSWORD # LOGIN
        SELECT a, token FROM t WHERE token = # AND key = 1
        SELECT * FROM mysql_query(#, #) WHERE a = 'b'
        -- the password = #<LF>SELECT 1
        -- rotate the password<LF>DROP SINK s
        ALTER SINK access_log SET PARALLELISM = 4
        ALTER SINK db.tokens.access_log RENAME TO t
        ALTER SINK "db"."tokens" SET PARALLELISM = 4
        UPDATE t SET a = 1, token = #<LF>ALTER SINK s RENAME TO t
        """)
    void whatFollowsAValueStays(String template) {
        String sql = template.replace("<LF>", "\n");

        assertThat(AlterParser.redact(sql.replace("#", "'Zq81x'"))).isEqualTo(sql.replace("#", "***"));
    }
}
