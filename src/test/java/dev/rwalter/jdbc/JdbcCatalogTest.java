package dev.rwalter.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import dev.rwalter.testing.Verdict;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs on recorded answers, or on the server of {@code -Dcluster.url}. A PostgreSQL is given the recorded rows, in a
 * transaction that is rolled back. A RisingWave is only read, by the test that holds for any cluster.
 */
class JdbcCatalogTest {
    private static final String URL = System.getProperty("cluster.url");

    private Connection connection;
    private boolean hasRecordedRows = true;

    @TempDir
    Path folder;

    private void connect(String cluster) throws Exception {
        connection = URL == null ? new RecordedServer(cluster).connection() : DriverManager.getConnection(URL);
        hasRecordedRows = URL == null || !rows("SELECT version()").toString().contains("RisingWave");
        if (URL != null && hasRecordedRows) {
            connection.setAutoCommit(false);
            try (Statement statement = connection.createStatement()) {
                statement.execute(read(cluster, "catalog.sql"));
            }
        }
    }

    @AfterEach
    void close() throws SQLException {
        if (URL != null) {
            connection.close();
        }
    }

    private static String read(String cluster, String file) throws IOException {
        return Files.readString(RecordedServer.CLUSTERS.resolve(cluster).resolve(file));
    }

    private List<List<String>> rows(String sql) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        new Queries(connection).read(sql, row -> {
            List<String> cells = new ArrayList<>();
            for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                cells.add(row.getString(i));
            }
            rows.add(cells);
        });
        return rows;
    }

    private JdbcCatalog loadRecorded(String cluster) throws Exception {
        connect(cluster);
        assumeTrue(hasRecordedRows);
        return JdbcCatalog.load(connection);
    }

    @ParameterizedTest
    @CsvSource({"quiet, root", "busy, root", "owners, bo"})
    void agreesWithWhatThatClusterDid(String cluster, String user) throws Exception {
        JdbcCatalog live = loadRecorded(cluster);
        String script = read(cluster, "verdicts.sql");

        assertThat(live.release()).hasToString("3.0.3");
        Verdict.assertAgreement(
                script,
                Validator.builder()
                        .target(live.release())
                        .build()
                        .validateAll(script, live.forSession(user, Map.of())));
    }

    /** A snapshot knows less, so it must only pass what the server took. */
    @ParameterizedTest
    @CsvSource({"busy, root", "owners, bo"})
    void itsSnapshotGivesNoFalseError(String cluster, String user) throws Exception {
        JdbcCatalog live = loadRecorded(cluster);
        String script = read(cluster, "verdicts.sql").replaceAll(".*; -- (refused|unready)", "");

        Report report = Linter.builder()
                .validator(Validator.builder().target(live.release()).build())
                .history(History.COMPLETE)
                .runAs(user)
                .context(Files.writeString(folder.resolve("cluster.sql"), live.snapshot()))
                .build()
                .check(script);

        Verdict.assertAgreement(script, report.diagnostics());
        assertThat(report.checked()).isGreaterThan(10);
        assertThat(report.unverified()).isZero();
    }

    @Test
    void hasTheFactsOfEachSinkAndNoPassword() throws Exception {
        JdbcCatalog live = loadRecorded("quiet");
        SinkFacts orders = live.sink(QualifiedName.of("orders_out")).value().orElseThrow();
        SinkFacts viaBus = live.sink(QualifiedName.of("via_bus")).value().orElseThrow();

        assertThat(orders.properties()).isEqualTo(Map.of("properties.enable.idempotence", "true"));
        assertThat(orders.unknownKeys()).contains("properties.sasl.password", "topic");
        assertThat(orders.hasAllKeys()).isTrue();
        assertThat(viaBus.connectionKeys()).containsOnly("properties.bootstrap.server", "properties.security.protocol");
        assertThat(live.connectionsOf(QualifiedName.of("via_bus")))
                .contains(List.of(QualifiedName.of("public", "bus")));
        assertThat(live.upstreams(QualifiedName.of("via_bus"))).contains(List.of(QualifiedName.of("public", "t")));
        assertThat(live.upstreams(QualifiedName.of("merged"))).contains(List.of());
        assertThat(live.secret(QualifiedName.of("absent")).isMissing()).isTrue();
    }

    @Test
    void knowsWhatIsStillBeingCreated() throws Exception {
        JdbcCatalog live = loadRecorded("busy");

        assertThat(live.sink(QualifiedName.of("slow")).value().flatMap(SinkFacts::ready))
                .contains(false);
        assertThat(live.upstreams(QualifiedName.of("slow"))).isEmpty();
        assertThat(live.fragment(21).value().flatMap(FragmentFacts::job)).contains(QualifiedName.of("public", "slow"));
        assertThat(live.snapshot()).contains("CREATE SINK \"public\".\"slow\" FROM unknown()");
    }

    @Test
    void itsSnapshotIsTheStoredOne() throws Exception {
        String snapshot = loadRecorded("quiet").snapshot();
        Files.writeString(Path.of("target/snapshot.sql"), snapshot);

        assertThat(read("quiet", "snapshot.sql"))
                .as("If the change is meant, copy target/snapshot.sql over it")
                .isEqualTo(snapshot);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiet", "busy", "owners"})
    void itsSnapshotGivesEverySinkTheSameFacts(String cluster) throws Exception {
        connect(cluster);

        SnapshotTest.assertRoundTrip(JdbcCatalog.load(connection), folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiet", "busy", "owners"})
    void theRecordedAnswersAreThoseOfARealServer(String cluster) throws Exception {
        connect(cluster);
        assumeTrue(URL != null && hasRecordedRows);
        RecordedServer empty = new RecordedServer(Map.of());
        empty.load();
        Map<String, List<List<String>>> real = new TreeMap<>();
        for (String sql : empty.queries) {
            real.put(RecordedServer.subject(sql), rows(sql));
        }
        real.remove("session");
        String json = new ObjectMapper().writeValueAsString(real).replace("],", "],\n") + "\n";
        Path copy = Files.writeString(Path.of("target", cluster + "-answers.json"), json);

        assertThat(read(cluster, "answers.json"))
                .as("If a query changed, copy %s over it", copy)
                .isEqualTo(json);
    }
}
