package dev.rwalter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rwalter.jdbc.RecordedServer;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterUrlTest {
    private static void assertFails(String cause, String... args) {
        Call call = Call.of("", args);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(cause).doesNotContain("Zq81x");
    }

    private static String url(ServerSocket server) {
        return "jdbc:postgresql://localhost:" + server.getLocalPort() + "/dev?user=ci&password=Zq81x&sslmode=disable";
    }

    @Test
    void aServerThatIsSilentOrGoneIsNamedAsSuch() throws IOException {
        String url;
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            url = url(silent);
            assertFails(
                    "did not answer in time; `connectTimeout`, `loginTimeout`",
                    "snapshot",
                    "--url",
                    url + "&socketTimeout=1");
        }
        assertFails("refused", "check", "--url", url, "examples");
    }

    @Test
    void aRefusedQueryIsNotedBesideTheSnapshot() throws Exception {
        RecordedServer server = new RecordedServer();
        server.fail("rw_sink_decouple", "XX000", "Item not found: Invalid column: is_decouple");
        try (RecordedDriver driver = new RecordedDriver(server)) {
            Call call = driver.run("snapshot", "");

            assertThat(call.status()).isZero();
            assertThat(call.out()).contains("SET sink_decouple = unknown()");
            assertThat(call.err())
                    .startsWith("note: the decoupling of sinks is unknown")
                    .contains("is_decouple");
        }
    }

    @Test
    void aRefusedQueryIsNotedByACheck() throws Exception {
        RecordedServer server = new RecordedServer();
        server.fail("rw_sink_decouple", "XX000", "Item not found: Invalid column: is_decouple");
        try (RecordedDriver driver = new RecordedDriver(server)) {
            Call call = driver.run("check --stdin-filename a.sql", "");

            assertThat(call.status()).isZero();
            assertThat(call.err()).startsWith("note: the decoupling of sinks is unknown");
        }
    }

    @Test
    void noShorterLimitEndsALoginBeforeLoginTimeout() throws Exception {
        RecordedServer server = new RecordedServer();
        try (RecordedDriver driver = new RecordedDriver(server)) {
            driver.run("snapshot", "");

            assertThat(driver.properties)
                    .containsEntry("loginTimeout", "10")
                    .containsEntry("sslResponseTimeout", "2147483647")
                    .doesNotContainKey("socketTimeout");
            assertThat(server.readTimeoutMillis).isEqualTo(10_000);
        }
    }

    @Test
    void aSocketTimeoutInTheUrlIsKept() throws Exception {
        RecordedServer server = new RecordedServer();
        try (RecordedDriver driver = new RecordedDriver(server)) {
            assertThat(driver.run("snapshot", "&socketTimeout=0").status()).isZero();
            assertThat(server.readTimeoutMillis).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"&ssl", "&ssl&password=Zq81x", "&password=Zq81x&ssl"})
    void aParameterNeedsNoValue(String query) throws Exception {
        try (RecordedDriver driver = new RecordedDriver(new RecordedServer())) {
            assertThat(driver.run("snapshot", query).status()).isZero();
        }
    }

    /** Serves one login: asks for a password, and answers it with an error. */
    private static Call login(String error, String query) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Thread thread = new Thread(() -> {
                try (Socket client = server.accept()) {
                    DataInputStream in = new DataInputStream(client.getInputStream());
                    DataOutputStream out = new DataOutputStream(client.getOutputStream());
                    in.skipNBytes(in.readInt() - 4);
                    out.write(new byte[] {'R', 0, 0, 0, 8, 0, 0, 0, 3});
                    if (in.read() == 'p') {
                        in.skipNBytes(in.readInt() - 4);
                        byte[] fields = ("SERROR\0CXX000\0M" + error + "\0\0").getBytes(UTF_8);
                        out.write('E');
                        out.writeInt(fields.length + 4);
                        out.write(fields);
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            thread.start();
            Call call = Call.of(
                    "",
                    "snapshot",
                    "--url",
                    "jdbc:postgresql://localhost:" + server.getLocalPort() + "/dev?user=ci&sslmode=disable" + query);
            thread.join();
            return call;
        }
    }

    @Test
    void aServersErrorKeepsItsCausesAndDoesNotSpellOutThePassword() throws Exception {
        String error =
                "Failed to start\n\nCaused by these errors (recent errors listed first):\n  1: Catalog error\n  2: Invalid password\n";

        assertThat(login(error, "&password=a").err()).contains("Failed to start: Catalog error: Invalid password");
        assertThat(login("Failed to execute the statement\n\nCaused by:\n  timed out\n", "&password=a")
                        .err())
                .contains("Failed to execute the statement: timed out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&password=", "&password"})
    void withoutAPasswordItSaysWhereToPutOne(String query) throws Exception {
        assumeTrue(System.getenv("PGPASSWORD") == null);

        assertThat(login("Invalid password", query).err())
                .contains("PGPASSWORD")
                .doesNotContain("plugin");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://localhost:1/dev?password=Zq81x",
                "jdbc:postgresql://ci:Zq81x@localhost:1/dev",
                "jdbc:postgresql://localhost:1/dev&password=Zq81x",
                "jdbc:postgresql://localhost:1/dev?user=ci;password=Zq81x",
                "jdbc:postgresql://localhost:1/dev?ssl;password=Zq81x",
                "jdbc:postgresql://localhost:port/dev?password=Zq81x"
            })
    void aMalformedUrlIsNotRepeated(String url) {
        assertFails("write it as in", "snapshot", "--url", url);
    }

    @Test
    void norIsOneInTheWrongPlace() {
        String url = "jdbc:postgresql://localhost:1/dev?password=Zq81x";

        assertFails("Unknown option", "check", "--ulr=" + url);
        assertFails("Unmatched argument", "snapshot", url);
        assertFails("give it to --url", "check", url);
        assertFails("needs --url", "snapshot");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check --password=Zq81x",
                "check --password Zq81x",
                "check -pZq81x",
                "snapshot --pass Zq81x --url x",
                "check --url --password=Zq81x",
                "check --fix=password=Zq81x",
                "check --var Zq81x",
                "parse --var pw=Zq81x",
                "--var=pw=Zq81x check",
                "check --target jdbc:postgresql://h/dev?password=Zq81x",
                "check --context postgresql://ci:Zq81x@h/dev",
                "check --rule=postgresql://ci:Zq81x@h/dev",
                "check --exclude [postgresql://ci:Zq81x@h/dev",
                "check ci:Zq81x@h/dev",
                "parse --format host=h,password=Zq81x",
                "explain postgresql://ci:Zq81x@h/dev",
                "properties kafka postgresql://ci:Zq81x@h/dev",
                "postgresql://ci:Zq81x@h/dev"
            })
    void aPasswordInTheWrongPlaceIsNotRepeated(String arguments) {
        assertFails("error: ", arguments.split(" "));
    }

    @Test
    void aSettingsFileCannotChooseTheServer(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("rw-alter.properties"), "url = jdbc:postgresql://localhost:1/dev");

        assertThat(Call.in(folder, "", "check", "-").err()).contains("only the command line");
    }
}
