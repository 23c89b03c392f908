package dev.rwalter.validate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.diagnostic.Diagnostic;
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
            .build();

    private static FragmentFacts fragment(String flag) {
        return FragmentFacts.withMaxParallelism(256).withFlags(Set.of(flag));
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
}
