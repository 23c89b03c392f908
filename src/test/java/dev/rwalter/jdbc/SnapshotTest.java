package dev.rwalter.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import dev.rwalter.testing.AllFacts;
import dev.rwalter.testing.Verdict;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

public class SnapshotTest {
    @TempDir
    Path folder;

    /** Asks a custom rule what a script knows of each sink, with the snapshot as its context. */
    static void assertRoundTrip(JdbcCatalog live, Path folder) throws IOException {
        Path snapshot = Files.writeString(folder.resolve("cluster.sql"), live.snapshot());
        List<List<Object>> restored = new ArrayList<>();
        Validator asks = Validator.builder()
                .target(live.release())
                .rule(Rule.custom("ask", Severity.INFO), context -> restored.addAll(describe(live, context.catalog())))
                .build();

        Report report = Linter.builder()
                .validator(asks)
                .history(History.COMPLETE)
                .context(snapshot)
                .build()
                .check("ALTER FRAGMENT 1 SET PARALLELISM = 1");

        assertThat(report.failures()).isEmpty();
        assertThat(restored).containsExactlyElementsOf(describe(live, live));
    }

    /** Takes the facts by reflection, so that one which is added later cannot be forgotten. */
    private static List<List<Object>> describe(Catalog names, Catalog catalog) {
        return names.names(ObjectKind.SINK).stream()
                .map(name -> {
                    SinkFacts sink = catalog.sink(name).value().orElseThrow();
                    Set<String> unknownKeys = new HashSet<>(sink.unknownKeys());
                    unknownKeys.removeAll(sink.connectionKeys());
                    unknownKeys.removeAll(Set.of("connector", "connection"));
                    Map<String, String> values = new HashMap<>(sink.properties());
                    values.remove("connector");
                    Map<String, Object> facts = AllFacts.of(sink.toBuilder()
                            .unknownKeys(unknownKeys)
                            .properties(values)
                            .build());
                    facts.keySet().removeAll(Set.of("origin", "ready"));
                    return List.of(name, facts, catalog.upstreams(name).map(Set::copyOf));
                })
                .toList();
    }

    /** Gives a name to a schema, a user, a table, a key and a sink, and requires that all survive. */
    public static void assertNameSurvives(String name, Path folder) throws Exception {
        RecordedServer server = new RecordedServer();
        server.add("rw_schemas", "900", name + "s", "900");
        server.add("rw_users", "900", name + "u", "f", "f");
        server.add("rw_relations", "901", "900", name + "t", "table");
        server.add("rw_sinks", "902", "900", name, "KAFKA", "900", null);
        server.add("connector_props", "902", name + "k", "secret", null);
        server.add("connector_props", "902", "properties.sasl.mechanism", "plaintext", name);
        server.add("rw_depend", "902", "901");

        assertRoundTrip(JdbcCatalog.load(server.connection()), folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if",
                "A.b",
                "a\"b'c",
                "{{ x }}",
                "${x}",
                ":x",
                "my_var$1",
                "a;\n-- migrate:down\n\\c b",
                "{#",
                "/*",
                "größe 語",
                "pg_renamed",
                "__iceberg_sink_a"
            })
    void anyNameSurvives(String name) throws Exception {
        assertNameSurvives(name, folder);
    }

    private List<Diagnostic> check(String snapshot, String sql) throws IOException {
        Path file = Files.writeString(folder.resolve("cluster.sql"), snapshot);
        Validator validator = Validator.builder()
                .target(Release.parse("3.0.3"))
                .disable(Rule.UNDOCUMENTED)
                .build();
        Report report = Linter.builder()
                .validator(validator)
                .history(History.COMPLETE)
                .context(file)
                .build()
                .check(sql);
        assertThat(report.failures()).isEmpty();
        return report.diagnostics();
    }

    @Test
    void aStoredSnapshotOfFormat1GivesTheClustersVerdictsAlsoAsWindowsSavesIt() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/recorded/snapshot-1.sql"));
        String script = Files.readString(RecordedServer.CLUSTERS.resolve("quiet/verdicts.sql"))
                .replaceAll("ALTER (FRAGMENT|SINK other\\.).*", "");

        Verdict.assertAgreement(script, check(stored, script));
        Verdict.assertAgreement(script, check("\uFEFF" + stored.replace("\n", "\r\n"), script));
    }

    @Test
    void whatItsUserCouldNotSeeIsUnknown() throws Exception {
        RecordedServer server = new RecordedServer();
        server.setSession("PostgreSQL 13.14.0-RisingWave-3.0.3", "deploy");
        JdbcCatalog live = JdbcCatalog.load(server.connection());
        String sql =
                "ALTER SINK hidden OWNER TO root; ALTER SINK sales.hidden OWNER TO nobody; ALTER SINK wide RENAME TO t";

        assertThat(check(live.snapshot(), sql))
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.UNKNOWN_OBJECT, Rule.NAME_CONFLICT);
        assertThat(Linter.builder()
                        .validator(Validator.builder().catalog(live).build())
                        .history(History.COMPLETE)
                        .build()
                        .check(sql)
                        .diagnostics())
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.UNKNOWN_OBJECT, Rule.NAME_CONFLICT);
    }

    @Test
    void itsLastSettingsAreTheDefaultsOfEachFile() throws Exception {
        RecordedServer server = new RecordedServer();
        server.add("pg_settings", "streaming_max_parallelism", "16");
        server.add("pg_settings", "search_path", "sales, public");
        String sql = "CREATE SINK s FROM t WITH (connector = 'kafka'); ALTER SINK sales.s SET PARALLELISM = 17";

        assertThat(check(JdbcCatalog.load(server.connection()).snapshot(), sql))
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.PARALLELISM_ABOVE_MAX);
    }

    @Test
    void anEarlierSnapshotDoesNotSayWhichTablesUseAConnection() throws Exception {
        String sql = "DROP CONNECTION bus CASCADE; ALTER SINK via_bus OWNER TO root; ALTER SINK wide RENAME TO t";

        assertThat(check(Files.readString(Path.of("src/test/resources/recorded/snapshot-1.sql")), sql))
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.UNKNOWN_OBJECT);
        assertThat(check(new RecordedServer().load().snapshot(), sql))
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.UNKNOWN_OBJECT, Rule.NAME_CONFLICT);
    }

    @Test
    void aSchemaThatIsNamedAfterAUserIsOnlyOnThatUsersPath() throws Exception {
        RecordedServer server = new RecordedServer();
        server.add("rw_users", "900", "s1", "f", "f");
        server.add("rw_schemas", "900", "s1", "900");
        server.add("rw_sinks", "901", "900", "in1", "KAFKA", "900", null);
        String sql = "ALTER SINK in1 SET PARALLELISM = 1";

        assertThat(check(server.load().snapshot(), sql))
                .extracting(Diagnostic::rule)
                .containsExactly(Rule.UNKNOWN_OBJECT);
        assertThat(Linter.builder()
                        .history(History.COMPLETE)
                        .runAs("s1")
                        .context(folder.resolve("cluster.sql"))
                        .build()
                        .check(sql))
                .extracting(Report::diagnostics, Report::checked, Report::unverified)
                .containsExactly(List.of(), 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"'-- rw-alter: snapshot 2', upgrade", "'-- rw-alter: snapshot 1\nCREATE SINK \"cut', damaged on line 2"
    })
    void oneThatCannotBeReadIsAFailure(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("cluster.sql"), text);

        assertThat(Linter.builder().context(file).build().check("").failures())
                .singleElement()
                .asString()
                .contains(cause);
    }
}
