package dev.rwalter.validate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogAfterTest {
    private final Validator validator =
            Validator.builder().disable(Rule.UNDOCUMENTED).build();
    private final Catalog base = InMemoryCatalog.builder()
            .relation("t", RelationKind.TABLE)
            .sink("a", "kafka")
            .sink("sales.b", "jdbc")
            .fragment(7, FragmentFacts.withMaxParallelism(4).withJob(QualifiedName.of("public", "a")))
            .complete()
            .build();

    private static Optional<String> connector(Catalog catalog, String sink) {
        return catalog.sink(QualifiedName.parse(sink)).value().flatMap(SinkFacts::connector);
    }

    @Test
    void skipsWhatIsRefusedAndAppliesTheRest() {
        Catalog after = validator.catalogAfter(
                "ALTER SINK a RENAME TO t; ALTER SINK a RENAME; ALTER SINK a RENAME TO c; SET search_path = sales",
                base);

        assertThat(after.names(ObjectKind.SINK))
                .containsExactly(QualifiedName.of("public", "c"), QualifiedName.of("sales", "b"));
        assertThat(connector(after, "b")).contains("jdbc");
        assertThat(after.sink(QualifiedName.of("c")).isMissing()).isTrue();
        assertThat(after.setting("search_path")).contains("sales");
        assertThat(after.fragment(7).value().flatMap(FragmentFacts::job)).contains(QualifiedName.of("public", "c"));
        assertThat(connector(base, "a")).contains("kafka");
    }

    @Test
    void keepsASettingThatNoRuleReads() {
        assertThat(validator.catalogAfter("SET timezone = 'UTC'", base).setting("timezone"))
                .contains("UTC");
    }

    @Test
    void withoutChangesAnswersAsItsBase() {
        Catalog after = validator.catalogAfter("SELECT 1", base);

        assertThat(Stream.of(ObjectKind.values()))
                .allSatisfy(
                        kind -> assertThat(after.names(kind)).containsExactlyInAnyOrderElementsOf(base.names(kind)));
        assertThat(after.coverage()).isEqualTo(Coverage.ALL);
        assertThat(after.fragmentIds()).containsExactly(7L);
    }

    @Test
    void aLaterBatchLeavesThePreviewAsItWas() {
        Catalog first = validator.catalogAfter("ALTER SINK a RENAME TO c", base);

        Catalog second = validator.catalogAfter("DROP SINK c", first);

        assertThat(connector(first, "c")).contains("kafka");
        assertThat(second.sink(QualifiedName.of("c")).isMissing()).isTrue();
        assertThat(second.fragment(7).isMissing()).isTrue();
    }

    @Test
    void aQuestionDoesNotGoThroughTheEarlierStatementsAgain() {
        AtomicInteger questions = new AtomicInteger();
        Catalog counting = new Catalog() {
            @Override
            public Lookup<SinkFacts> sink(QualifiedName name) {
                questions.incrementAndGet();
                return Lookup.unknown();
            }
        };
        String creates = IntStream.range(0, 1000)
                .mapToObj(i -> "CREATE SINK s" + i + " FROM t WITH (connector = 'kafka');")
                .collect(joining());
        Catalog after = validator.catalogAfter(creates, counting);
        questions.set(0);

        assertThat(validator.validateAll("ALTER SINK s7 CONNECTOR WITH (user = 'u')", after))
                .hasSize(1);
        assertThat(questions).hasValueLessThan(10);
    }

    @Test
    void aQuestionContinuesTheSessionAndKnowsWhatBecameOfAName() {
        Catalog after = validator.catalogAfter("ALTER SINK a RENAME TO c; BEGIN READ ONLY", base);

        assertThat(validator.validateAll("ALTER SINK c OWNER TO root", after))
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.ALTER_IN_TRANSACTION);
        assertThat(validator
                        .validateAll("COMMIT; ALTER SINK a OWNER TO root", after)
                        .get(0)
                        .help())
                .contains("it was renamed to `c`");
    }

    @Test
    void runsNoCustomRule() {
        Validator strict = Validator.builder()
                .rule(Rule.custom("never", Severity.ERROR), context -> {
                    throw new IllegalStateException();
                })
                .build();

        assertThat(connector(strict.catalogAfter("ALTER SINK a RENAME TO c", base), "c"))
                .contains("kafka");
    }

    @Test
    void aLongChainOfBatchesIsOneCatalog() {
        Catalog catalog = validator.catalogAfter("ALTER SINK a RENAME TO s0", base);
        for (int i = 0; i < 500; i++) {
            catalog = validator.catalogAfter("ALTER SINK s" + i + " RENAME TO s" + (i + 1), catalog);
        }

        assertThat(connector(catalog, "s500")).contains("kafka");
    }

    @Test
    void manyThreadsCanShareIt() {
        Catalog after = validator.catalogAfter("ALTER SINK a RENAME TO c; DROP SCHEMA sales CASCADE", base);

        assertThat(IntStream.range(0, 5000).parallel()).allSatisfy(i -> {
            assertThat(after.sink(QualifiedName.of("schema" + i, "c")).isMissing())
                    .isTrue();
            assertThat(after.names(ObjectKind.SINK)).containsExactly(QualifiedName.of("public", "c"));
            assertThat(validator.validate("ALTER SINK c CONNECTOR WITH (user = 'u')", after))
                    .hasSize(1);
        });
    }
}
