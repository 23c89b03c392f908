package dev.rwalter.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.lint.Linter;
import dev.rwalter.validate.Validator;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InMemoryCatalogTest {
    private final InMemoryCatalog.Builder builder = InMemoryCatalog.builder()
            .relation("first.orders", RelationKind.TABLE)
            .sink("second.orders", "JDBC")
            .sink("orders", "kafka")
            .user("loader")
            .fragment(7, 16);

    private static Optional<String> connector(Catalog catalog, String... name) {
        return catalog.sink(QualifiedName.of(name)).value().flatMap(SinkFacts::connector);
    }

    @Test
    void findsTheFirstSinkOnTheSearchPath() {
        Catalog byDefault = builder.build();
        Catalog withPath = builder.searchPath("first", "second", "public").build();

        assertThat(connector(byDefault, "orders")).contains("kafka");
        assertThat(connector(withPath, "orders")).contains("jdbc");
        assertThat(connector(withPath, "public", "orders")).contains("kafka");
        assertThat(withPath.relation(QualifiedName.of("orders"))).isEqualTo(Lookup.found(RelationKind.TABLE));
        assertThat(withPath.sink(QualifiedName.of("first", "orders")).isMissing())
                .isTrue();
    }

    @Test
    void refusesASearchPathOfMoreThanAHundredNames() {
        String[] path = Collections.nCopies(101, "first").toArray(String[]::new);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.searchPath(path))
                .withMessageContaining("100");
    }

    @Test
    void whatWasNotAddedIsUnknown() {
        Catalog catalog = builder.build();

        assertThat(List.of(
                        catalog.sink(QualifiedName.of("order")),
                        catalog.relation(QualifiedName.of("order")),
                        catalog.schema("third"),
                        catalog.user("lodaer"),
                        catalog.fragment(8)))
                .containsOnly(Lookup.unknown());
    }

    @Test
    void orMissingWithANearMissIfTheCatalogIsComplete() {
        Catalog catalog = builder.complete().build();

        assertThat(catalog.sink(QualifiedName.of("order"))).isEqualTo(Lookup.missing("orders"));
        assertThat(catalog.sink(QualifiedName.of("first", "order"))).isEqualTo(Lookup.missing());
        assertThat(catalog.relation(QualifiedName.of("order"))).isEqualTo(Lookup.missing());
        assertThat(catalog.schema("secnod")).isEqualTo(Lookup.missing("second"));
        assertThat(catalog.user("lodaer")).isEqualTo(Lookup.missing("loader"));
        assertThat(catalog.user("root")).isEqualTo(Lookup.found("root"));
        assertThat(catalog.fragment(8)).isEqualTo(Lookup.missing());
    }

    @Test
    void anotherDatabaseHoldsNothing() {
        Catalog catalog = builder.database("dev").build();

        assertThat(connector(catalog, "dev", "public", "orders")).contains("kafka");
        assertThat(catalog.sink(QualifiedName.of("prod", "public", "orders"))).isEqualTo(Lookup.missing());
    }

    @Test
    void laterChangesToTheBuilderDoNotReachACatalog() {
        Catalog catalog = builder.build();

        builder.sink("orders", "redis").user("late");

        assertThat(connector(catalog, "orders")).contains("kafka");
        assertThat(catalog.user("late")).isEqualTo(Lookup.unknown());
    }

    @Test
    void factsShowNoValue() {
        assertThat(SinkFacts.builder()
                        .properties(Map.of("password", "hunter2"))
                        .build()
                        .toString())
                .contains("password")
                .doesNotContain("hunter2");
    }

    private static InMemoryCatalog.Builder withOwners() {
        SinkFacts ofBo = SinkFacts.builder().connector("kafka").owner("bo").build();
        return InMemoryCatalog.builder()
                .user("bo")
                .user("cy")
                .superuser("boss")
                .schema("sales", "ana")
                .sink("sales.s", ofBo);
    }

    @ParameterizedTest
    @CsvSource({"cy, true", "bo, false", "ana, false", "boss, false", "root, false"})
    void knowsWhoMayAlterASink(String user, boolean isRefused) {
        String sql = "ALTER SINK sales.s SET PARALLELISM = 2";
        List<Rule> expected = isRefused ? List.of(Rule.NOT_OWNER) : List.of();
        Validator session = Validator.builder()
                .catalog(withOwners().sessionUser(user).build())
                .build();
        Validator nobody = Validator.builder().catalog(withOwners().build()).build();

        assertThat(session.validate(sql)).extracting(Diagnostic::rule).isEqualTo(expected);
        assertThat(Linter.builder()
                        .validator(nobody)
                        .runAs(user)
                        .build()
                        .check(sql)
                        .diagnostics())
                .extracting(Diagnostic::rule)
                .isEqualTo(expected);
    }
}
