package dev.rwalter.validate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.engine.Release;
import dev.rwalter.jdbc.RecordedServer;
import dev.rwalter.testing.Case;
import dev.rwalter.testing.Invariants;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALTER SINK g RENAME TO of_g; DROP SINK of_own; ALTER SINK of_  | of_bus of_fed of_g of_view
            SET search_path = sales; ALTER SINK d                          | d
            SET search_path = sales, public; CREATE SINK c FROM t; ALTER SINK pub | public.c
            ALTER SINK g RENAME TO c; ALTER SINK g                         | g
            DROP SINK slow; ALTER FRAGMENT 2                               | 2 20
            ALTER FRAGMENT 20, 2                                           | 2 21
            CREATE USER bob; ALTER SINK g OWNER TO b                       | bo bob
            """)
    void seesTheEarlierStatementsAndTheFragments(String sql, String offered) {
        assertThat(Validator.builder().build().complete(sql, sql.length(), RecordedServer.catalogOf("busy")))
                .extracting(Completion::text)
                .containsExactly(offered.split(" "));
    }

    @Test
    void aFragmentComesWithItsJobAsThatIsNowCalled() {
        String sql = "ALTER SINK sales.h RENAME TO i; ALTER FRAGMENT 20";

        assertThat(Validator.builder().build().complete(sql, sql.length(), RecordedServer.catalogOf("busy")))
                .extracting(Completion::detail)
                .containsExactly("sales.i");
    }

    @Test
    void whatACatalogThrowsReachesTheCaller() {
        Catalog broken = new Catalog() {
            @Override
            public List<QualifiedName> names(ObjectKind kind) {
                throw new IllegalStateException("offline");
            }
        };

        assertThatThrownBy(() -> Validator.builder().build().complete("ALTER SINK ", 11, broken))
                .hasMessage("offline");
    }

    private final Catalog catalog = InMemoryCatalog.builder()
            .sink("orders", "jdbc")
            .sink("Big One", "kafka")
            .sink(
                    "events",
                    SinkFacts.builder()
                            .connector("pulsar")
                            .unknownKeys(Set.of("routing_mode"))
                            .build())
            .sink("sales.orders", "iceberg")
            .secret("pw")
            .build();

    /** {@code ^} is the cursor. */
    private List<Completion> complete(String target, String text) {
        return Validator.builder()
                .target(Release.parse(target))
                .build()
                .complete(text.replace("^", ""), text.indexOf('^'), catalog);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', emptyValue = "", textBlock = """
            3.1 | ^                                           | ALTER
            3.1 | SELECT ';'; alter ^                         | FRAGMENT SINK
            2.3 | ALTER ^                                     | SINK
            3.1 | ALTER SINK ^                                | "Big One" events orders sales.orders
            3.1 | ALTER SINK OR^                              | orders
            3.1 | ALTER SINK public.o^                        | public.orders
            3.1 | ALTER SINK set SWAP WITH "B^                | "Big One"
            3.1 | ALTER SINK a.b ^                            | CONNECTOR OWNER RENAME RESET SET SWAP
            2.0 | ALTER SINK a ^                              | OWNER RENAME SET
            2.3 | ALTER SINK a SET ^                          | PARALLELISM SCHEMA SINK_RATE_LIMIT
            3.1 | ALTER SINK a /* c */ set s^                 | SCHEMA SINK_RATE_LIMIT
            3.0 | ALTER FRAGMENT 1, 2 SET ^                   | PARALLELISM RATE_LIMIT
            3.1 | ALTER SINK a SET PARALLELISM =^             | ADAPTIVE DEFAULT
            3.1 | ALTER SINK a SET PARALLELISM = 4 ^          | DEFERRED
            3.1 | ALTER SINK a SET SINK_RATE_LIMIT TO ^       | DEFAULT
            3.1 | ALTER SINK a SET SCHEMA ^                   | public sales
            2.5 | ALTER SINK a OWNER TO ^                     | postgres root
            3.1 | ALTER SINK a RENAME TO ^                    | ``
            3.1 | ALTER SINK orders CONNECTOR WITH (^         | jdbc.url password user
            3.1 | ALTER SINK orders CONNECTOR WITH (user = 'u', ^) | jdbc.url password
            3.1 | ALTER SINK a CONNECTOR WITH (jdbc.url = 'u', p^  | password
            3.1 | ALTER SINK events CONNECTOR WITH (^              | routing_mode
            3.1 | ALTER SINK a CONNECTOR WITH (properties.batch.^  | properties.batch.num.messages properties.batch.size
            3.1 | ALTER SINK a CONNECTOR WITH (properties.enable.idempotence = ^    | false true
            3.1 | ALTER SINK a CONNECTOR WITH (properties.security.protocol = 'sa^  | 'sasl_plaintext' 'sasl_ssl'
            3.1 | ALTER SINK a CONNECTOR WITH (password = SECRET ^                  | ``
            3.1 | ALTER SINK a RESET CONFIG (streaming.developer.chunk_s^           | streaming.developer.chunk_size
            3.1 | ALTER SINK a CONNECTOR WITH (sasl^          | properties.sasl.mechanism properties.sasl.password properties.sasl.username
            3.1 | ALTER SINK a CONNECTOR WITH (SASL.u^        | properties.sasl.username
            3.1 | ALTER SINK a CONNECTOR WITH (asl^           | ``
            3.1 | ALTER SINK a SET CONFIG (chunk_s^           | streaming.developer.chunk_size
            3.1 | ALTER SINK a -- s^                          | ``
            3.1 | ALTER SINK a /* ^ */                        | ``
            3.1 | ALTER SINK a /* ^                           | ``
            3.1 | ALTER SINK a CONNECTOR WITH (properties.enable.idempotence = 't^  | 'true'
            3.1 | ALTER SINK "b^                              | "Big One"
            3.1 | ALTER SINK a oops ^                         | ``
            3.1 | SELECT ^                                    | ``
            """)
    void offersWhatFits(String target, String text, String offered) {
        assertThat(complete(target, text).stream().map(Completion::text).collect(joining(" ")))
                .isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ALTER SINK a SET paral^lel = 4                                  | ALTER SINK a SET PARALLELISM = 4
            ALTER SINK "Big^ O" OWNER TO u                                  | ALTER SINK "Big One" OWNER TO u
            ALTER SINK a CONNECTOR WITH (jdbc.^ = 'x')                      | ALTER SINK a CONNECTOR WITH (jdbc.url = 'x')
            ALTER SINK a CONNECTOR WITH (properties.sasl.mechanism = 'P^')  | ALTER SINK a CONNECTOR WITH (properties.sasl.mechanism = 'PLAIN')
            """)
    void replacesAllOfTheWordAtTheCursor(String text, String result) {
        Completion only = complete("3.1", text).get(0);

        assertThat(new Fix(List.of(new Fix.Edit(only.span(), only.text()))).applyTo(text.replace("^", "")))
                .isEqualTo(result);
    }

    @Test
    void aKeyTellsItsValues() {
        assertThat(complete("3.1", "ALTER SINK a CONNECTOR WITH (properties.request.req^"))
                .containsExactly(new Completion(
                        "properties.request.required.acks",
                        new Span(29, 51),
                        Completion.Kind.KEY,
                        "a whole number from -1 to 1"));
    }

    @Test
    void usesTheValidatorsCatalogIfGivenNone() {
        assertThat(Validator.builder().catalog(catalog).build().complete("ALTER SINK ev", 13))
                .containsExactly(new Completion("events", new Span(11, 13), Completion.Kind.NAME, "sink"));
    }

    @Test
    void takesEveryCursorInEveryCase() {
        Case.all().stream()
                .flatMap(each -> each.scripts().stream())
                .flatMap(String::lines)
                .distinct()
                .forEach(Invariants::ofCompletion);
    }
}
