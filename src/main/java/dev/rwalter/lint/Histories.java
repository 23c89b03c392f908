package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.rwalter.lint.Step.Alone;
import dev.rwalter.lint.Step.Group;
import dev.rwalter.lint.Step.Read;
import dev.rwalter.lint.Step.Undone;
import dev.rwalter.lint.tools.FileNames;
import dev.rwalter.lint.tools.Flyway;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Orders files by their names. Files form a history only if their names say so: by Flyway's versions, or by leading numbers.
 * The histories and the remaining files form a {@link Group}, in which nothing is assumed about the order. So do the files
 * of a history that share a number.
 */
final class Histories {
    /**
     * The steps for some files.
     *
     * @param rank the place of its first file in the natural order of all paths
     */
    private record Part(List<Step> steps, int rank) {
        static Part sequence(List<Part> parts) {
            return new Part(
                    parts.stream().flatMap(part -> part.steps.stream()).toList(),
                    parts.stream().mapToInt(Part::rank).min().orElse(Integer.MAX_VALUE));
        }

        Part undone() {
            return standsAlone() ? this : new Part(List.of(new Undone(steps)), rank);
        }

        boolean standsAlone() {
            return steps.stream().allMatch(Alone.class::isInstance);
        }

        boolean leavesNothing() {
            return steps.stream().allMatch(step -> step instanceof Alone || step instanceof Undone);
        }
    }

    /** A file or a folder, with the files that undo it. Its number is empty if its name has none. */
    private record Item(String number, List<Part> parts) {}

    private final History history;
    private final Gaps gaps;
    private final boolean startsAtFirstFile;
    private final Set<SqlFile> ordered;

    // By path, in the natural order of the paths.
    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Set<String> unordered = new HashSet<>();

    /**
     * @param startsAtFirstFile whether the migrations before the first one that is read leave no gap: nothing was read before
     *     them, or only a snapshot, which shows what they did
     * @param ordered collects the checked files that get a place before or after another file
     */
    Histories(History history, Gaps gaps, boolean startsAtFirstFile, Set<SqlFile> ordered) {
        this.history = history;
        this.gaps = gaps;
        this.startsAtFirstFile = startsAtFirstFile;
        this.ordered = ordered;
    }

    /** Call it once. */
    List<Step> order(Collection<SqlFile> files) {
        FileNames.inNaturalOrder(files, SqlFile::location).forEach(this::add);
        if (parts.size() == 1 && startsAtFirstFile) {
            // Working out that one file has no order would take a tenth of the time of its check.
            return parts.values().iterator().next().steps();
        }
        Environments environments = new Environments(parts.keySet(), unordered);
        List<Part> each = environments.all().stream()
                .map(paths -> group(members(paths), Part::standsAlone, false))
                .toList();
        List<Part> members = members(environments.outside());
        members.add(group(each, Part::leavesNothing, true));
        return group(members, Part::standsAlone, false).steps();
    }

    private void add(SqlFile file) {
        Read read = new Read(file, !file.isContext());
        Part part =
                new Part(List.of(history == History.NONE && read.isReported() ? new Alone(read) : read), parts.size());
        // Two names that are not valid UTF-8 may read the same.
        String path = parts.containsKey(file.location()) ? file.location() + parts.size() : file.location();
        parts.put(path, FileNames.isDown(file.location()) || Flyway.isUndone(file.location()) ? part.undone() : part);
        if (file.isUnordered()) {
            unordered.add(path);
        }
    }

    /** Returns the histories among some files, and the files that are in none. */
    private List<Part> members(Collection<String> paths) {
        Map<Boolean, List<String>> byDenial = paths.stream()
                .sorted(Comparator.comparingInt(path -> part(path).rank()))
                .collect(partitioningBy(unordered::contains));
        Set<String> named = new LinkedHashSet<>(requireNonNull(byDenial.get(false)));
        List<Part> members = new ArrayList<>();
        List<Flyway.Migration> migrations = Flyway.inOrder(named);
        if (!migrations.isEmpty()) {
            members.add(flywayProject(migrations));
            migrations.forEach(migration -> named.remove(migration.path()));
        }
        members.addAll(folder(named, "", true));
        members.addAll(folder(requireNonNull(byDenial.get(true)), "", false));
        return members;
    }

    private Part flywayProject(List<Flyway.Migration> migrations) {
        List<Part> before = new ArrayList<>();
        NavigableMap<String, List<Part>> versions = new TreeMap<>();
        List<Part> after = new ArrayList<>();
        List<Step> inEachDeploy = new ArrayList<>();
        NavigableMap<String, String> unread = new TreeMap<>(gaps.byFlywayVersion());
        for (Flyway.Migration migration : migrations) {
            Part part = part(migration.path());
            if (migration.version().isEmpty()) {
                (migration.runsBeforeVersions() ? before : after).add(part);
                if (part.steps().get(0) instanceof Read read) {
                    inEachDeploy.add(new Read(read.file(), false));
                }
                continue;
            } else if (migration.isBaseline()) {
                // An empty database starts from the baseline. Only an older one has run the versions before it.
                before.add(sequence(versions, unread.headMap(migration.version(), false))
                        .undone());
                unread.headMap(migration.version()).clear();
                versions.clear();
            }
            // Flyway runs a version once, so another file of this version belongs to another environment.
            unread.remove(migration.version());
            versions.computeIfAbsent(migration.version(), unused -> new ArrayList<>())
                    .add(part);
        }
        Part project = Part.sequence(List.of(Part.sequence(before), sequence(versions, unread), Part.sequence(after)));
        if (!before.isEmpty() || !after.isEmpty()) {
            countAsOrdered(project, migrations.size());
        }
        // Repeatable files and callbacks also ran in each earlier deploy, and so between any two versions.
        return inEachDeploy.isEmpty() || versions.isEmpty()
                ? project
                : new Part(List.of(new Group(List.of(project.steps(), inEachDeploy), false)), project.rank());
    }

