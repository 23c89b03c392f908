package dev.rwalter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.lint.Linter;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.validate.Validator;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fix changes no string's content and no other statement. In the SQL here, {@code ~} is a no-break space. */
class SafeFixesTest {
    private static final Validator VALIDATOR =
            Validator.builder().target(Release.parse("2.8")).build();
    private static final Linter LINTER = Linter.builder().validator(VALIDATOR).build();

    /** The content of each string lies between {@code <} and {@code >}. */
    private static final List<String> STATEMENTS = List.of(
            "ALTER SINK s CONNECTOR WITH (user = '<bob>', password = '<a~b, size 10, c>');",
            "ALTER SINK s CONNECTOR WITH (\n  'user' = '<a ‘b’ c>',\n  password = '<d, e 1, ~>',\n  n = 1\n);",
            "ALTER SINK s CONNECTOR WITH (user \"<a~b>\", password $$<c, d 1, e>$$, n 1);",
            "ALTER~SINK s CONNECTOR WITH (user = ‘<a~b>’, password ‘<c, d 1, e>’);",
            "ALTER SINK s SET CONFIG (streaming.async_stack_trace '<O~n>', streaming.developer.chunk_size 1);",
            "ALTER SINK s~SET RESOURCE_GROUP = '<a~b>';",
            "ALTER FRAGMENT 1,~2 SET PARALLELISM 4;");

    private static final List<String> LATER = List.of(
            "INSERT INTO t VALUES ('red, size 10, cotton');",
            "INSERT INTO t VALUES (1, DATE '2026-01-01', 'a~b');",
            "INSERT INTO log VALUES ('x; ALTER SINK s SET PARALLELISM 4; y');",
            "INSERT INTO log VALUES ('; ALTER SINK s SET PARALLELISM = auto; ');",
            "SELECT '\nALTER SINK s SET PARALLELISM 4;\n', \"; ALTER~SINK s OWNER TO u; \";",
            "SELECT $$; ALTER SINK s CONNECTOR WITH ('user' = \"u\"); $$;",
            "SELECT a, b c, d 1, e FROM t;",
            "COMMENT ON TABLE t IS 'the ‘old’ one';",
            "COMMENT ON TABLE t IS ‘pasted’;",
            "ALTER SINK t CONNECTOR WITH (password = 'a~b, c 1, d');",
            "-- don't rerun; ALTER SINK s SET PARALLELISM 4;",
            "-- the users' table, “a~b”",
            "/* it's; ALTER SINK s SET PARALLELISM 4; */");

    private static final Pattern CONTENT = Pattern.compile("<[^<>]*>");
    private static final List<String> SLIPS = List.of("", "", "", "'", "\"", "‘", "’", "~", ";", ",", "(", ")", " ");

    private static String decoded(String sql) {
        return sql.replace('~', '\u00a0').replace("<LF>", "\n");
    }

    private static Stream<String> fixed(String sql) {
        return Stream.of(LINTER.fix(sql), VALIDATOR.fix(sql));
    }

    /** Deletes or replaces a punctuation mark outside the strings' content, or inserts a character before it. */
    private static String damage(String sql, Random random) {
        List<MatchResult> marks = Pattern.compile(CONTENT + "|([^\\w<>])")
                .matcher(sql)
                .results()
                .filter(match -> match.group(1) != null)
                .filter(match -> !match.group().isBlank() || random.nextInt(4) == 0)
                .toList();
        int at = marks.get(random.nextInt(marks.size())).start();
        String slip = SLIPS.get(random.nextInt(SLIPS.size()));
        return sql.substring(0, at) + slip + sql.substring(slip.isEmpty() || random.nextBoolean() ? at + 1 : at);
    }

    /** Text that has lost both of its quotes is no string any more. */
    private static List<String> contents(String sql) {
        return Pattern.compile("(?<=['\"‘$])" + CONTENT + "|" + CONTENT + "(?=['\"’$])")
                .matcher(sql)
                .results()
                .map(match -> unmarked(match.group()))
                .toList();
    }

    private static String unmarked(String sql) {
        return decoded(sql.replace("<", "").replace(">", ""));
    }

