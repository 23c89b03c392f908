package dev.rwalter.lint.tools;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The order in which Flyway runs files: by version across all its folders, between its callbacks. */
public final class Flyway {
    private static final Pattern NAME = Pattern.compile("(?s)(?:(V|[UB](?=.*__))(\\d++(?:[._]\\d++)*+)(?:__.*)?"
            + "|(R)__.*|((?:before|after)[A-Z][A-Za-z]*+|createSchema)(?:__.*)?)\\.[A-Za-z][\\w.]*+");

    /** The kinds of file, in the order in which they run. */
    private enum Phase {
        BEFORE,
        VERSIONED,
        BETWEEN,
        REPEATABLE,
        AFTER,
        /** A callback of another command than {@code migrate}, or of a failure. */
        ASIDE
    }

    /** {@code prefix} is V, U or B for a versioned file, and else empty. */
    private record Migration<F>(F file, String folder, String name, Phase phase, String prefix, String version) {}

    private Flyway() {}

    /** Takes files in their natural order. A project takes the place of its first versioned file. */
    public static <F> List<Step<F>> plan(List<F> files, Function<F, String> path) {
        Map<String, List<Migration<F>>> byFolder = new TreeMap<>();
        for (F file : files) {
            read(file, path.apply(file))
                    .ifPresent(each -> byFolder.computeIfAbsent(each.folder(), folder -> new ArrayList<>())
                            .add(each));
        }
        List<List<Migration<F>>> projects = projects(byFolder.values());
        Map<F, List<Step<F>>> inPlaceOf = new HashMap<>();
        for (List<Migration<F>> project : projects) {
            List<Step<F>> steps = steps(project);
            project.forEach(each -> inPlaceOf.putIfAbsent(each.file(), new ArrayList<>()));
            F first = project.stream()
                    .filter(each -> each.phase() == Phase.VERSIONED)
                    .findFirst()
                    .orElse(project.get(0))
                    .file();
            requireNonNull(inPlaceOf.get(first))
                    .addAll(projects.size() == 1 ? steps : List.of(new Step.Project<>(steps)));
        }
        List<Step<F>> plan = new ArrayList<>();
        files.forEach(file -> plan.addAll(inPlaceOf.getOrDefault(file, List.of(new Step.File<>(file, false)))));
        return plan;
    }

    /**
     * Flyway refuses two files of one version, so a folder that repeats one begins another project. A folder beside those
     * that repeats none, as {@code common} beside {@code dev} and {@code prod}, is part of each.
     */
    private static <F> List<List<Migration<F>>> projects(Collection<List<Migration<F>>> folders) {
        Map<String, Integer> uses = new HashMap<>();
        folders.forEach(folder -> versionsOf(folder).forEach(version -> uses.merge(version, 1, Integer::sum)));
        Predicate<List<Migration<F>>> repeats =
                folder -> versionsOf(folder).stream().anyMatch(version -> uses.getOrDefault(version, 0) > 1);
        Map<String, List<Migration<F>>> sharedIn = new HashMap<>();
        folders.stream().filter(repeats).forEach(folder -> sharedIn.put(parentOf(folder), new ArrayList<>()));
        Predicate<List<Migration<F>>> isShared = repeats.negate().and(folder -> sharedIn.containsKey(parentOf(folder)));
        folders.stream()
                .filter(isShared)
                .forEach(
                        folder -> requireNonNull(sharedIn.get(parentOf(folder))).addAll(folder));

        List<List<Migration<F>>> projects = new ArrayList<>();
        Set<String> parents = new HashSet<>();
        Set<String> versions = new HashSet<>();
        for (List<Migration<F>> folder :
                folders.stream().filter(isShared.negate()).toList()) {
            if (projects.isEmpty() || versionsOf(folder).stream().anyMatch(versions::contains)) {
                projects.add(new ArrayList<>());
                versions.clear();
                parents.clear();
            }
            projects.get(projects.size() - 1).addAll(folder);
            if (parents.add(parentOf(folder))) {
                projects.get(projects.size() - 1).addAll(sharedIn.getOrDefault(parentOf(folder), List.of()));
            }
            versions.addAll(versionsOf(folder));
        }
        return projects;
    }

    private static <F> Set<String> versionsOf(List<Migration<F>> folder) {
        return folder.stream()
                .filter(each -> each.prefix().equals("V"))
                .map(Migration::version)
                .collect(toSet());
    }

    private static <F> String parentOf(List<Migration<F>> folder) {
        String path = folder.get(0).folder();
        return path.isEmpty()
                ? ".."
                : path.substring(
                        0,
                        path.length()
                                - 1
                                - MigrationOrder.nameOf(path.substring(0, path.length() - 1))
                                        .length());
    }

    private static <F> List<Step<F>> steps(List<Migration<F>> project) {
        Comparator<Migration<F>> order = Comparator.<Migration<F>, Phase>comparing(Migration::phase)
                .thenComparing(Migration::version)
                .thenComparingInt(each -> "VUB".indexOf(each.prefix()))
                .thenComparing(Migration::name);
        List<Step<F>> steps = new ArrayList<>();
        int firstVersioned = 0;
        for (Migration<F> migration : project.stream().sorted(order).toList()) {
            if (migration.prefix().equals("B")) {
                // An empty database starts from the baseline, and only an older one has run what comes before it.
                List<Step<F>> replaced = steps.subList(firstVersioned, steps.size());
                Step<F> undone = new Step.Undone<>(List.copyOf(replaced));
                replaced.clear();
                steps.add(undone);
            }
            Step<F> step = new Step.File<>(migration.file(), true);
            steps.add(
                    migration.prefix().equals("U") || migration.phase() == Phase.ASIDE
                            ? new Step.Undone<>(List.of(step))
                            : step);
            if (migration.phase() == Phase.BEFORE || migration.prefix().equals("B")) {
                firstVersioned = steps.size() - (migration.phase() == Phase.BEFORE ? 0 : 1);
            }
        }
        return steps;
    }

    private static <F> Optional<Migration<F>> read(F file, String path) {
        String name = MigrationOrder.nameOf(path);
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String folder = path.substring(0, path.length() - name.length());
        if (parts.group(1) == null) {
            return Optional.of(new Migration<>(
                    file, folder, name, parts.group(3) == null ? phaseOf(parts.group(4)) : Phase.REPEATABLE, "", ""));
        }
        // 2, 2.0 and 02_0 are one version.
        String version = MigrationOrder.withSortableNumbers(
                parts.group(2).replace('_', '.').replaceFirst("(\\.0*+)++$", ""));
        return Optional.of(new Migration<>(file, folder, name, Phase.VERSIONED, parts.group(1), version));
    }

    private static Phase phaseOf(String callback) {
        if (callback.matches(".*(Error|Undo|Clean|Info|Repair|Baseline).*")) {
            return Phase.ASIDE;
        } else if (callback.equals("afterVersioned") || callback.equals("beforeRepeatables")) {
            return Phase.BETWEEN;
        }
        return callback.startsWith("after") && !callback.equals("afterConnect") && !callback.equals("afterValidate")
                ? Phase.AFTER
                : Phase.BEFORE;
    }
}
