package dev.rwalter.laws;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The first three laws of {@code docs/scripts.md}, on random scripts. The oracle is the linter itself, on the same statements
 * without the rollback, the branch or the other environments. {@code -Dlaws.seeds=10000} tries more seeds.
 */
class LawsTest {
    private static final int SEEDS = Integer.getInteger("laws.seeds", 300);
    private static final String IF = "{% if c %}";
    private static final String ELIF = "{% elif d %}";
    private static final String ELSE = "{% else %}";
    private static final String END = "{% endif %}";

    /** What a cluster may hold before the scripts run. */
    private static final Catalog CLUSTER = InMemoryCatalog.builder()
            .relation("m", RelationKind.MATERIALIZED_VIEW)
            .relation("old.t", RelationKind.TABLE)
            .sink("c", "jdbc")
            .upstreams(QualifiedName.of("old", "t"), List.of())
            .upstreams(QualifiedName.of("m"), List.of(QualifiedName.of("old", "t")))
            .upstreams(QualifiedName.of("c"), List.of(QualifiedName.of("m")))
            .complete()
            .build();

    /** A finding, with nothing that depends on the folder or on the lines of other files. */
    private record Found(String file, int line, int column, Rule rule, Severity severity) {}

    /** One random trial: its statements, its settings and its files. */
    private final class Trial {
        final long seed;
        final boolean hasCluster;
        final RandomScript random;
        final History history;
        final Linter linter;

        Trial(long seed, List<History> histories) {
            random = new RandomScript(seed);
            this.seed = seed;
            history = random.pick(histories);
            hasCluster = random.number(4) == 0;
            linter = Linter.builder()
                    .history(history)
                    .validator(Validator.builder()
                            .catalog(hasCluster ? CLUSTER : Catalog.unknown())
                            .severity(Rule.UNVERIFIED_SINK, Severity.INFO)
                            .build())
                    .build();
        }

        List<Found> check(Map<String, List<String>> files) {
            return check(files, each -> true);
        }

        List<Found> check(Map<String, List<String>> files, Predicate<Diagnostic> isWanted) {
            Path[] paths = files.entrySet().stream()
                    .map(file -> write(folder.resolve(file.getKey()), file.getValue()))
                    .toArray(Path[]::new);
            return linter.check(paths).diagnostics().stream()
                    .filter(isWanted)
                    .map(each -> new Found(
                            folder.relativize(Path.of(each.source().name())).toString(),
                            each.location().line(),
                            each.location().column(),
                            each.rule(),
                            each.severity()))
                    .toList();
        }

        @Override
        public String toString() {
            return "seed " + seed + ", " + history + (hasCluster ? ", on a cluster: " : ": ");
        }

        /** The file and line of each statement that has an error. */
        Set<String> errors(Map<String, List<String>> files) {
            return linesWithErrors(check(files));
        }
    }

    @TempDir
    Path folder;

