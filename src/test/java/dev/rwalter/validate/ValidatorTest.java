package dev.rwalter.validate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.testing.Case;
import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules themselves are in the tables of cases. This is what only a caller of the library can do. */
class ValidatorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ALTER SINK s SET PARALLELISM 4                                      | REFUSED
            ALTER SINC s SET PARALLELISM = 4                                    | REFUSED
            ALTER SINK s SET PARALLELISM = 1.5                                  | REFUSED
            ALTER SINK s CONNECTOR WITH ('properties.batch.size' = 1)           | REFUSED
            ALTER SINK s CONNECTOR WITH (properties.batch.size = 0)             | STOPS_SINK
            ALTER SINK s CONNECTOR WITH (doris.stream_load.http.timeout.ms = 'a') | STOPS_CLUSTER
            ALTER SINK s CONNECTOR WITH (commit_checkpoint_interval = 0)        |
            ALTER SINK __iceberg_sink_t CONNECTOR WITH (commit_checkpoint_interval = 1) | STOPS_CLUSTER
            ALTER SINK s SET PARALLELISM = 4294967300                           |
            ALTER SINK s SWAP WITH s                                             |
            ALTER TABLE t RENAME TO u                                           |
            ALTER SINK s RENAME TO t; SELECT 1                                  |
            """)
    void anOutcomeIsGivenOnlyWhereItIsCertain(String sql, Outcome outcome) {
        assertThat(Validator.builder().disable(Rule.UNDOCUMENTED).build().validate(sql))
                .extracting(Diagnostic::outcome)
                .containsExactly(Optional.ofNullable(outcome));
    }

    private static final String ALTER_USER = "ALTER SINK s CONNECTOR WITH (user = 'u')";

    private final Validator validator =
            Validator.builder().disable(Rule.UNDOCUMENTED).build();

    private static Catalog with(String connector) {
        return InMemoryCatalog.builder().sink("s", connector).build();
    }

    @Test
    void aCallsCatalogTakesThePlaceOfTheValidators() {
        Validator kafka = Validator.builder()
                .disable(Rule.UNDOCUMENTED)
                .catalog(with("kafka"))
                .build();

        assertThat(kafka.validate(ALTER_USER)).extracting(Diagnostic::rule).containsExactly(Rule.UNALTERABLE_PROPERTY);
        assertThat(kafka.validate(ALTER_USER, with("jdbc"))).isEmpty();
    }

    @Test
    void aTreeIsJudgedAsItsSql() {
        Statement statement = new AlterSink("s", new ConnectorWith(Option.of("topic", "t")));

        assertThat(validator.validate(statement)).isNotEmpty().isEqualTo(validator.validate(statement.toSql()));
        assertThat(validator.validate(statement, with("kafka")))
                .extracting(Diagnostic::message)
                .containsExactly("a kafka sink cannot alter `topic`");
    }

    @Test
    void withoutATreeTheParsersDiagnosticsAreAllThereIs() {
        ParseResult broken = AlterParser.parse("ALTER SINK a.b.c.d");

        assertThat(validator.validate(broken)).hasSize(1).isEqualTo(broken.diagnostics());
        assertThat(validator.minimumRelease(broken)).isEmpty();
    }

    @Test
    void anEmptyNameIsNoNearMiss() {
        Catalog catalog = new Catalog() {
            @Override
            public Lookup<SinkFacts> sink(QualifiedName name) {
                return Lookup.missing("");
            }
        };

        assertThat(validator.validate(ALTER_USER, catalog).get(0).help().orElseThrow())
                .startsWith("check that it is created");
    }

    @Test
    void onlyACatalogKnowsFragments() {
        Catalog catalog = InMemoryCatalog.builder()
                .fragment(1, 256)
                .fragment(2, 16)
                .complete()
                .build();

        assertThat(validator.validate("ALTER FRAGMENT 1, 2 SET PARALLELISM = 16", catalog))
                .isEmpty();
        assertThat(validator.validate("ALTER FRAGMENT 1, 2 SET PARALLELISM = 17", catalog))
                .extracting(Diagnostic::message)
                .containsExactly("the server silently caps this parallelism at fragment 2's max_parallelism of 16");
        assertThat(validator.validate("ALTER FRAGMENT 1, 3 SET PARALLELISM = 1", catalog))
                .extracting(Diagnostic::message)
                .containsExactly("there is no fragment `3`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    SET PARALLELISM = 4                            | 2.0.0
                    SET PARALLELISM = '4'                          | 3.0.0
                    SET BACKFILL_RATE_LIMIT = 4                    | 2.8.0
                    SET BACKFILL_PARALLELISM = 4                   | 3.0.0
                    SET RESOURCE_GROUP = g                         | 3.0.2
                    SET CONFIG                                     | 2.8.0
                    CONNECTOR WITH (commit_checkpoint_interval = 1) | 2.4.0
                    CONNECTOR WITH (user = 'u')                    | 2.7.3
                    """)
    void knowsTheOldestReleaseThatHasAStatement(String clause, String release) {
        assertThat(validator.minimumRelease("ALTER SINK s " + clause)).contains(Release.parse(release));
    }

    @Test
    void theRulesThatLeaveNoTreeCannotBeChanged() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Validator.builder().disable(Rule.SYNTAX_ERROR))
                .withMessageStartingWith("`syntax-error` is always an error");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Validator.builder().severity(Rule.INVALID_VALUE, Severity.INFO));
    }

    @Test
    void laterChangesToTheBuilderDoNotReachAValidator() {
        Validator.Builder builder = Validator.builder().alterable("kafka", "first");
        Validator built = builder.build();

        builder.alterable("kafka", "topic").disable(Rule.UNALTERABLE_PROPERTY);

        assertThat(built.validate("ALTER SINK s CONNECTOR WITH (topic = 't')")).hasSize(1);
    }

    @Test
    void manyThreadsGetTheResultsOfOne() throws Exception {
        // A class loader of its own, so that the threads race to fill the caches of ANTLR and of the tables.
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        List<String> statements = Case.all().stream()
                .flatMap(example -> example.scripts().stream())
                .flatMap(String::lines)
                .toList();
        List<String> connectors = List.of("kafka", "jdbc", "iceberg", "table", "redis", "pulsar", "doris", "s3");
        ExecutorService threads = Executors.newFixedThreadPool(connectors.size());
        try (URLClassLoader cold =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Method render = cold.loadClass(Connections.class.getName()).getMethod("render", List.class, String.class);
            CyclicBarrier start = new CyclicBarrier(connectors.size());
            List<Future<Object>> together = threads.invokeAll(connectors.stream()
                    .<Callable<Object>>map(connector -> () -> {
                        start.await();
                        return render.invoke(null, statements, connector);
                    })
                    .toList());
            for (int i = 0; i < connectors.size(); i++) {
                assertThat(together.get(i).get()).isEqualTo(Connections.render(statements, connectors.get(i)));
            }
        } finally {
            threads.shutdown();
        }
    }

    /** Connections that share one validator. */
    public static final class Connections {
        private static final Validator SHARED = Validator.builder().build();

        private Connections() {}

        public static List<String> render(List<String> statements, String connector) {
            Catalog catalog = with(connector);
            return statements.stream()
                    .flatMap(sql -> SHARED.validate(sql, catalog).stream())
                    .map(Diagnostic::render)
                    .toList();
        }
    }
}
