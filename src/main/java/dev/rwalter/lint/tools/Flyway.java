package dev.rwalter.lint.tools;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Flyway's file names say: which files belong to one project, and in which order it runs them. */
public final class Flyway {
    private static final Pattern NAME = Pattern.compile("(?s)(?:(V|[UB](?=.*__))(\\d++(?:[._]\\d++)*+)(?:__.*)?"
            + "|(R)__.*|((?:before|after)[A-Z][A-Za-z]*+|createSchema)(?:__.*)?)\\.[A-Za-z][\\w.]*+");

    /** The kinds of file, in the order in which they run. */
    enum Phase {
        BEFORE,
        VERSIONED,
        BETWEEN,
        REPEATABLE,
        AFTER,
        /** A callback of another command than {@code migrate}, or of a failure. */
        ASIDE
    }

    /**
     * One file with a name that Flyway knows.
     *
     * @param prefix V, U, B or R; empty for a callback
     * @param version sorts as versions do; empty if the file has none
     */
    public record Migration(String path, Phase phase, String prefix, String version) {
        public boolean isBaseline() {
            return prefix.equals("B");
        }

        public boolean runsBeforeVersions() {
            return phase == Phase.BEFORE;
        }
    }

    /** Files that run together. An environment has the name of the folder that tells it from the other environments. */
    private record Project(String environment, List<Migration> files) {
        /** Returns what Flyway refuses to find twice in one project: a version, or the name of a repeatable file. */
        Stream<String> keys() {
            return files.stream()
                    .filter(each -> each.prefix().equals("V") || each.prefix().equals("R"))
                    .map(each -> each.prefix().equals("V") ? each.version() : FileNames.nameOf(each.path()));
        }
    }

    private Flyway() {}

    /** Whether a file is one of Flyway's that {@code migrate} does not run, so that later files see nothing of it. */
    public static boolean isUndone(String path) {
        Migration file = read(path).orElse(null);
        return file != null && (file.prefix().equals("U") || file.phase() == Phase.ASIDE);
    }

    /** Returns the files of each project, in the order in which they run. A file that projects share is in each of them. */
    public static List<List<Migration>> projects(Collection<String> paths) {
        List<Migration> all =
                paths.stream().flatMap(path -> read(path).stream()).toList();
        if (all.stream().allMatch(each -> each.prefix().isEmpty())) {
            return List.of();
        }
        Comparator<Migration> order = Comparator.comparing(Migration::phase)
                .thenComparing(Migration::version)
                .thenComparingInt(each -> "VUB".indexOf(each.prefix()))
                .thenComparing(each -> FileNames.nameOf(each.path()));
        return projectsIn(all, 0).stream()
                .map(each -> each.files().stream().sorted(order).toList())
                .toList();
    }

    /**
     * Divides the files under one folder into projects. Its subfolders, and its own files, are environments if they repeat a
     * version of another. One that repeats none, as {@code common} beside {@code dev} and {@code prod}, is part of each.
     *
     * @param start where the names inside the folder begin in the paths
     */
    private static List<Project> projectsIn(List<Migration> files, int start) {
        Map<String, List<Migration>> byFolder = new LinkedHashMap<>();
        for (Migration file : files) {
            String name = FileNames.nameAt(file.path(), start);
            byFolder.computeIfAbsent(name.endsWith("/") ? name : "", unused -> new ArrayList<>())
                    .add(file);
        }
        Map<String, Integer> uses = new HashMap<>();
        byFolder.values()
                .forEach(
                        own -> new Project("", own).keys().distinct().forEach(key -> uses.merge(key, 1, Integer::sum)));
        List<Migration> shared = new ArrayList<>();
        Map<String, List<Migration>> environments = new LinkedHashMap<>();
        byFolder.forEach((name, own) -> {
            List<Project> inside =
                    name.isEmpty() ? List.of(new Project("", own)) : projectsIn(own, start + name.length());
            boolean repeats = new Project("", own).keys().anyMatch(key -> uses.getOrDefault(key, 0) > 1);
            for (Project project : inside) {
                // Unless they repeat a version, `schema/dev` and `data/dev` are one environment.
                String environment = (repeats ? name + "/" : "") + project.environment();
                (environment.isEmpty()
                                ? shared
                                : environments.computeIfAbsent(environment, unused -> new ArrayList<>()))
                        .addAll(project.files());
            }
        });
        environments.values().forEach(own -> own.addAll(shared));
        return environments.isEmpty()
                ? List.of(new Project("", shared))
                : environments.entrySet().stream()
                        .map(each -> new Project(each.getKey(), each.getValue()))
                        .toList();
    }

    private static Optional<Migration> read(String path) {
        Matcher parts = NAME.matcher(FileNames.nameOf(path));
        if (!parts.matches()) {
            return Optional.empty();
        } else if (parts.group(1) != null) {
            return Optional.of(new Migration(path, Phase.VERSIONED, parts.group(1), FileNames.version(parts.group(2))));
        }
        return Optional.of(
                parts.group(3) == null
                        ? new Migration(path, phaseOf(parts.group(4)), "", "")
                        : new Migration(path, Phase.REPEATABLE, "R", ""));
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
