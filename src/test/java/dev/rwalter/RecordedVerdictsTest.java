package dev.rwalter;

import dev.rwalter.engine.Release;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.testing.Verdict;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordedVerdictsTest {
    static Stream<String> scripts() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/recorded/verdicts.sql"))
                        .split("\n\n"))
                .skip(1);
    }

    @ParameterizedTest(name = "script {index}")
    @MethodSource("scripts")
    void agreesWithTheServer(String script) {
        Validator validator = Validator.builder().target(Release.parse("3.0.3")).build();
        Linter linter =
                Linter.builder().validator(validator).history(History.COMPLETE).build();

        Verdict.assertAgreement(script, linter.check(script).diagnostics());
    }
}
