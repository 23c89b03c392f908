package dev.rwalter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.testing.HugeInput;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The build gives the tests a heap of 256 MB. That time grows in step with size is the benchmark's to show. */
class HugeInputTest {
    @BeforeAll
    static void theHeapIsSmall() {
        assertThat(Runtime.getRuntime().maxMemory())
                .as("these tests prove nothing in a larger heap; run them with -Xmx256m")
                .isLessThanOrEqualTo(256L << 20);
    }

    @ParameterizedTest
    @CsvSource({
        "STATEMENTS,                 100000, 0,      ''",
        "SINKS,                      100000, 0,      ''",
        "NEAR_MISSES_AMONG_SINKS,    1000,   1000,   did you mean `sink_999`?",
        "FRAGMENT_IDS,               1,      0,      ''",
        "KEYS,                       1,      30000,  no connector can alter `properties.key_29999`",
        "FINDINGS_ON_ONE_LINE,       100000, 100000, the sink is already called `s`",
        "TRAILING_SPACES,            30000,  30000,  the sink is already called `s`",
        "HIDDEN_VALUES,              1,      30000,  pin_29999 = ***",
        "NESTED_COMMENTS,            1,      0,      ''",
        "UNCLOSED_COMMENTS,          1,      1,      this comment is not closed",
        "NON_ASCII_STRING,           1,      1,      the server takes `user`",
        "UNCLOSED_JINJA,             1,      0,      ''",
        "UNCLOSED_JINJA_IN_A_STRING, 1,      0,      ''",
        "UNCLOSED_VARIABLES,         1,      0,      ''",
        "UNCLOSED_DOLLAR_TAGS,       0,      2,      an earlier mistake hides",
        "HUGE_WORD,                  1,      1,      found `parallelismparallelism",
        "PLACEHOLDERS,               1,      0,      ''",
        "SUPPRESSIONS,               100000, 0,      ''",
        "SINKS_ON_ONE_CONNECTION,    1,      1,      is defined by the sink's connection",
        "LONG_SEARCH_PATH,           20000,  1,      more than 100 names",
        "CREATES_IN_THE_BACKGROUND,  30000,  0,      ''",
        "DROPS_BESIDE_SINKS_INTO_TABLES, 1,  0,      ''",
        "NESTED_BRANCHES,            1,      0,      ''",
        "ALTERS_OF_A_SHARED_CONNECTION, 1,   1,      is defined by the sink's connection",
        "SINKS_IN_OTHER_SCHEMAS,     10000,  10000,  there is a sink `s9999.sink_9999`",
        "SINKS_IN_HIDDEN_SCHEMAS,    10000,  0,      ''",
        "REFUSED_DROPS,              1,      1,      is already the name of a table",
        "CONDITIONAL_SEARCH_PATHS,   1,      0,      ''"
    })
    void isCheckedAndRenderedInASmallHeap(HugeInput input, int checked, int findings, String last) {
        History history = input.name().endsWith("SINKS") || input == HugeInput.SINKS_IN_OTHER_SCHEMAS
                ? History.COMPLETE
                : History.PARTIAL;

        Report report = Linter.builder().history(history).build().check(input.script(input.fullSize()));

        assertThat(report.checked()).isEqualTo(checked);
        assertThat(report.diagnostics().size()).isEqualTo(findings);
        assertThat(report.diagnostics().stream().map(Diagnostic::render).reduce("", (earlier, later) -> later))
                .contains(last)
                .hasSizeLessThan(1000);
    }

    @Test
    void theParserTakesDeepCommentsAsTheTokenizerDoes() {
        String open = "ALTER SINK s OWNER TO u " + "/* ".repeat(170_000);

        assertThat(AlterParser.parse(open + "*/ ".repeat(170_000)).diagnostics())
                .isEmpty();
        assertThat(AlterParser.parse(open + "*/ ".repeat(169_999)).diagnostics())
                .hasSize(1);
    }

    @Test
    void aStatementPastTheLimitIsRefusedAndHidesNoneAfterIt() {
        String sql = HugeInput.PLACEHOLDERS.script(200_000) + "; ALTER SINK s RENAME TO s";

        assertThat(Linter.builder().build().check(sql).diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly(
                        "the statement is larger than 1 MiB, the most that rw-alter parses",
                        "the sink is already called `s`");
    }

    @Test
    void theCatalogAfterABatchKeepsNothingOfTheQuestions() {
        Catalog findsEverySink = new Catalog() {
            @Override
            public Lookup<SinkFacts> sink(QualifiedName name) {
                return Lookup.found(SinkFacts.of("kafka"));
            }
        };
        Catalog after = Validator.builder().build().catalogAfter("CREATE TABLE t (id INT)", findsEverySink);
        String padding = "x".repeat(1000);

        // The names alone take more than the heap.
        assertThat(IntStream.range(0, 150_000)
                        .filter(i -> after.sink(QualifiedName.of(i + padding, padding + i))
                                .value()
                                .isPresent())
                        .count())
                .isEqualTo(150_000);
    }

    @Test
    void aPreviewKeepsNoCleanFileInMemory(@TempDir Path folder) throws IOException {
        Path first = Files.writeString(folder.resolve("first.sql"), "-- " + "x".repeat(1 << 20));
        for (int i = 1; i < 300; i++) {
            Files.copy(first, folder.resolve(i + ".sql"));
        }

        assertThat(Linter.builder().build().preview(folder).files()).isEqualTo(300);
    }
}