    @Test
    void aRollbackChangesNoOtherFinding() {
        int findings = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Trial trial = new Trial(seed, List.of(History.values()));
            // The name of a migration, and that of its rollback. Files with names like the last have no order.
            List<String> names = trial.random.pick(List.of(
                    List.of("%d.up.sql", "%d.down.sql"),
                    List.of("V%d__x.sql", "U%d__x.sql"),
                    List.of("x%d.up.sql", "x%d.down.sql")));
            Map<String, List<String>> without =
                    new TreeMap<>(Map.of(names.get(0).formatted(0), RandomScript.SET_UP));
            Map<String, List<String>> with = new TreeMap<>(without);
            for (int i = 1; i <= 3; i++) {
                without.put(names.get(0).formatted(i), trial.random.anyLines(8));
                with.put(names.get(1).formatted(i - 1), trial.random.anyLines(8));
            }
            with.putAll(without);

            List<Found> expected = trial.check(without);

            assertThat(trial.check(with))
                    .filteredOn(each -> without.containsKey(each.file()))
                    .as("%s%s", trial, with)
                    .isEqualTo(expected);
            findings += expected.size();
        }
        assertThat(findings).isGreaterThan(SEEDS);
    }

    @Test
    void anErrorIsFoundInEveryExpansionThatReachesItsStatement() {
        int errors = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Trial trial = new Trial(seed, List.of(History.PARTIAL, History.COMPLETE));
            Map<String, List<String>> files = new TreeMap<>();
            files.put("1.sql", concat(RandomScript.SET_UP, withBranches(trial.random, 2)));
            files.put("2.sql", concat(withBranches(trial.random, 1), trial.random.statements(10)));

            Set<String> found = trial.errors(files);

            for (int way = 0; way < 6; way++) {
                long choices = seed * 6 + way;
                assertThat(missedIn(expand(files, choices), found, trial))
                        .as(() -> trial
                                + shrink(
                                        files,
                                        each -> !missedIn(expand(each, choices), trial.errors(each), trial)
                                                .isEmpty()))
                        .isEmpty();
            }
            errors += found.size();
        }
        assertThat(errors).isGreaterThan(SEEDS);
    }

    @Test
    void twoEqualArmsGiveTheErrorsOfOne() {
        int errors = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Trial trial = new Trial(seed, List.of(History.PARTIAL, History.COMPLETE));
            Map<String, List<String>> parts = Map.of(
                    "before", concat(RandomScript.SET_UP, trial.random.statements(8)),
                    "arm", trial.random.statements(10),
                    "after", trial.random.statements(12),
                    "next file", trial.random.statements(8));

            assertThat(errorsWithArms(parts, trial, true))
                    .as(() -> trial
                            + shrink(
                                    parts,
                                    each -> !errorsWithArms(each, trial, true)
                                            .equals(errorsWithArms(each, trial, false))))
                    .isEqualTo(errorsWithArms(parts, trial, false));
            errors += errorsWithArms(parts, trial, false).size();
        }
        assertThat(errors).isGreaterThan(SEEDS);
    }

    @Test
    void flywayEnvironmentsGiveTheFindingsOfTheirSeparateRuns() {
        int findings = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            Trial trial = new Trial(seed, List.of(History.PARTIAL, History.COMPLETE));
            // Where the shared files lie, and where the environments do.
            List<String> layout = trial.random.pick(
                    List.of(List.of("common/", ""), List.of("db/", "db/"), List.of("db/common/", "db/env/")));
            Map<String, List<String>> tree = new TreeMap<>();
            tree.put(layout.get(0) + "V1__a.sql", concat(RandomScript.SET_UP, trial.random.statements(4)));
            tree.put(layout.get(0) + "V3__c.sql", trial.random.anyLines(8));
            for (String environment : List.of("dev", "prod", "test").subList(0, 2 + trial.random.number(2))) {
                tree.put(layout.get(1) + environment + "/V2__b.sql", trial.random.anyLines(8));
                tree.put(layout.get(1) + environment + "/V4__d.sql", trial.random.statements(6));
            }

            List<Found> together = trial.check(tree);

            assertThat(together).as(trial.toString() + tree).doesNotHaveDuplicates();
            assertThat(differencesFromSeparateRuns(tree, trial))
                    .as(() -> trial
                            + shrink(
                                    tree,
                                    each -> !differencesFromSeparateRuns(each, trial)
                                            .isEmpty()))
                    .isEmpty();
            findings += together.size();
        }
        assertThat(findings).isGreaterThan(SEEDS);
    }

    /** In a complete history, a run of all the environments may lack findings, since each may have the others' sinks. */
    private static List<?> differencesFromSeparateRuns(Map<String, List<String>> tree, Trial trial) {
        List<Found> together = trial.check(tree);
        Set<Found> separate = inSeparateRuns(tree, trial, each -> true);
        if (trial.history == History.PARTIAL) {
            return Stream.concat(separate.stream(), together.stream())
                    .filter(found -> !separate.contains(found) || !together.contains(found))
                    .toList();
        }
        Set<String> extra = new HashSet<>(linesWithErrors(together));
        extra.removeAll(linesWithErrors(separate));
        // An error that rests on an earlier file makes its names unknown. A run that lacks it finds more in later
        // files.
        Predicate<Diagnostic> forgetsNames = each -> each.help().orElse("").contains("this rests on an earlier file");
        return extra.isEmpty() || !together.containsAll(inSeparateRuns(tree, trial, forgetsNames))
                ? List.of()
                : List.copyOf(extra);
    }

    private static Set<Found> inSeparateRuns(
            Map<String, List<String>> tree, Trial trial, Predicate<Diagnostic> isWanted) {
        Set<Found> found = new HashSet<>();
        for (String file : tree.keySet()) {
            if (file.endsWith("V2__b.sql")) {
                String environment = file.replace("V2__b.sql", "");
                Map<String, List<String>> own = new TreeMap<>(tree);
                own.keySet().removeIf(name -> name.matches(".*V[24]__.*") && !name.startsWith(environment));
                found.addAll(trial.check(own, isWanted));
            }
        }
        return found;
    }

    /** Returns the errors with the arm on both sides of a branch, or else those with it alone in either place. */
    private static Set<String> errorsWithArms(Map<String, List<String>> parts, Trial trial, boolean inBranch) {
        List<String> arm = parts.get("arm");
        List<String> skipped = Collections.nCopies(arm.size() + 1, "");
        List<String> blank = List.of("");
        List<List<String>> middles = inBranch
                ? List.of(concat(List.of(IF), arm, List.of(ELSE), arm, List.of(END)))
                : List.of(concat(blank, arm, skipped, blank), concat(skipped, blank, arm, blank));
        return middles.stream()
                .map(middle -> concat(parts.get("before"), middle, parts.get("after")))
                .flatMap(lines -> trial.errors(Map.of("1.sql", lines, "2.sql", parts.get("next file"))).stream())
                .collect(toSet());
    }

    private static List<String> withBranches(RandomScript random, int depth) {
        List<String> lines = new ArrayList<>(random.statements(3));
        for (int i = depth == 0 ? 0 : random.number(3); i > 0; i--) {
            for (String tag :
                    random.pick(List.of(List.of(IF), List.of(IF, ELSE), List.of(IF, ELIF), List.of(IF, ELIF, ELSE)))) {
                lines.add(tag);
                lines.addAll(withBranches(random, random.number(depth)));
            }
            lines.add(END);
            lines.addAll(random.statements(6));
        }
        return lines;
    }

    /** Returns the errors whose statement an expansion reaches, and in which it finds none. */
    private static List<String> missedIn(Map<String, List<String>> expansion, Set<String> errors, Trial trial) {
        Set<String> own = trial.errors(expansion);
        return errors.stream()
                .filter(place -> !lineAt(place, expansion).isEmpty() && !own.contains(place))
                .toList();
    }

    /** Empties every statement that a failure does not need, so that what is left shows its cause. */
    private static String shrink(Map<String, List<String>> files, Predicate<Map<String, List<String>>> fails) {
        Map<String, List<String>> small = new TreeMap<>(files);
        small.replaceAll((name, lines) -> new ArrayList<>(lines));
        for (int round = 0; round < 3; round++) {
            for (List<String> lines : small.values()) {
                for (int i = 0; i < lines.size(); i++) {
                    String line = lines.set(i, "");
                    lines.set(i, line.isEmpty() || line.startsWith("{%") || !fails.test(small) ? line : "");
                }
            }
        }
        small.values().forEach(lines -> lines.removeIf(String::isEmpty));
        return small.toString();
    }

    private static Map<String, List<String>> expand(Map<String, List<String>> files, long seed) {
        RandomScript random = new RandomScript(seed);
        Map<String, List<String>> expansion = new TreeMap<>(files);
        expansion.replaceAll((name, lines) -> expand(lines, random));
        return expansion;
    }

    /** Takes one way through the branches. The tags and the other arms become empty lines. */
    private static List<String> expand(List<String> lines, RandomScript random) {
        enum Arm {
            NOT_YET,
            RUNS,
            OVER
        }
        Deque<Arm> open = new ArrayDeque<>();
        List<String> plain = new ArrayList<>();
        for (String line : lines) {
            if (line.equals(END)) {
                open.pop();
            } else if (line.startsWith("{%")) {
                Arm last = line.equals(IF) ? Arm.NOT_YET : open.pop();
                boolean holds = line.equals(ELSE) || random.number(2) == 0;
                open.push(last != Arm.NOT_YET ? Arm.OVER : holds ? Arm.RUNS : Arm.NOT_YET);
            }
            plain.add(!line.startsWith("{%") && open.stream().allMatch(Arm.RUNS::equals) ? line : "");
        }
        return plain;
    }

    private static Path write(Path file, List<String> lines) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String lineAt(String place, Map<String, List<String>> files) {
        String[] parts = place.split(":", -1);
        return files.get(parts[0]).get(Integer.parseInt(parts[1]) - 1);
    }

    private static Set<String> linesWithErrors(Collection<Found> findings) {
        return findings.stream()
                .filter(each -> each.severity() == Severity.ERROR)
                .map(each -> each.file() + ":" + each.line())
                .collect(toSet());
    }

    @SafeVarargs
    private static List<String> concat(List<String>... parts) {
        List<String> lines = new ArrayList<>();
        for (List<String> part : parts) {
            lines.addAll(part);
        }
        return lines;
    }
}
