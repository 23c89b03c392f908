package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;

import dev.rwalter.lint.tools.Dbt;
import dev.rwalter.lint.tools.MigrationOrder;
import dev.rwalter.text.Display;
import dev.rwalter.text.FileErrors;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the paths that were named into the files to check: each once, in their natural order. */
final class ScriptFinder {
    private static final List<String> EXTENSIONS = List.of(".sql", ".psql", ".pgsql", ".sql.j2");

    /** The time to find a file grows with the cube of its depth. */
    private static final int DEEPEST_FOLDER = 100;

    /** Two names that are not valid UTF-8 may read the same, so no name is a key. */
    private record Found(String sortKey, Path path, Script script) {}

    private final Exclusions exclusions;
    private final Collection<String> failures;
    private final List<Found> found = new ArrayList<>();

    private ScriptFinder(Exclusions exclusions, Collection<String> failures) {
        this.exclusions = exclusions;
        this.failures = failures;
    }

    static List<Script> find(List<Path> paths, Exclusions exclusions, Collection<String> failures) {
        ScriptFinder finder = new ScriptFinder(exclusions, failures);
        paths.forEach(finder::addNamed);
        finder.found.sort(Comparator.comparing(Found::sortKey)
                .thenComparing(each -> each.path().toString()));
        return finder.found.stream().map(Found::script).distinct().toList();
    }

    private void addNamed(Path path) {
        if (exclusions.excludes(path, path) && Files.exists(path)) {
            return;
        }
        if (!Files.isDirectory(path)) {
            addFile(path);
        } else if (!search(path, path, new HashSet<>(), 0)) {
            failures.add("there is no *.sql file in " + Display.printable(name(path)));
        }
    }

    /** Returns whether there was anything to check or to leave out. */
    private boolean search(Path folder, Path top, Set<Path> seen, int depth) {
        if (depth > DEEPEST_FOLDER) {
            return fail(
                    folder,
                    new IOException(
                            "it lies more than " + DEEPEST_FOLDER + " folders deep, the most that rw-alter searches"));
        }
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, entry -> !isSkipped(entry))) {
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
                any |= exclusions.excludes(entry, top)
                        || (!isOwnCheckout(entry) && search(entry, top, seen, depth + 1));
            } else if (EXTENSIONS.stream().anyMatch(entry.toString().toLowerCase(Locale.ROOT)::endsWith)) {
                any = true;
                addFound(entry, top);
            }
        }
        return any;
    }

    /** Hidden files, other people's packages and a build's copies are not the project's scripts. */
    private static boolean isSkipped(Path entry) {
        String name = String.valueOf(entry.getFileName());
        return name.startsWith(".")
                || name.equals("node_modules")
                || name.equals("dbt_packages")
                || (name.equals("target")
                        && Stream.of("pom.xml", "dbt_project.yml")
                                .map(entry::resolveSibling)
                                .anyMatch(Files::exists));
    }

    /** Its examples have mistakes on purpose. */
    private static boolean isOwnCheckout(Path folder) {
        return Files.isRegularFile(folder.resolve("rw-alter")) && Files.exists(folder.resolve("pom.xml"));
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
            Path absolute = path.toAbsolutePath().normalize();
            found.add(new Found(
                    MigrationOrder.sortKey(Dbt.withModelsFirst(absolute, name(absolute))),
                    absolute,
                    Script.of(name(path), regular ? path.toRealPath() : path)));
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
