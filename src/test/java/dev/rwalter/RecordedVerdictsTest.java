package dev.rwalter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.engine.Release;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import dev.rwalter.testing.Verdict;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the linter to every verdict in {@code src/test/resources/recorded/verdicts}. */
class RecordedVerdictsTest {
    private static final Path FOLDER = Path.of("src/test/resources/recorded/verdicts");

    private final Linter linter = Linter.builder()
            .validator(Validator.builder().target(Release.parse("3.0.3")).build())
            .history(History.COMPLETE)
            .build();

    static Stream<Arguments> scripts() throws IOException {
        List<Arguments> scripts = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                String[] paragraphs = Files.readString(file).split("\n\n", -1);
                for (int i = 1; i < paragraphs.length; i++) {
                    scripts.add(Arguments.of(file.getFileName() + ", script " + i, paragraphs[i]));
                }
            }
        }
        return scripts.stream();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scripts")
    void agreesWithTheServer(String name, String script) {
        Report report = linter.check(name, script);

        Verdict.assertAgreement(script, report.diagnostics());
        assertThat(report.checked())
                .isEqualTo(script.lines().filter(line -> line.contains("; -- ")).count());
    }
}
