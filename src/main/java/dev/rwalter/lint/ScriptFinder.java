package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;

import dev.rwalter.text.Display;
import dev.rwalter.text.FileErrors;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns the paths that were named into the files to check: each once, in the order in which they run. */
final class ScriptFinder {
    private final Exclusions exclusions;
    private final List<String> failures;
    private final Map<String, Script> bySortKey = new TreeMap<>();

    private ScriptFinder(Exclusions exclusions, List<String> failures) {
        this.exclusions = exclusions;
        this.failures = failures;
    }

    static List<Script> find(List<Path> paths, Exclusions exclusions, List<String> failures) {
        ScriptFinder finder = new ScriptFinder(exclusions, failures);
        paths.forEach(finder::addNamed);
        return List.copyOf(new LinkedHashSet<>(finder.bySortKey.values()));
    }

    /** Puts the context first, except that a checked script which is part of a context folder keeps its place there. */
    static List<Script> withContext(List<Script> scripts, List<Path> context, List<String> failures) {
        Map<Object, Script> checked = new LinkedHashMap<>();
        (context.isEmpty() ? List.<Script>of() : scripts).forEach(script -> checked.put(script.identity(), script));
        Exclusions none = new Exclusions(List.of());
        Map<Boolean, List<Path>> byOverlap = context.stream()
                .collect(Collectors.partitioningBy(path -> find(List.of(path), none, new ArrayList<>()).stream()
                        .anyMatch(script -> checked.containsKey(script.identity()))));
        Set<Script> all = new LinkedHashSet<>();
        for (List<Path> paths :
                List.of(byOverlap.getOrDefault(false, List.of()), byOverlap.getOrDefault(true, List.of()))) {
            find(paths, none, failures)
                    .forEach(script -> all.add(checked.getOrDefault(script.identity(), script.asContext())));
        }
        all.addAll(scripts);
        return List.copyOf(all);
    }

    private void addNamed(Path path) {
        if (exclusions.excludes(path, path) && Files.exists(path)) {
            return;
        }
        if (!Files.isDirectory(path)) {
            addFile(path);
        } else if (!search(path, path, new HashSet<>())) {
            failures.add("there is no *.sql file in " + Display.printable(name(path)));
        }
    }

    /** Returns whether there was anything to check or to leave out. */
    private boolean search(Path folder, Path top, Set<Path> seen) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            if (!seen.add(folder.toRealPath())) {
                return false;
            }
            listing.forEach(entries::add);
        } catch (IOException e) {
            return fail(folder, e);
        } catch (DirectoryIteratorException e) {
            return fail(folder, requireNonNull(e.getCause()));
        }
        // Links last, so that a folder is found under its own name if it has one here.
        entries.sort(
                Comparator.<Path, Boolean>comparing(Files::isSymbolicLink).thenComparing(Comparator.naturalOrder()));
        boolean any = false;
        for (Path entry : entries) {
            if (Files.isDirectory(entry)) {
                any |= exclusions.excludes(entry, top) || search(entry, top, seen);
            } else if (entry.toString().toLowerCase(Locale.ROOT).endsWith(".sql")) {
                any = true;
                addFound(entry, top);
            }
        }
        return any;
    }

    private void addFound(Path entry, Path top) {
        if (exclusions.excludes(entry, top)) {
            return;
        }
        if (Files.exists(entry) && !Files.isRegularFile(entry)) {
            // Opening a pipe that nobody writes to would wait for ever.
            fail(entry, new IOException("not a regular file"));
        } else {
            addFile(entry);
        }
    }

    private void addFile(Path path) {
        try {
            boolean regular =
                    Files.readAttributes(path, BasicFileAttributes.class).isRegularFile();
            String absolute = name(path.toAbsolutePath().normalize());
            bySortKey.putIfAbsent(
                    MigrationOrder.sortKey(absolute) + '\0' + absolute,
                    Script.of(name(path), regular ? path.toRealPath() : path));
        } catch (IOException e) {
            fail(path, e);
        }
    }

    private boolean fail(Path path, IOException cause) {
        failures.add(FileErrors.describe("cannot read", name(path), cause));
        return true;
    }

    /** In an ASCII locale Java cannot decode other names, but the URI still has their bytes. */
    private static String name(Path path) {
        String name = path.toString();
        if (name.indexOf('\uFFFD') < 0) {
            return name.isEmpty() ? "." : name;
        }
        List<String> parts = List.of(path.toUri().getPath().split("/"));
        return path.isAbsolute()
                ? String.join("/", parts)
                : String.join("/", parts.subList(Math.max(0, parts.size() - path.getNameCount()), parts.size()));
    }
}
