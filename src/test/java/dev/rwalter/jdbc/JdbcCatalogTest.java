package dev.rwalter.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.testing.Verdict;
import dev.rwalter.validate.Validator;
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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs on recorded answers, or on the server of {@code -Dcluster.url}. A PostgreSQL is given the recorded rows, in a
 * transaction that is rolled back. A RisingWave is only read, by the tests that hold for any cluster.
 */
class JdbcCatalogTest {
    private static final Path RECORDED = Path.of("src/test/resources/recorded");
    private static final String URL = System.getProperty("cluster.url");

    private Connection connection;
    private boolean hasRecordedRows = true;

    @TempDir
    Path folder;

    @BeforeEach
    void connect() throws Exception {
        connection = URL == null ? new RecordedServer().connection() : DriverManager.getConnection(URL);
        hasRecordedRows = URL == null || !rows("SELECT version()").toString().contains("RisingWave");
        if (URL != null && hasRecordedRows) {
            connection.setAutoCommit(false);
            try (Statement statement = connection.createStatement()) {
                statement.execute(Files.readString(RECORDED.resolve("catalog.sql")));
            }
        }
    }

    @AfterEach
    void close() throws SQLException {
        if (URL != null) {
            connection.close();
        }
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

    private JdbcCatalog loadRecorded() throws SQLException {
        assumeTrue(hasRecordedRows);
        return JdbcCatalog.load(connection);
    }

    @Test
    void agreesWithWhatThatClusterDid() throws Exception {
        JdbcCatalog live = loadRecorded();
        String script = Files.readString(RECORDED.resolve("cluster-verdicts.sql"));

        assertThat(live.release()).hasToString("3.0.3");
        Verdict.assertAgreement(
                script, Validator.builder().target(live.release()).build().validateAll(script, live));
    }

    @Test
    void hasTheFactsOfEachSinkAndNoPassword() throws SQLException {
        JdbcCatalog live = loadRecorded();
        SinkFacts orders = live.sink(QualifiedName.of("orders_out")).value().orElseThrow();
        SinkFacts viaBus = live.sink(QualifiedName.of("via_bus")).value().orElseThrow();

        assertThat(orders.properties()).isEqualTo(Map.of("properties.enable.idempotence", "true"));
        assertThat(orders.unknownKeys()).contains("properties.sasl.password", "topic");
        assertThat(orders.hasAllKeys()).isTrue();
        assertThat(viaBus.connectionKeys()).containsOnly("properties.bootstrap.server", "properties.security.protocol");
        assertThat(live.upstreams(QualifiedName.of("via_bus"))).contains(List.of(QualifiedName.of("public", "t")));
        assertThat(live.upstreams(QualifiedName.of("merged"))).contains(List.of());
        assertThat(live.secret(QualifiedName.of("absent")).isMissing()).isTrue();
    }

    @Test
    void itsSnapshotIsTheStoredOneOfFormat1() throws SQLException {
        assertThat(RECORDED.resolve("snapshot-1.sql"))
                .content(UTF_8)
                .isEqualTo(loadRecorded().snapshot());
    }

    @Test
    void itsSnapshotGivesEverySinkTheSameFacts() throws Exception {
        SnapshotTest.assertRoundTrip(JdbcCatalog.load(connection), folder);
    }

    @Test
    void theRecordedAnswersAreThoseOfARealServer() throws Exception {
        assumeTrue(URL != null && hasRecordedRows);
        RecordedServer recorded = new RecordedServer();
        JdbcCatalog.load(recorded.connection());
        Map<String, List<List<String>>> real = new TreeMap<>();
        for (String sql : recorded.queries) {
            real.put(RecordedServer.subject(sql), rows(sql));
        }
        Files.writeString(
                Path.of("target/answers.json"),
                new ObjectMapper().writeValueAsString(real).replace("],", "],\n") + "\n");

        real.remove("session");
        assertThat(recorded.answers)
                .as("If a query changed, copy target/answers.json to %s", RecordedServer.ANSWERS)
                .containsAllEntriesOf(real);
    }
}