    @Test
    void aStatementThatIsDamagedTwiceKeepsItsStringsAndTheStatementsAfterIt() {
        Random random = new Random(20260101);
        int trials = Integer.getInteger("fixes.trials", 3000);
        int changed = 0;
        for (int trial = 0; trial < trials; trial++) {
            String damaged = damage(damage(STATEMENTS.get(trial % STATEMENTS.size()), random), random);
            StringBuilder later = new StringBuilder();
            random.ints(1 + random.nextInt(3), 0, LATER.size())
                    .forEach(i -> later.append('\n').append(decoded(LATER.get(i))));
            String sql = unmarked(damaged) + later;

            for (String result : fixed(sql).toList()) {
                assertThat(result).as(sql).endsWith(later);
                assertThat(contents(damaged))
                        .as("%s%nbecame%n%s", sql, result)
                        .allMatch(result.substring(0, result.length() - later.length())::contains);
                changed += result.equals(sql) ? 0 : 1;
            }
        }
        assertThat(changed).as("fixes are still made").isGreaterThan(trials / 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER SINK s CONNECTOR WITH (user 'bob', password = 'x);\nINSERT INTO t VALUES ('red, size 10, cotton');\n-- don't",
                "ALTER SINK s CONNECTOR WITH (password = a~b');",
                "ALTER SINK s CONNECTOR WITH (password = a~b;c');",
                "ALTER SINK s CONNECTOR WITH (user = 'a, password = ', b 1, c');",
                "SELECT 'a;\n-- the users' table;\nALTER SINK s SET PARALLELISM 4;",
                "SELECT 'a;\nSELECT ' ; ALTER SINK s SET PARALLELISM 4; --';",
                "INSERT INTO t VALUES ('a, '; ALTER SINK s SET PARALLELISM 4; ');",
                "COMMENT ON TABLE t IS a; ALTER SINK s SET PARALLELISM 4; b';",
                "COMMENT ON TABLE t IS ‘a; ALTER SINK s SET PARALLELISM 4; b’;",
                "SELECT $$a;\nSELECT $$; ALTER SINK s SET PARALLELISM = auto; $$;",
                "ALTER SINK s CONNECTOR WITH (n = 1,\nSELECT 1, 2;",
                "ALTER SINK s SET RESOURCE_GROUP TOrg1;",
                "ALTER SINK s SET RESOURCE_GROUP\nFLUSH;"
            })
    void leavesAloneWhatIsNotCertain(String text) {
        String sql = decoded(text);

        assertThat(fixed(sql)).containsOnly(sql);
        assertThat(AlterParser.split(sql))
                .flatMap(segment -> VALIDATOR.validate(segment.parse()))
                .allMatch(finding -> finding.fix().isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        INSERT INTO t VALUES ('a; b', 'it''s', ', ', '', E'\\'', DATE'2026-01-01'); |
        CREATE FUNCTION f() RETURNS INT LANGUAGE SQL AS $$ SELECT 1; $$; |
        SELECT 'Endpoint=sb://a;Key=b=', 'a required<LF> user="b";<LF>', '--- KEY ---<LF>abc<LF>'; |
        /* don't */ COMMENT ON TABLE t IS ‘pasted’; -- it’s the users' table |
        SELECT 'a, b'; | SELECT 'x;
        SELECT 1; | <LF>SELECT x';
        """)
    void stillFixesBesideOtherQuotes(String before, String after) {
        String script = decoded(before + "\n#" + (after == null ? "" : after));

        assertThat(fixed(script.replace("#", decoded("ALTER~SINK s CONNECTOR WITH ('user' ‘u’, password = \"p\");"))))
                .containsOnly(script.replace("#", "ALTER SINK s CONNECTOR WITH (user = 'u', password = 'p');"));
    }

    @Test
    void fixesALongListWithTwoKindsOfMistake() {
        String sql = "ALTER SINK s CONNECTOR WITH (" + "a = SECRET b.c AS FILE, d.e ‘f’, ".repeat(100) + "g 1)";

        assertThat(fixed(sql)).containsOnly(sql.replace("e ‘f’", "e = 'f'").replace("g 1", "g = 1"));
    }

    @Test
    void theParsersFixEndsAtTheFirstSemicolon() {
        String sql = decoded("ALTER~SINK s OWNER TO u;~COMMENT ON TABLE t IS ‘a’");
        Diagnostic finding = AlterParser.parse(sql).diagnostics().get(0);

        assertThat(finding.fix().orElseThrow().applyTo(sql)).isEqualTo(sql.replaceFirst("\u00a0", " "));
    }

    @Test
    void aCustomRuleFixesNothingAfterAMissingQuote() {
        Validator validator = Validator.builder()
                .rule(Rule.custom("owner", Severity.ERROR), context -> {
                    if (context.statement().toSql().endsWith("old")) {
                        context.report(context.statement().clause(), "").replaceWith("OWNER TO new");
                    }
                })
                .build();
        String rest = "\nSELECT 'a;\nSELECT '; ALTER SINK s OWNER TO old; ';";

        assertThat(validator.fix("ALTER SINK s OWNER TO old;" + rest)).isEqualTo("ALTER SINK s OWNER TO new;" + rest);
    }
}
