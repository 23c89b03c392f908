package dev.rwalter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Rule;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OtherCommandsTest {
    @Test
    void parsePrintsCanonicalSqlAndReportsTheRest() {
        Call call = Call.of(
                "select 1; alter sink S set parallelism to 0; alter sink; alter sink {{ s }} owner to u",
                "parse",
                "--format",
                "sql");

        assertThat(call.out()).isEqualTo("ALTER SINK s SET PARALLELISM = ADAPTIVE;\n");
        assertThat(call.err()).contains("error[syntax-error]", "info[unchecked-statement]");
        assertThat(call.status()).isEqualTo(1);
    }

    @Test
    void parsePrintsTrees() throws IOException {
        Call call =
                Call.of("ALTER SINK a.b CONNECTOR WITH (c.d = 'e');\n ALTER FRAGMENT 7 SET RATE_LIMIT = 5", "parse");

        assertThat(call.json()).isEqualTo(Call.json("""
                        {"statements": [
                          {"line": 1, "column": 1, "sql": "ALTER SINK a.b CONNECTOR WITH (c.d = 'e')",
                           "tree": {"type": "AlterSink", "name": ["a", "b"], "clause": {"type": "ConnectorWith",
                             "options": [{"type": "Option", "key": "c.d", "value": {"type": "Text", "text": "e"}}]}}},
                          {"line": 2, "column": 2, "sql": "ALTER FRAGMENT 7 SET RATE_LIMIT = 5",
                           "tree": {"type": "AlterFragment", "ids": [7], "clause": {"type": "SetFragmentRateLimit",
                             "kind": "RATE_LIMIT", "limit": {"type": "Fixed", "rowsPerSecond": 5}}}}]}
                        """));
        assertThat(call.status()).isZero();
    }

    @Test
    void explainListsTheRulesOrPrintsOne() {
        assertThat(Call.of("", "explain").out().lines().map(line -> line.substring(0, line.indexOf(' '))))
                .isEqualTo(Rule.all().stream().map(Rule::name).toList());
        assertThat(Call.of("", "explain", "left-paused").out())
                .startsWith("left-paused\n\nLevel: info\n\nWhat it finds:")
                .contains("Wrong:\n\n    ALTER SINK")
                .doesNotContain("```", "undocumented");
    }

    @Test
    void propertiesListsTheKeysOfARelease() {
        assertThat(Call.of("", "properties", "StarRocks", "--target", "2.7").out())
                .isEqualTo("""
                        CONNECTOR  KEY                                    SINCE  DOCUMENTED  VALUES
                        starrocks  commit_checkpoint_interval             2.4.0  yes         a whole number from 1
                        starrocks  starrocks.stream_load.http.timeout.ms  2.7.0  no          a whole number from 0
                        """);
        assertThat(Call.of("", "properties", "--target", "2.3").out())
                .isEqualTo("RisingWave 2.3.0 can alter no property of any sink.\n");
    }

    @Test
    void helpGoesToStandardOutputOnlyIfItWasAskedFor() {
        assertThat(Call.of("", "--help").out()).contains("check", "parse", "explain", "properties");
        assertThat(Call.of("", "check", "--help").out()).contains("--target", "Exit status");
        assertThat(Call.of("")).isEqualTo(new Call(2, "", Call.of("", "--help").out()));
    }
}
