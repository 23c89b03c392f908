package dev.rwalter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rwalter.diagnostic.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportFormatsTest {
    private static final String SCRIPT = """
            CREATE SINK "😀" FROM t WITH (connector = 'jdbc');
            ALTER SINK "😀" CONNECTOR WITH (topic = 1);
            ALTER SINK s SET PARALLELISM 4;
            """;

    private static Call check(String sql, String format, String name) {
        return Call.of(sql, "check", "--format", format, "--stdin-filename", name);
    }

    @Test
    void json() throws IOException {
        assertThat(check(SCRIPT, "json", "a.sql").json()).isEqualTo(Call.json("""
                        {"diagnostics": [
                          {"file": "a.sql", "line": 2, "column": 32, "endLine": 2, "endColumn": 37,
                           "rule": "unalterable-property", "severity": "error", "outcome": "refused",
                           "message": "a jdbc sink cannot alter `topic`",
                           "help": "recreate the sink to change it; it can only alter `jdbc.url`, `password` or `user`",
                           "fix": null, "origin": {"file": "a.sql", "line": 1, "column": 1}},
                          {"file": "a.sql", "line": 3, "column": 30, "endLine": 3, "endColumn": 31,
                           "rule": "syntax-error", "severity": "error", "outcome": "refused",
                           "message": "expected `TO` or `=`, found `4`", "help": "put `=` before the value",
                           "fix": {"edits": [{"line": 3, "column": 29, "endLine": 3, "endColumn": 29, "replacement": " ="}]}}],
                         "summary": {"files": 1, "ordered": 0, "unordered": 1, "checked": 2, "skipped": 1, "unchecked": 0, "unverified": 0,
                                     "unknownFragments": 0, "errors": 2, "warnings": 0, "infos": 0, "minimumRelease": "2.4.0"}}
                        """));
    }

    @ParameterizedTest
    @CsvSource({"json, /diagnostics/0/outcome", "sarif, /runs/0/results/0/properties/outcome"})
    void theOutcomeDoesNotDependOnTheLevel(String format, String path) throws IOException {
        String sql = "ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = '30s')";

        Call call = Call.of(
                sql,
                "check",
                "--format",
                format,
                "--rule",
                "invalid-property-value=info",
                "--rule",
                "undocumented=off",
                "-");

        assertThat(call.json().at(path).asText()).isEqualTo("stops-cluster");
    }

    @Test
    void sarif() throws IOException {
        JsonNode run = check(SCRIPT, "sarif", "./db/a b#é.sql").json().at("/runs/0");
        JsonNode rules = run.at("/tool/driver/rules");

        assertThat(rules.findValuesAsText("id"))
                .isEqualTo(Rule.all().stream().map(Rule::name).toList());
        assertThat(rules.path(run.at("/results/0/ruleIndex").asInt())
                        .at("/shortDescription/text")
                        .asText())
                .isEqualTo("A key that the sink's connector cannot alter.");
        assertThat(run.at("/results/0/relatedLocations/0/physicalLocation/region/startLine")
                        .asInt())
                .isEqualTo(1);
        assertThat(run.at("/results/1")).isEqualTo(Call.json("""
                        {"ruleId": "syntax-error", "ruleIndex": 0, "level": "error", "properties": {"outcome": "refused"},
                         "message": {"text": "expected `TO` or `=`, found `4`\\nhelp: put `=` before the value"},
                         "locations": [{"physicalLocation": {
                           "artifactLocation": {"uri": "db/a%20b%23%C3%A9.sql"},
                           "region": {"startLine": 3, "startColumn": 30, "endLine": 3, "endColumn": 31}}}],
                         "fixes": [{"description": {"text": "put `=` before the value"}, "artifactChanges": [{
                           "artifactLocation": {"uri": "db/a%20b%23%C3%A9.sql"},
                           "replacements": [{
                             "deletedRegion": {"startLine": 3, "startColumn": 29, "endLine": 3, "endColumn": 29},
                             "insertedContent": {"text": " ="}}]}]}]}
                        """));
    }

    @Test
    void sarifSaysWhenAFileCouldNotBeRead() throws IOException {
        JsonNode invocation =
                Call.of("", "check", "--format", "sarif", "missing").json().at("/runs/0/invocations/0");

        assertThat(invocation.path("executionSuccessful").asText()).isEqualTo("false");
        assertThat(invocation.findValuesAsText("text"))
                .containsExactly("cannot read missing: there is no such file or folder");
    }

    @Test
    void aNameMakesNoLinkOrPlaceholderInSarif() throws IOException {
        JsonNode log = check("ALTER SINK a.b.c.\"[x](1){0}\" OWNER TO u", "sarif", "a.sql")
                .json();

        assertThat(log.at("/runs/0/results/0/message/text").asText()).startsWith("`a.b.c.\"\\[x\\](1){{0}}\"`");
    }

    @Test
    void github() {
        String sql = "ALTER SINK \"5%\" RENAME TO \"5%\";\nALTER SINK s RESET\nCONFIG (streaming.a)";

        assertThat(check(sql, "github", "./a,b:c%\n.sql").out().lines())
                .startsWith(
                        "::error file=a%2Cb%3Ac%25%0A.sql,line=1,endLine=1,col=27,endColumn=30,title=invalid-name"
                                + "::a,b:c%25%0A.sql:1:27: the sink is already called `\"5%25\"`%0Ahelp: the server refuses this as a duplicate;"
                                + " names without quotes are folded to lower case",
                        "::notice file=a%2Cb%3Ac%25%0A.sql,line=2,endLine=3,title=undocumented"
                                + "::a,b:c%25%0A.sql:2:14: the server takes `RESET CONFIG`, but the ALTER SINK page omits it%0Ahelp: most settings reach the running sink only after `RECOVER`");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github"})
    void usersTextStaysTextAndPasswordsStayOut(String format) {
        String hostile = "\u001b[2J\u009b\u202e\r\n::error::x";
        String sql =
                "ALTER SINK \"" + hostile + "\" RENAME TO \"" + hostile + "\";\nALTER SINK s SET password = 'hunter2';";

        String out = check(sql, format, hostile).out();

        assertThat(out)
                .contains("invalid-name", "syntax-error")
                .doesNotContain("\u001b", "\u009b", "\u202e", "\r", "\n::error::", "hunter2");
    }

    @Test
    void codeHostsGetPathsFromTheRepositorysRoot(@TempDir Path root) throws IOException {
        Files.createDirectory(root.resolve(".git"));
        String file = Files.writeString(
                        Files.createDirectory(root.resolve("db")).resolve("a.sql"), "ALTER SINK s")
                .toString();

        assertThat(Call.of("", "check", "--format", "sarif", file).json().findValuesAsText("uri"))
                .containsExactly("db/a.sql");
        assertThat(Call.of("", "check", "--format", "github", file).out()).contains("file=db/a.sql,");
    }
}
