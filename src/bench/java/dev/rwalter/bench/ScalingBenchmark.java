package dev.rwalter.bench;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.testing.HugeInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time to check an input and render its findings, at a tenth of its full size and at all of it. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx256m", "-XX:+UseSerialGC"})
public class ScalingBenchmark {
    private static final Linter LINTER =
            Linter.builder().history(History.COMPLETE).build();

    @State(Scope.Benchmark)
    public static class OneScript {
        @Param
        HugeInput input;

        @Param({"1", "10"})
        int tenths;

        String script;

        @Setup
        public void write() {
            script = input.script(input.fullSize() / 10 * tenths);
        }
    }

    @State(Scope.Benchmark)
    public static class Folder {
        @Param({"1000", "10000"})
        int files;

        Path folder;

        @Setup
        public void write() throws IOException {
            folder = Files.createTempDirectory("rw-alter");
            for (int i = 0; i < files; i++) {
                Files.writeString(
                        file(i),
                        "CREATE SINK s%d FROM t WITH (connector = 'kafka'); ALTER SINK s%d OWNER TO root;"
                                .formatted(i, i / 2));
            }
        }

        @TearDown
        public void delete() throws IOException {
            for (int i = 0; i < files; i++) {
                Files.delete(file(i));
            }
            Files.delete(folder);
        }

        private Path file(int number) {
            return folder.resolve("V" + number + "__step.sql");
        }
    }

    @Benchmark
    public void script(OneScript state, Blackhole results) {
        for (Diagnostic finding : LINTER.check(state.script).diagnostics()) {
            results.consume(finding.render());
        }
    }

    @Benchmark
    public Object folder(Folder state) {
        return LINTER.check(state.folder);
    }
}
