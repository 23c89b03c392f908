package dev.rwalter.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.jdbc.RecordedServer;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs each block of Java in the manual. A comment after a {@code println} is what it must print. */
class SnippetsTest {
    private static final String IMPORTS = Stream.of(
                    "java.nio.file",
                    "java.util",
                    "java.util.function",
                    "dev.rwalter.assertj",
                    "dev.rwalter.jdbc",
                    "dev.rwalter.ast",
                    "dev.rwalter.ast.SinkClause",
                    "dev.rwalter.catalog",
                    "dev.rwalter.diagnostic",
                    "dev.rwalter.engine",
                    "dev.rwalter.lint",
                    "dev.rwalter.parser",
                    "dev.rwalter.validate",
                    "static dev.rwalter.assertj.SqlAssertions")
            .map(name -> "import " + name + ".*;")
            .collect(joining("", "import java.sql.Connection; import java.sql.SQLException;", ""));

    static Stream<Page> snippets() {
        return Page.all().flatMap(page -> page.blocks("java").stream().map(code -> new Page(page.path(), code)));
    }

    @ParameterizedTest
    @MethodSource("snippets")
    void runsAndPrintsWhatItSays(Page snippet, @TempDir Path folder) throws Exception {
        String printed = run(snippet.text().replace("System.out", "out"), new RecordedServer().connection(), folder);

        assertThat(printed.lines()).containsExactlyElementsOf(snippet.matches("println.*?; // (.*)"));
    }

    private static Page gateway() {
        return Page.read("docs/embedding.md").section("A gateway");
    }

    @Test
    void theGatewayIsShort() {
        assertThat(gateway().blocks("java").get(0).lines()).hasSizeLessThanOrEqualTo(30);
    }

    @Test
    void theGatewayCapsEveryParallelismAndChangesNothingElse(@TempDir Path folder) throws Exception {
        assertThat(throughGateway(
                        new RecordedServer().connectionThatChanges(() -> {}),
                        folder,
                        "select 1; alter sink orders_out set parallelism to 64; ALTER SINK orders_out SET PARALLELISM = 2",
                        "ALTER SINK orders_out SET PARALLELISM = 1000",
                        "ALTER SINK orders_out SET PARALLELISM = 0",
                        "ALTER SINK orders_out SET PARALLELISM = bounded(64) DEFERRED"))
                .containsExactly(
                        "select 1; alter sink orders_out set parallelism to 8; ALTER SINK orders_out SET PARALLELISM = 2",
                        "ALTER SINK orders_out SET PARALLELISM = 8",
                        "ALTER SINK orders_out SET PARALLELISM = 8",
                        "ALTER SINK orders_out SET PARALLELISM = 8 DEFERRED");
    }

    @Test
    void theGatewayRefusesEveryWayToAnotherName(@TempDir Path folder) throws Exception {
        assertThat(throughGateway(
                        new RecordedServer().connection(),
                        folder,
                        "SELECT 1; ALTER SINK orders_out RENAME TO b",
                        "ALTER SINK orders_out SWAP WITH hole",
                        "ALTER SINK orders_out SET SCHEMA sales",
                        "{oj ALTER SINK orders_out RENAME TO b}",
                        "SELECT 1 -- x\r; ALTER SINK orders_out RENAME TO b",
                        "ALTER\u00a0SINK missing OWNER TO root"))
                .containsExactly("P0001", "P0001", "P0001", "42601", "42601", "42704");
    }

    @Test
    void theGatewayKnowsWhatAnEarlierBatchHasSet(@TempDir Path folder) throws Exception {
        RecordedServer server = new RecordedServer();
        String key = "properties.max.in.flight.requests.per.connection";
        String first = "ALTER SINK via_bus CONNECTOR WITH (" + key + " = 10)";
        String second = "ALTER SINK via_bus CONNECTOR WITH (properties.enable.idempotence = true)";
        Connection connection =
                server.connectionThatChanges(() -> server.add("connector_props", "35", key, "plaintext", "10"));

        assertThat(throughGateway(connection, folder, first, second)).containsExactly(first, "22023");
    }

    @Test
    void theGatewayFollowsTheSessionsSearchPath(@TempDir Path folder) throws Exception {
        RecordedServer server = new RecordedServer();
        String alter = "ALTER SINK direct SET PARALLELISM = 2";
        Connection connection = server.connectionThatChanges(() -> server.add("pg_settings", "search_path", "sales"));

        assertThat(throughGateway(connection, folder, alter, "SET search_path = sales", alter))
                .containsExactly("42704", "SET search_path = sales", alter);
    }

    /** Gives batches to the manual's gateway. Returns for each the text to send, or the SQLSTATE with which it was refused. */
    private static List<String> throughGateway(Connection connection, Path folder, String... batches) throws Exception {
        String literals = Stream.of(batches)
                .map(sql -> '"' + sql.replace("\r", "\\r").replace("\u00a0", "\\240") + '"')
                .collect(joining(", "));
        String driver = """
                Gateway gateway = new Gateway(Release.newest());
                for (String sql : List.of(%s)) {
                    try {
                        out.println(gateway.admit(sql, connection));
                        connection.commit();
                    } catch (SQLException e) {
                        out.println(e.getSQLState());
                    }
                }""".formatted(literals);
        return run(gateway().blocks("java").get(0) + driver, connection, folder)
                .lines()
                .toList();
    }

    /** Compiles and runs the body of a method that has {@code out} and {@code connection}, and returns what it prints. */
    private static String run(String body, Connection connection, Path folder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Snippet.java"),
                IMPORTS
                        + "public class Snippet { public static void run(java.io.PrintWriter out, Connection connection)"
                        + " throws Exception {\n"
                        + body + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        StringWriter out = new StringWriter();

        ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", source.toString());
        assertThat(errors.toString(UTF_8)).isEmpty();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Snippet")
                    .getMethod("run", PrintWriter.class, Connection.class)
                    .invoke(null, new PrintWriter(out), connection);
        }
        return out.toString();
    }
}
