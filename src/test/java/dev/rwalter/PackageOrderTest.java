package dev.rwalter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
    private static final List<String> ORDER = List.of(
            "text",
            "diagnostic",
            "ast",
            "parser",
            "engine",
            "catalog",
            "ddl",
            "script",
            "state",
            "validate",
            "jdbc",
            "lint",
            "assertj",
            "cli");

    /** The one package that may use each library, so that a user of the rest does not need it. */
    private static final Map<String, String> LIBRARIES =
            Map.of("org.antlr.", "parser", "org.assertj.", "assertj", "picocli", "cli", "com.fasterxml.", "cli");

    private record Use(String layer, String used) {}

    private static List<Use> uses() {
        StringWriter out = new StringWriter();
        String[] packages = ORDER.stream()
                .map(layer -> "target/classes/dev/rwalter/" + layer)
                .toArray(String[]::new);
        ToolProvider.findFirst("jdeps").orElseThrow().run(new PrintWriter(out), new PrintWriter(out), packages);
        return Pattern.compile("dev\\.rwalter\\.(\\w+)\\S*\\s+-> (\\S+)")
                .matcher(out.toString())
                .results()
                .map(match -> new Use(match.group(1), match.group(2)))
                .toList();
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        assertThat(new File("src/main/java/dev/rwalter").list()).containsExactlyInAnyOrderElementsOf(ORDER);
        assertThat(uses())
                .filteredOn(use -> use.used().startsWith("dev.rwalter."))
                .isNotEmpty()
                .allMatch(use -> ORDER.indexOf(use.used().split("\\.", -1)[2]) <= ORDER.indexOf(use.layer()));
    }

    @Test
    void theCommandLineAndTheAssertionsUseOnlyThePublicApi() {
        assertThat(uses())
                .filteredOn(use -> List.of("cli", "assertj").contains(use.layer()))
                .extracting(Use::used)
                .isNotEmpty()
                .noneMatch(used -> used.matches("dev\\.rwalter\\.(script|ddl|state|\\w+\\.\\w+)"));
    }

    @Test
    void eachLibraryStaysInItsPackage() {
        List<Use> uses = uses();

        LIBRARIES.forEach((library, layer) -> assertThat(uses)
                .filteredOn(use -> use.used().startsWith(library))
                .extracting(Use::layer)
                .containsOnly(layer));
    }
}
