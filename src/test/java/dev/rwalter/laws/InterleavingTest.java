package dev.rwalter.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Law 4 of {@code docs/scripts.md}: an error holds in every interleaving of the files. So each trial picks an interleaving first,
 * and fills its files with statements that a {@link TinyServer} runs without harm in that order. Any error is then a false one.
 * {@code -Dlaws.seeds=10000} tries more seeds.
 */
class InterleavingTest {
    private static final int SEEDS = Integer.getInteger("laws.seeds", 300);

    /** The names of the files of two histories, and of those with no order. {@code %d} counts within each. */
    private static final List<List<String>> LAYOUTS = List.of(
            List.of("migrations/%d.sql", "migrations/%d.sql", "hotfix/fix_%d.sql"),
            List.of("migrations/%d.sql", "runbooks/0%d_step.sql", "tools/x%d.sql"),
            List.of("db/V%d__x.sql", "backfill/%d_step.sql", "x%d.sql"),
            List.of("a%d.sql", "b%d.sql", "c%d.sql"));

    @TempDir
    Path folder;

    /** A random project, with its files in the order in which they run. */
    private final class Project {
        final RandomScript random;
        final TinyServer server;
        final Map<String, List<String>> files = new LinkedHashMap<>();
        final History history;
        final boolean hasContext;
        final List<String> layout;

        Project(long seed) {
            random = new RandomScript(seed);
            server = new TinyServer(random);
            history = random.pick(List.of(History.PARTIAL, History.COMPLETE));
            hasContext = random.number(3) == 0;
            layout = random.pick(LAYOUTS);

            add(hasContext ? "../context.sql" : next(layout.get(0)), server).add(0, TinyServer.SET_UP);
            for (int i = 3 + random.number(5); i > 0; i--) {
                String pattern = layout.get(random.pick(List.of(0, 0, 1, 2)));
                boolean neverRuns = pattern.equals(layout.get(2)) && random.number(3) == 0;
                add(next(pattern), neverRuns ? server.copy() : server);
            }
        }

        String next(String pattern) {
            return IntStream.iterate(1, i -> i + 1)
                    .mapToObj(pattern::formatted)
                    .filter(name -> !files.containsKey(name))
                    .findFirst()
                    .orElseThrow();
        }

        List<String> add(String name, TinyServer on) {
            List<String> lines = new ArrayList<>();
            for (int i = 1 + random.number(5); i > 0; i--) {
                lines.add(on.next(true, ""));
            }
            files.put(name, lines);
            return lines;
        }

        List<Diagnostic> errors() throws IOException {
            Path root = Files.createTempDirectory(folder, "trial").resolve("project");
            for (Map.Entry<String, List<String>> file : files.entrySet()) {
                Path path = root.resolve(file.getKey()).normalize();
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
            Linter.Builder linter = Linter.builder().history(history);
            if (hasContext) {
                linter.context(root.resolveSibling("context.sql"));
            }
            return linter.build().check(root).diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .toList();
        }
    }

    @Test
    void aProjectThatRunsInSomeInterleavingHasNoError() throws IOException {
        for (long seed = 0; seed < SEEDS; seed++) {
            Project project = new Project(seed);

            assertThat(project.errors())
                    .as("seed %d, %s: %s", seed, project.history, project.files)
                    .isEmpty();
        }
    }

    /** A linter that knows nothing keeps the law too. Not every mistake can be found, since another order may excuse it. */
    @Test
    void manyMistakesInALastMigrationAreStillFound() throws IOException {
        int found = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Project project = new Project(seed);
            project.files.put(project.next(project.layout.get(0)), List.of(project.server.next(false, "ALTER SINK")));

            found += project.errors().isEmpty() ? 0 : 1;
        }
        assertThat(found).isGreaterThan(SEEDS / 2);
    }
}