    /** Returns a history: the parts in the order of their numbers, with a gap wherever a number is not read. */
    private Part sequence(NavigableMap<String, List<Part>> byNumber, NavigableMap<String, String> unread) {
        List<Part> sequence = new ArrayList<>();
        String previous = startsAtFirstFile && !byNumber.isEmpty() ? byNumber.firstKey() : "";
        for (Map.Entry<String, List<Part>> each : byNumber.entrySet()) {
            Map.Entry<String, String> next = unread.ceilingEntry(previous);
            if (next != null && next.getKey().compareTo(each.getKey()) <= 0) {
                sequence.add(gap(next.getValue()));
            }
            // A rollback with this number undoes the other files that have it, and so follows them.
            sequence.add(group(each.getValue(), Part::leavesNothing, false));
            previous = each.getKey();
        }
        Map.Entry<String, String> last = unread.ceilingEntry(previous);
        if (!byNumber.isEmpty() && last != null) {
            sequence.add(gap(last.getValue()));
        }
        Part whole = Part.sequence(sequence);
        countAsOrdered(whole, byNumber.size());
        return whole;
    }

    private void countAsOrdered(Part part, int places) {
        if (places > 1 && history != History.NONE) {
            ordered.addAll(Step.reportedIn(part.steps()));
        }
    }

    private static Part gap(String path) {
        return new Part(List.of(new Step.Gap(path)), Integer.MAX_VALUE);
    }

    /**
     * Returns the parts of one folder that have no order among each other: its histories, and all the rest.
     *
     * @param paths in their natural order
     * @param folder the start of those paths, with its last {@code /}
     * @param numbersCount false for files that the user has taken out of every history
     */
    private List<Part> folder(Collection<String> paths, String folder, boolean numbersCount) {
        List<Part> members = new ArrayList<>();
        Map<String, NavigableMap<String, List<Part>>> historiesByPrefix = new TreeMap<>();
        for (Item item : items(paths, folder, numbersCount)) {
            if (item.number().isEmpty() || !numbersCount || FileNames.holdsRollbacks(folder)) {
                members.addAll(item.parts());
            } else {
                historiesByPrefix
                        .computeIfAbsent(FileNames.prefixOf(item.number()), unused -> new TreeMap<>())
                        .computeIfAbsent(item.number(), unused -> new ArrayList<>())
                        .addAll(item.parts());
            }
        }
        historiesByPrefix.forEach(
                (prefix, byNumber) -> members.add(sequence(byNumber, gaps.byNumberIn(folder, prefix))));
        return members;
    }

    private List<Item> items(Collection<String> paths, String folder, boolean numbersCount) {
        Map<String, List<String>> byName = new LinkedHashMap<>();
        paths.forEach(path -> byName.computeIfAbsent(FileNames.nameAt(path, folder.length()), name -> new ArrayList<>())
                .add(path));

        List<Item> items = new ArrayList<>();
        String previous = "";
        for (Map.Entry<String, List<String>> entry : byName.entrySet()) {
            String name = entry.getKey();
            String number = FileNames.numberOf(name);
            boolean isFolder = name.endsWith("/");
            List<Part> own =
                    isFolder ? folder(entry.getValue(), folder + name, numbersCount) : List.of(part(folder + name));
            if (FileNames.holdsRollbacks(folder) && !(isFolder && number.isEmpty())) {
                // It is not known which migration each of these undoes, so it may run after any.
                own = own.stream().map(Part::undone).toList();
            }
            if (FileNames.undoes(name, previous)) {
                Item undone = items.remove(items.size() - 1);
                items.add(new Item(
                        undone.number(),
                        List.of(Part.sequence(List.of(undone.parts().get(0), own.get(0))))));
            } else {
                items.add(new Item(number, own));
            }
            previous = name;
        }
        return items;
    }

    /** Puts parts that have no order into a group, except those that are to follow it. */
    private static Part group(List<Part> parts, Predicate<Part> follows, boolean areEnvironments) {
        Map<Boolean, List<Part>> byFollows =
                parts.stream().sorted(Comparator.comparingInt(Part::rank)).collect(partitioningBy(follows));
        List<Part> members = requireNonNull(byFollows.get(false));
        Part first = Part.sequence(members);
        if (members.size() > 1 && !first.leavesNothing()) {
            first = new Part(
                    List.of(new Group(members.stream().map(Part::steps).toList(), areEnvironments)), first.rank());
        }
        return Part.sequence(List.of(first, Part.sequence(requireNonNull(byFollows.get(true)))));
    }

    private Part part(String path) {
        return requireNonNull(parts.get(path));
    }
}
