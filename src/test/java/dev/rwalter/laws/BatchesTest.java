package dev.rwalter.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.validate.Validator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A batch that is validated against {@code catalogAfter} of another is judged as if it followed that one in the same text. */
class BatchesTest {
    private static final int SEEDS = Integer.getInteger("laws.seeds", 300);

    private final Validator validator = Validator.builder().build();

    @Test
    void theCatalogAfterABatchGivesTheErrorsOfTheWholeText() {
        int errors = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomScript random = new RandomScript(seed);
            Catalog start = random.pick(List.of(
                    Catalog.unknown(), InMemoryCatalog.builder().complete().build()));
            String first = String.join(" ", RandomScript.SET_UP) + String.join(" ", random.statements(10));
            String second = "\n" + String.join("\n", random.statements(10));

            List<String> expected = errorsAfterFirstLine(validator.validateAll(first + second, start));
            assertThat(errorsAfterFirstLine(validator.validateAll(second, validator.catalogAfter(first, start))))
                    .as("seed %d: %s%s", seed, first, second)
                    .isEqualTo(expected);
            errors += expected.size();
        }
        assertThat(errors).isGreaterThan(SEEDS / 2);
    }

    private static List<String> errorsAfterFirstLine(List<Diagnostic> found) {
        return found.stream()
                .filter(each -> each.isError() && each.location().line() > 1)
                .map(each -> each.location().line() + ":" + each.rule())
                .toList();
    }
}
