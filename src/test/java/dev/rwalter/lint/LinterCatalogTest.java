package dev.rwalter.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.validate.Validator;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A validator's own catalog answers for what the scripts leave alone. */
class LinterCatalogTest {
    private final Catalog catalog = InMemoryCatalog.builder()
            .sink(
                    "s",
                    SinkFacts.builder()
                            .connector("kafka")
                            .properties(Map.of("properties.enable.idempotence", "true"))
                            .build())
            .sink("sales.s", "kafka")
            .relation("taken", RelationKind.TABLE)
            .user("loader")
            .fragment(1, 16)
            .complete()
            .build();
    private final Linter linter = Linter.builder()
            .validator(Validator.builder()
                    .catalog(catalog)
                    .disable(Rule.UNDOCUMENTED)
                    .build())
            .build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ALTER SINK s CONNECTOR WITH (user = 1)          | unalterable-property
                    ALTER SINK sales.s CONNECTOR WITH (user = 1)    | unalterable-property
                    ALTER SINK s CONNECTOR WITH (properties.message.send.max.retries = 0) | conflicting-properties
                    ALTER SINK s RENAME TO taken                    | name-conflict
                    ALTER SINK other OWNER TO loader                | unknown-object
                    ALTER SINK s OWNER TO other                     | unknown-object
                    ALTER SINK s SET SCHEMA other                   | unknown-object
                    ALTER FRAGMENT 2 SET PARALLELISM = 1            | unknown-object
                    DROP SINK s; ALTER SINK s OWNER TO loader       | unknown-object
                    DROP SCHEMA sales CASCADE; ALTER SINK sales.s OWNER TO loader | unknown-object
                    """)
    void itsAnswersCount(String sql, String rule) {
        assertThat(linter.check(sql).diagnostics()).extracting(Diagnostic::rule).containsExactly(Rule.named(rule));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER SINK s RENAME TO other; ALTER SINK other OWNER TO loader",
                "DROP TABLE taken; ALTER SINK s RENAME TO taken",
                "DROP TABLE {{ t }} CASCADE; ALTER SINK s RENAME TO taken",
                "CREATE USER other; ALTER SINK s OWNER TO other",
                "{% if a %} CREATE SCHEMA other; {% endif %} ALTER SINK s SET SCHEMA other",
                "CREATE SINK {{ name }} FROM t; ALTER SINK other OWNER TO loader",
                "ALTER SCHEMA sales RENAME TO other; ALTER SINK other.s OWNER TO loader",
                "DROP SINK {{ schema }}.s; ALTER SINK s CONNECTOR WITH (user = 1)",
                "ALTER TABLE taken RENAME TO other; ALTER SINK s RENAME TO taken",
                "ALTER TABLE taken SET SCHEMA sales; ALTER SINK s RENAME TO taken",
                "ALTER SINK s CONNECTOR WITH (properties.enable.idempotence = false); ALTER SINK s CONNECTOR WITH (properties.message.send.max.retries = 0)",
                "SET search_path = {{ other }}; ALTER SINK s CONNECTOR WITH (user = 1)",
                "ALTER FRAGMENT {{ id }} SET PARALLELISM = 17"
            })
    void untilAScriptMayHaveChangedThem(String sql) {
        Report report = linter.check(sql);

        assertThat(report.diagnostics()).isEmpty();
        assertThat(report.checked()).isPositive();
    }
}
