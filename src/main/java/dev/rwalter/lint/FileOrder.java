package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.rwalter.lint.tools.FileNames;
import dev.rwalter.lint.tools.Flyway;
import dev.rwalter.script.Event;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides in which order the files of a run are read, and whether they have an order at all.
 *
 * <p>Files form a history only if their names say so: by Flyway's versions, or by leading numbers that do not repeat in
 * their folder. Histories and the remaining files form a {@link Begin#GROUP}, in which nothing is assumed about the order.
 *
 * @param steps all that the run does
 * @param contextPaths the files of each context path that holds none of the checked files
 * @param otherFiles the files of other languages that are searched for ALTERs, after all the steps
 */
record FileOrder(List<Step> steps, Map<Path, List<SqlFile>> contextPaths, List<SqlFile> otherFiles) {
    sealed interface Step {}

    /** Reads a file. Unless it is reported on, it only changes the state. */
    record Read(SqlFile file, boolean isReported) implements Step {}

    /** Begins or ends a block of files. */
    record Block(Event event) implements Step {}

    /**
     * Some files, as the steps that check them, and as the steps that only apply what lasts of them.
     *
     * @param rank the place of its first file in the natural order of all paths
     */
    private record Part(List<Step> checked, List<Step> applied, int rank) {
        static Part sequence(List<Part> parts) {
            return new Part(
                    parts.stream().flatMap(part -> part.checked.stream()).toList(),
                    parts.stream().flatMap(part -> part.applied.stream()).toList(),
                    parts.stream().mapToInt(Part::rank).min().orElse(0));
        }

        /** Returns this part in a block of which nothing lasts. */
        Part undone(Begin kind) {
            return new Part(block(kind, checked), List.of(), rank);
        }
    }

    /** A file or a folder, with the files that undo it. Its number is empty if its name begins with none. */
    private record Item(String number, List<Part> parts, boolean isRollback) {}

    /** The context comes first. One that holds a checked file is ordered together with the checked files instead. */
    static FileOrder of(FileFinder.Found files, List<Path> context, History history, Collection<String> failures) {
        if (context.isEmpty()) {
            return new FileOrder(order(files.sql(), history).checked(), Map.of(), files.others());
        }
        Map<Object, SqlFile> checked = new LinkedHashMap<>();
        files.sql().forEach(file -> checked.put(file.identity(), file));
        Map<Path, List<SqlFile>> apart = new LinkedHashMap<>();
        Map<Object, SqlFile> first = new HashMap<>();
        Map<Object, SqlFile> rest = new LinkedHashMap<>(checked);
        for (Path path : context) {
            List<SqlFile> found = FileFinder.findContext(path, failures);
            boolean overlaps = found.stream().map(SqlFile::identity).anyMatch(checked::containsKey);
            for (SqlFile file : found) {
                SqlFile same = checked.getOrDefault(file.identity(), file).at(file.location());
                (overlaps && Files.isDirectory(path) ? rest : first).put(file.identity(), same);
            }
            if (!overlaps) {
                apart.put(path, found);
            }
        }
        rest.keySet().removeAll(first.keySet());
        Map<Boolean, List<SqlFile>> bySnapshot = first.values().stream().collect(partitioningBy(SqlFile::isSnapshot));
        List<Step> steps = new ArrayList<>();
        for (Collection<SqlFile> stage : Arrays.asList(bySnapshot.get(true), bySnapshot.get(false), rest.values())) {
            steps.addAll(order(stage, history).checked());
        }
        return new FileOrder(steps, apart, files.others());
    }

    private static Part order(Collection<SqlFile> files, History history) {
        Map<String, Part> parts = new LinkedHashMap<>();
        for (SqlFile file : FileNames.inNaturalOrder(files, SqlFile::location)) {
            Part part =
                    new Part(List.of(new Read(file, !file.isContext())), List.of(new Read(file, false)), parts.size());
            part = history == History.NONE && !file.isContext() ? part.undone(Begin.SEPARATE) : part;
            // Two names that are not valid UTF-8 may read the same.
            String path = parts.containsKey(file.location()) ? file.location() + parts.size() : file.location();
            boolean isUndone = FileNames.isDown(file.location()) || Flyway.isUndone(file.location());
            parts.put(path, isUndone ? part.undone(Begin.UNDONE) : part);
        }
        if (parts.size() == 1) {
            // Working out that one file has no order would take a tenth of the time of its check.
            return parts.values().iterator().next();
        }
        List<List<Flyway.Migration>> projects = Flyway.projects(parts.keySet());
        List<Part> members = new ArrayList<>();
        if (!projects.isEmpty()) {
            members.add(group(
                    projects.stream().map(each -> flywayProject(each, parts)).toList(), Begin.SEPARATE));
            projects.forEach(project -> project.forEach(migration -> parts.remove(migration.path())));
        }
        members.addAll(folder(parts, 0));
        return group(members, Begin.MEMBER);
    }

    private static Part flywayProject(List<Flyway.Migration> migrations, Map<String, Part> parts) {
        List<Part> sequence = new ArrayList<>();
        int firstVersioned = 0;
        for (Flyway.Migration migration : migrations) {
            Part part = requireNonNull(parts.get(migration.path()));
            if (migration.isBaseline()) {
                // An empty database starts from the baseline. Only an older one has run the versions before it.
                List<Part> replaced = sequence.subList(firstVersioned, sequence.size());
                Part undone = Part.sequence(replaced).undone(Begin.UNDONE);
                replaced.clear();
                sequence.add(undone);
            }
            sequence.add(part);
            firstVersioned = migration.runsBeforeVersions() ? sequence.size() : firstVersioned;
        }
        return Part.sequence(sequence);
    }

    /**
     * Returns the parts of one folder that have no order among each other: its history, if it has one, and all the rest.
     *
     * @param files by path, in their natural order
     * @param start where the names inside the folder begin in those paths
     */
    private static List<Part> folder(Map<String, Part> files, int start) {
        Map<String, Map<String, Part>> byName = new LinkedHashMap<>();
        files.forEach(
                (path, part) -> byName.computeIfAbsent(FileNames.nameAt(path, start), name -> new LinkedHashMap<>())
                        .put(path, part));
        List<Item> items = new ArrayList<>();
        String previous = "";
        for (Map.Entry<String, Map<String, Part>> entry : byName.entrySet()) {
            String name = entry.getKey();
            List<Part> parts = name.endsWith("/")
                    ? folder(entry.getValue(), start + name.length())
                    : List.copyOf(entry.getValue().values());
            if (FileNames.undoes(name, previous)) {
                Item undone = items.remove(items.size() - 1);
                items.add(new Item(
                        undone.number(),
                        List.of(Part.sequence(List.of(undone.parts().get(0), parts.get(0)))),
                        false));
            } else {
                items.add(new Item(FileNames.leadingNumber(name), parts, FileNames.isDown(name)));
            }
            previous = name;
        }
        List<String> numbers = items.stream()
                .filter(item -> !item.isRollback() && !item.number().isEmpty())
                .map(Item::number)
                .toList();
        boolean hasHistory = !numbers.isEmpty() && Set.copyOf(numbers).size() == numbers.size();
        List<Part> members = new ArrayList<>();
        List<Part> history = new ArrayList<>();
        items.sort(Comparator.comparing(Item::number).thenComparing(Item::isRollback));
        for (Item item : items) {
            if (hasHistory && !item.number().isEmpty()) {
                history.add(group(item.parts(), Begin.MEMBER));
            } else {
                members.addAll(item.parts());
            }
        }
        if (hasHistory) {
            members.add(Part.sequence(history));
        }
        return members;
    }

    /** Puts parts that have no order into a group. Those of which nothing lasts need none, and simply follow it. */
    private static Part group(List<Part> parts, Begin memberKind) {
        List<Part> sorted =
                parts.stream().sorted(Comparator.comparingInt(Part::rank)).toList();
        List<Part> members =
                sorted.stream().filter(part -> !part.applied().isEmpty()).toList();
        List<Part> sequence = new ArrayList<>(members);
        if (members.size() > 1) {
            List<Step> surveys = new ArrayList<>();
            members.forEach(member -> surveys.addAll(block(Begin.SURVEY, member.applied())));
            List<Step> checked = new ArrayList<>(surveys);
            if (members.stream().anyMatch(member -> !member.checked().equals(member.applied()))) {
                members.forEach(member -> checked.addAll(block(memberKind, member.checked())));
            }
            sequence.clear();
            sequence.add(new Part(
                    block(Begin.GROUP, checked),
                    block(Begin.GROUP, surveys),
                    members.get(0).rank()));
        }
        sorted.stream().filter(part -> part.applied().isEmpty()).forEach(sequence::add);
        return Part.sequence(sequence);
    }

    private static List<Step> block(Begin kind, List<Step> inside) {
        List<Step> steps = new ArrayList<>(List.of(new Block(kind)));
        steps.addAll(inside);
        steps.add(new Block(Boundary.END));
        return steps;
    }
}
