package dev.rwalter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code ./rw-alter} in a checkout of its own, with a Maven that only copies the jars which this build has made. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
    private static final String JAR = "target/rw-alter-0.1.0-cli.jar";

    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void checkOut() throws IOException {
        home = Files.createDirectory(folder.resolve("a:b c"));
        Files.createDirectories(home.resolve("src/main"));
        Files.createDirectories(home.resolve("docs"));
        for (String file : List.of("rw-alter", "pom.xml", "docs/rules.md")) {
            Files.copy(Path.of(file), home.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Path maven = Files.writeString(folder.resolve("mvn"), """
                #!/bin/sh
                echo built >>"$FOLDER/builds"
                while [ -e "$FOLDER/hold" ]; do sleep 0.05; done
                mkdir target && cp "$JARS"/*.jar target
                """);
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    private Process start() throws IOException {
        return start(Map.of(), "--version");
    }

    private Process start(Map<String, String> environment, String... arguments) throws IOException {
        ProcessBuilder launcher = new ProcessBuilder(home.resolve("rw-alter").toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        launcher.command().addAll(List.of(arguments));
        launcher.environment().putAll(environment);
        launcher.environment()
                .putAll(Map.of(
                        "PATH", folder + ":" + System.getenv("PATH"),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "TMPDIR", folder.toString(),
                        "FOLDER", folder.toString(),
                        "JARS", Path.of("target").toAbsolutePath().toString()));
        return launcher.start();
    }

    private Process startHeldInBuild() throws Exception {
        Files.createFile(folder.resolve("hold"));
        Process launcher = start();
        while (launcher.isAlive() && !Files.exists(folder.resolve("builds"))) {
            Thread.sleep(20);
        }
        return launcher;
    }

    private void assertRuns(Process launcher, int builds) throws IOException {
        assertThat(launcher.inputReader(UTF_8).lines()).endsWith("rw-alter 0.1.0");
        assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(builds);
    }

    @Test
    void buildsOnceAndAgainWhenASourceChanges() throws IOException {
        assertRuns(start(), 1);
        assertRuns(start(), 1);
        Files.writeString(home.resolve("src/main/New.java"), "");
        assertRuns(start(), 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "PK cut short"})
    void replacesADamagedJar(String content) throws IOException {
        assertRuns(start(), 1);
        Files.writeString(home.resolve(JAR), content);
        assertRuns(start(), 2);
    }

    @Test
    void findingsGiveStatus1AndAJavaThatCannotStartGives2() throws Exception {
        Process check = start(Map.of(), "check", "-");
        try (OutputStream input = check.getOutputStream()) {
            input.write("ALTER SINK s RENAME TO s".getBytes(UTF_8));
        }

        assertThat(check.waitFor()).isEqualTo(1);
        assertThat(start(Map.of("JDK_JAVA_OPTIONS", "-Xmx1k"), "--version").waitFor())
                .isEqualTo(2);
    }

    @Test
    void aSignalReachesJava() throws Exception {
        assertRuns(start(), 1);
        Process waiting = start(Map.of(), "check", "-");
        List<ProcessHandle> java = List.of();
        while (java.isEmpty() && waiting.isAlive()) {
            Thread.sleep(20);
            java = waiting.children()
                    .filter(child -> child.info().command().orElse("").endsWith("/java"))
                    .toList();
        }

        waiting.toHandle().destroy();

        assertThat(waiting.waitFor()).isEqualTo(143);
        assertThat(java).singleElement().matches(child -> !child.isAlive());
    }

    @Test
    void aSecondRunSaysThatItWaitsAndDoesNotBuild() throws Exception {
        Process first = startHeldInBuild();
        Process second = start();

        assertThat(second.inputReader(UTF_8).lines().anyMatch(line -> line.startsWith("Waiting")))
                .isTrue();
        Files.delete(folder.resolve("hold"));
        assertRuns(first, 1);
        assertRuns(second, 1);
    }

    @Test
    void aKilledBuildLeavesNoJarAndNoLock() throws Exception {
        Process killed = startHeldInBuild();
        List<ProcessHandle> children = killed.descendants().toList();
        killed.destroyForcibly().waitFor();
        children.forEach(ProcessHandle::destroyForcibly);

        assertThat(home.resolve(JAR)).doesNotExist();
        Files.delete(folder.resolve("hold"));
        assertRuns(start(), 2);
    }
}
