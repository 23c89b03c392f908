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
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs each block of Java in the manual. A comment after a {@code println} is what it must print. */
class SnippetsTest {
    private static final String IMPORTS = Stream.of(
                    "java.nio.file",
                    "java.util",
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
            .collect(joining());

    static Stream<Page> snippets() {
        return Page.all().flatMap(page -> page.blocks("java").stream().map(code -> new Page(page.path(), code)));
    }

    @ParameterizedTest
    @MethodSource("snippets")
    void runsAndPrintsWhatItSays(Page snippet, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Snippet.java"),
                IMPORTS
                        + "public class Snippet { public static void run(java.io.PrintWriter out, java.sql.Connection connection)"
                        + " throws Exception {\n"
                        + snippet.text().replace("System.out", "out") + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        StringWriter out = new StringWriter();

        ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", source.toString());
        assertThat(errors.toString(UTF_8)).isEmpty();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Snippet")
                    .getMethod("run", PrintWriter.class, Connection.class)
                    .invoke(null, new PrintWriter(out), new RecordedServer().connection());
        }

        assertThat(out.toString().lines()).containsExactlyElementsOf(snippet.matches("println.*?; // (.*)"));
    }
}
