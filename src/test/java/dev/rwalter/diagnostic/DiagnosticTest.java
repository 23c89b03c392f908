package dev.rwalter.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rwalter.lint.Linter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticTest {
    private static Diagnostic at(String part, String text) {
        int start = text.indexOf(part);
        return Diagnostic.of(
                Rule.INVALID_NAME, Source.of("a.sql", text), new Span(start, start + part.length()), "bad");
    }

    private static List<String> excerpt(String part, String text) {
        return at(part, text).render().lines().skip(3).toList();
    }

    @Test
    void rendersTheLineWithCaretsAndNotes() {
        Diagnostic diagnostic = at("here", "\n".repeat(9) + "look here\r\nnot there")
                .withHelp("fix it")
                .withOrigin(new Location("b.sql", 1, 2));

        assertThat(diagnostic.render()).isEqualTo("""
                        error[invalid-name]: bad
                          --> a.sql:10:6
                           |
                        10 | look here
                           |      ^^^^
                           = help: fix it
                           = note: this follows from the statement at b.sql:1:2""");
        assertThat(diagnostic).hasToString("a.sql:10:6: error[invalid-name]: bad");
        assertThat(diagnostic.renderInColor())
                .startsWith("\u001b[1;31merror")
                .satisfies(colored ->
                        assertThat(colored.replaceAll("\u001b\\[[\\d;]+m", "")).isEqualTo(diagnostic.render()));
    }

    @Test
    void caretsStayUnderTheirText() {
        assertThat(excerpt("x", "\t語😀e\u0301 x")).containsExactly("1 |     語😀e\u0301 x", "  |           ^");
        assertThat(excerpt("語語", "a 語語")).containsExactly("1 | a 語語", "  |   ^^^^");
        assertThat(excerpt("x", "\u001b[2J x")).containsExactly("1 | <U+001B>[2J x", "  |             ^");
        assertThat(excerpt("b\nc", "a b\nc")).containsExactly("1 | a b", "  |   ^");
    }

    @Test
    void cutsALongLineAroundTheCaret() {
        assertThat(excerpt("x", "a".repeat(500) + "x" + "b".repeat(500)))
                .containsExactly(
                        "1 | ..." + "a".repeat(40) + "x" + "b".repeat(79) + "...", "  | " + " ".repeat(43) + "^");
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "1, 1, 2", "2, 2, 1", "5, 3, 1", "7, 4, 1", "8, 5, 1", "10, 5, 2", "11, 5, 3"})
    void countsEveryKindOfLineEndAndColumnsInCodePoints(int offset, int line, int column) {
        assertThat(Source.of("f", "a\nb\r\nc\r\r😀d").locate(offset)).isEqualTo(new Location("f", line, column));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CONNECTOR WITH (password = 'hunter2' oops)",
                "CONNECTOR WITH ('properties.sasl.password' = 'hunter2')",
                "CONNECTOR WITH (password = hunter2)",
                "CONNECTOR WITH (password = hunter-hunter2)",
                "CONNECTOR WITH (password = \"hunter2\")",
                "CONNECTOR WITH (password = $$hunter2$$)",
                "CONNECTOR WITH (password = E'a\\'hunter2\\u00')",
                "CONNECTOR WITH (password = ‘hunter2’)",
                "CONNECTOR WITH (password = 'it's hunter2')",
                "CONNECTOR WITH (password = 'a,hunter2) b",
                "CONNECTOR WITH (password 'hunter2')",
                "CONNECTOR WITH (password hunter2)",
                "CONNECTOR WITH (password: 'hunter2')",
                "CONNECTOR WITH (password /* c */ =\n 'hunter2' oops)",
                "CONNECTOR WITH (user = 'open, password = 'hunter2')",
                "CONNECTOR WITH (properties.ssl.key.pem = 'a\nhunter2', topic = 1)",
                "CONNECTOR WITH (jdbc.url = 'jdbc:mysql://h?password=hunter2', topic = 1)",
                "CONNECTOR WITH (s3.secret.key = 'hunter2', aws.access_key_id = 'hunter2', api_key = 'hunter2')",
                "CONNECTOR WITH (\"gcs\" . \"credential\" = 'hunter2', token = 'hunter2')",
                "CONNECTOR WITH (password = {{ env_var('PW', 'hunter2') }})",
                "CONNECTOR WITH (password = SECRET 'hunter2')",
                "CONNECTOR WITH (password = 'a'\n 'hunter2')",
                "CONNECTOR WITH (password\n \"hunter2\")",
                "RENAME TO s; CREATE SECRET p WITH (backend = 'meta') AS 'hunter2'",
                "OWNER TO u; ALTER SECRET p AS\n E'hunter2;",
                "SET password TO 'hunter2'",
                "RENAME TO s; CREATE SINK t FROM u WITH (password = 'hunter2')",
                "RENAME TO s; CREATE USER u WITH PASSWORD 'hunter2'"
            })
    void noPasswordReachesAFinding(String rest) {
        assertThat(Linter.builder().build().check("ALTER SINK s " + rest).diagnostics())
                .isNotEmpty()
                .allSatisfy(
                        finding -> assertThat(finding.render() + finding.fix()).doesNotContain("hunter"));
    }

    @Test
    void masksOnlyTheValue() {
        assertThat(excerpt("x", "(password = 'a', primary_key = 'id', hourly = 1, pwd = SECRET name) x"))
                .first()
                .isEqualTo("1 | (password = ***, primary_key = 'id', hourly = 1, pwd = SECRET name) x");
    }

    @Test
    void isAValue() {
        assertThat(at("a", "a"))
                .isEqualTo(at("a", "a"))
                .hasSameHashCodeAs(at("a", "a"))
                .isNotEqualTo(at("a", "a").withSeverity(Severity.INFO));
    }

    @Test
    void losesNothingButItsFix() {
        Diagnostic full = at("a", "a")
                .withSeverity(Severity.INFO)
                .withHelp("help")
                .withHint(new Hint(Hint.Kind.LIST_RULES))
                .withOrigin(new Location("b.sql", 1, 2))
                .withOutcome(Outcome.REFUSED)
                .withSqlState("42704");
        Fix fix = new Fix(List.of(new Fix.Edit(full.span(), "b")));

        assertThat(full.withFix(fix).withoutFix()).isEqualTo(full);
    }

    @Test
    void refusesSpansAndEditsThatCannotBe() {
        Fix.Edit edit = new Fix.Edit(new Span(0, 2), "");

        assertThatIllegalArgumentException().isThrownBy(() -> new Span(2, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Fix(List.of(edit, edit)));
        assertThatExceptionOfType(IndexOutOfBoundsException.class)
                .isThrownBy(() -> Diagnostic.of(Rule.INVALID_NAME, Source.of("a"), edit.span(), "bad"));
    }
}
