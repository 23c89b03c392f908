package dev.rwalter.validate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.Release;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FragmentRulesTest {
    private final Catalog catalog = InMemoryCatalog.builder()
            .fragment(1, fragment("MVIEW").scaledWith(List.of()).withJobFragments(List.of(1L, 2L)))
            .fragment(2, fragment("STREAM_SCAN").scaledWith(List.of(1L)))
            .fragment(3, fragment("SINK").withDecoupling(false))
            .fragment(4, 256)
            .fragment(5, fragment("SOURCE", "DML").withJobFragments(List.of(5L, 6L)))
            .fragment(6, fragment("SOURCE"))
            .fragment(
                    7, fragment("STREAM_SCAN", "SNAPSHOT_BACKFILL_STREAM_SCAN").withJobReady(false))
            .fragment(8, fragment("SINK").withJobReady(false).withJobFragments(List.of(7L, 8L)))
            .fragment(
                    9, fragment("STREAM_SCAN", "SNAPSHOT_BACKFILL_STREAM_SCAN").withJobReady(true))
            .fragment(10, fragment("STREAM_SCAN").withJobReady(false))
            .build();

    private static FragmentFacts fragment(String... flags) {
        return FragmentFacts.withMaxParallelism(256).withFlags(Set.of(flags));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.0.3 | 2 SET RATE_LIMIT = 5          | ''
            3.0.3 | 3 SET RATE_LIMIT = 5          | ''
            3.0.3 | 4 SET RATE_LIMIT = 5          | ''
            3.0.3 | 1 SET RATE_LIMIT = 5          | `SINK` or `DML`; the server will say "fragment not found"
            3.0.3 | 1 SET RATE_LIMIT = 5          | in the same job, use fragment 2
            3.1.0 | 3 SET RATE_LIMIT = 5          | needs one flagged `STREAM_SCAN` or `SOURCE_SCAN`
            3.1.0 | 2 SET DML_RATE_LIMIT = 5      | needs one flagged `DML`
            3.1.0 | 3 SET SINK_RATE_LIMIT = 5     | a sink without decoupling
            3.1.0 | 5 SET SOURCE_RATE_LIMIT = 5   | reads no source
            3.1.0 | 5 SET SOURCE_RATE_LIMIT = 5   | in the same job, use fragment 6
            3.1.0 | 5 SET DML_RATE_LIMIT = 5      | ''
            3.1.0 | 6 SET SOURCE_RATE_LIMIT = 5   | ''
            3.0.3 | 2 SET PARALLELISM = 2         | can only be scaled together with fragment 1
            3.0.3 | 2, 1 SET PARALLELISM = 2      | ''
            3.0.3 | 1, 4 SET PARALLELISM = 2      | ''
            """)
    void aFragmentTakesWhatItsFactsAllow(String target, String change, String error) {
        List<String> errors =
                Validator.builder()
                        .target(Release.parse(target))
                        .build()
                        .validate("ALTER FRAGMENT " + change, catalog)
                        .stream()
                        .filter(Diagnostic::isError)
                        .map(Diagnostic::render)
                        .toList();

        assertThat(errors).hasSize(error.isEmpty() ? 0 : 1).allMatch(each -> each.contains(error));
    }

    @ParameterizedTest
    @CsvSource({"7, true", "8, true", "9, false", "10, false"})
    void aSnapshotBackfillCannotBeRescaledWhileItRuns(int id, boolean warns) {
        List<Diagnostic> found =
                Validator.builder().build().validate("ALTER FRAGMENT " + id + " SET PARALLELISM = 2", catalog);

        assertThat(found).extracting(Diagnostic::rule).isEqualTo(warns ? List.of(Rule.SINK_NOT_READY) : List.of());
    }
}
