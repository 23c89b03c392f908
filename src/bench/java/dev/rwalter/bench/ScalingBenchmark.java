package dev.rwalter.bench;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.testing.HugeInput;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Prints how much longer ten times the input takes to check and render. The two sizes take turns in one JVM: JMH would
 * time one after the other, and a shared machine drifts by more in that time than the 20% that is sought.
 */
public final class ScalingBenchmark {
    private static final long WARM_UP = TimeUnit.SECONDS.toNanos(3);
    private static final int TURNS = 15;
    private static final int FILES = 10_000;
    private static final Linter LINTER =
            Linter.builder().history(History.COMPLETE).build();
    private static final Linter WITH_CUSTOM_RULE = Linter.builder()
            .validator(Validator.builder()
                    .rule(
                            Rule.custom("every-option", Severity.INFO),
                            context -> context.statement()
                                    .clause()
                                    .children()
                                    .forEach(option -> context.report(option, option.toSql())))
                    .build())
            .build();

    /** Keeps the compiler from dropping the work. */
    static volatile int rendered;

    private ScalingBenchmark() {}

    public static void main(String[] args) throws IOException {
        System.out.printf("%-28s %9s %9s %9s %6s%n", "Input", "Size", "Tenth, ms", "All, ms", "Ratio");
        for (HugeInput input : HugeInput.values()) {
            String tenth = input.script(input.fullSize() / 10);
            String all = input.script(input.fullSize());
            compare(
                    input.name(),
                    input.fullSize(),
                    () -> LINTER.check(tenth).diagnostics(),
                    () -> LINTER.check(all).diagnostics());
        }
        int options = HugeInput.HIDDEN_VALUES.fullSize();
        String few = HugeInput.HIDDEN_VALUES.script(options / 10);
        String many = HugeInput.HIDDEN_VALUES.script(options);
        compare(
                "CUSTOM_FINDINGS",
                options,
                () -> WITH_CUSTOM_RULE.check(few).diagnostics(),
                () -> WITH_CUSTOM_RULE.check(many).diagnostics());
        compare("QUESTIONS_TO_CATALOG_AFTER", FILES, questionsAfter(FILES / 10), questionsAfter(FILES));
        Path tenth = migrations(FILES / 10);
        Path all = migrations(FILES);
        compare(
                "FILES",
                FILES,
                () -> LINTER.check(tenth).diagnostics(),
                () -> LINTER.check(all).diagnostics());
        Path tenthWithHotfixes = withHotfixes(FILES / 20);
        Path allWithHotfixes = withHotfixes(FILES / 2);
        compare(
                "FILES_BESIDE_HOTFIXES",
                FILES,
                () -> LINTER.check(tenthWithHotfixes).diagnostics(),
                () -> LINTER.check(allWithHotfixes).diagnostics());
    }

    /** Validates as many batches against {@code catalogAfter} as it has sinks, so the time is linear only if each is constant. */
    private static Supplier<List<Diagnostic>> questionsAfter(int sinks) {
        Validator validator = Validator.builder().build();
        Catalog after = validator.catalogAfter(HugeInput.SINKS.script(sinks));
        return () -> IntStream.range(0, sinks)
                .mapToObj(i -> "CREATE TABLE u (id INT); ALTER SINK sink_" + i + " SWAP WITH snik_" + i)
                .flatMap(sql -> validator.validateAll(sql, after).stream())
                .toList();
    }

    private static void compare(
            String name, int size, Supplier<List<Diagnostic>> tenth, Supplier<List<Diagnostic>> all) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP; ) {
            millis(tenth, 10);
            millis(all, 1);
        }
        double[] small = new double[TURNS];
        double[] large = new double[TURNS];
        double[] ratios = new double[TURNS];
        for (int i = 0; i < TURNS; i++) {
            small[i] = millis(tenth, 10);
            large[i] = millis(all, 1);
            ratios[i] = large[i] / small[i];
        }
        System.out.printf("%-28s %9d %9.2f %9.2f %6.1f%n", name, size, median(small), median(large), median(ratios));
    }

    /** The mean time of a run, from a heap with no garbage of the other size in it. */
    private static double millis(Supplier<List<Diagnostic>> check, int runs) {
        System.gc();
        long start = System.nanoTime();
        for (int i = 0; i < runs; i++) {
            rendered = check.get().stream()
                    .mapToInt(found -> found.render().length())
                    .sum();
        }
        return (System.nanoTime() - start) / 1e6 / runs;
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static Path migrations(int files) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "bench", "migrations-" + files));
        for (int i = 0; i < files; i++) {
            Files.writeString(
                    folder.resolve("V" + i + "__step.sql"),
                    "CREATE SINK s%d FROM t WITH (connector = 'kafka'); ALTER SINK s%d OWNER TO root;"
                            .formatted(i, i / 2));
        }
        return folder;
    }

    /** Each hotfix changes one name that a migration gives, and one that all the files share. */
    private static Path withHotfixes(int each) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "bench", "hotfixes-" + each));
        String create = "DROP SINK IF EXISTS feed; CREATE SINK feed FROM t WITH (connector = 'kafka');";
        for (int i = 0; i < each; i++) {
            Files.writeString(folder.resolve(i + "_step.sql"), create + " ALTER SINK feed RENAME TO s" + i);
            Files.writeString(folder.resolve("fix_" + i + ".sql"), create + " DROP SINK s" + i);
        }
        return folder;
    }
}
