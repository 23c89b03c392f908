package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;

import dev.rwalter.lint.tools.FileNames;
import dev.rwalter.lint.tools.ScriptReader;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns the paths that were named into the files to read, each once. */
final class FileFinder {
    private static final List<String> EXTENSIONS = List.of(".sql", ".psql", ".pgsql", ".ddl", ".sql.j2");
    private static final List<String> OTHER_EXTENSIONS = List.of(".yml", ".yaml", ".xml", ".py", ".sh", ".tf");

    /** The time to find a file grows with the cube of its depth. */
    private static final int DEEPEST_FOLDER = 100;

    /**
     * What the paths lead to.
     *
     * @param sql the files to check
     * @param others the files of other languages in the folders, in which ALTERs may be embedded
     */
    record Found(List<SqlFile> sql, List<SqlFile> others) {}

    private final Globs exclusions;
    private final Globs unordered;
    private final boolean isContext;
    private final Collection<String> failures;
    private final List<SqlFile> found = new ArrayList<>();
    private final List<SqlFile> others = new ArrayList<>();

    private FileFinder(Globs exclusions, Globs unordered, boolean isContext, Collection<String> failures) {
        this.exclusions = exclusions;
        this.unordered = unordered;
        this.isContext = isContext;
        this.failures = failures;
    }

    static Found find(List<Path> paths, Globs exclusions, Globs unordered, Collection<String> failures) {
        return new FileFinder(exclusions, unordered, false, failures).find(paths);
    }

    static List<SqlFile> findContext(Path path, Globs unordered, Collection<String> failures) {
        return new FileFinder(new Globs(List.of()), unordered, true, failures)
                .find(List.of(path))
                .sql();
    }

    /** A file that is reached by several paths keeps the one that sorts first. */
    private Found find(List<Path> paths) {
        paths.forEach(this::addNamed);
        Set<SqlFile> sql = new LinkedHashSet<>(FileNames.inNaturalOrder(found, SqlFile::location));
        Set<SqlFile> rest = new LinkedHashSet<>(FileNames.inNaturalOrder(others, SqlFile::location));
        rest.removeAll(sql);
        return new Found(List.copyOf(sql), List.copyOf(rest));
    }

    private void addNamed(Path path) {
        if (exclusions.match(path, path) && Files.exists(path)) {
            return;
        }
        if (!Files.isDirectory(path)) {
            addFile(path, path);
        } else if (!search(path, path, new HashSet<>(), 0)) {
            failures.add("there is no *.sql file in " + Display.printable(name(path)));
        }
    }

    /** Returns false if the folder has no SQL file at all: none to check, none that is excluded, and none that failed. */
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
                any |= exclusions.match(entry, top) || (!isOwnCheckout(entry) && search(entry, top, seen, depth + 1));
            } else if (isSql(entry.toString())) {
                any = true;
                addFound(entry, top);
            } else if (!isContext && mayEmbedSql(entry) && !exclusions.match(entry, top)) {
                addOther(entry);
            }
        }
        return any;
    }

    /** Whether a search of its folder takes a file for a script. */
    static boolean isSql(String path) {
        return hasExtension(path, EXTENSIONS);
    }

    private static boolean hasExtension(String path, List<String> extensions) {
        return extensions.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** A name such as {@code scale.sql.tmpl} is that of a template in a language that is not known. */
    private static boolean mayEmbedSql(Path file) {
        return hasExtension(file.toString(), OTHER_EXTENSIONS)
                || String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).contains(".sql.");
    }

    /** Hidden files, other people's packages and a build's copies are not the project's scripts. */
    private static boolean isSkipped(Path entry) {
        String name = String.valueOf(entry.getFileName());
        return name.startsWith(".") || ScriptReader.isCopyOfScripts(entry);
    }

    /** Tells a checkout of rw-alter itself, whose examples are wrong on purpose. */
    private static boolean isOwnCheckout(Path folder) {
        return Files.isRegularFile(folder.resolve("rw-alter"))
                && Files.isDirectory(folder.resolve("src/main/java/dev/rwalter"));
    }

    private void addFound(Path entry, Path top) {
        if (exclusions.match(entry, top)) {
            return;
        }
        if (Files.exists(entry) && !Files.isRegularFile(entry)) {
            // Opening a pipe that nobody writes to would wait for ever.
            fail(entry, new IOException("not a regular file"));
        } else {
            addFile(entry, top);
        }
    }

    private void addFile(Path path, Path top) {
        try {
            found.add(sqlFile(path, unordered.match(path, top)));
        } catch (IOException e) {
            fail(path, e);
        }
    }

    private void addOther(Path path) {
        try {
            others.add(sqlFile(path, true));
        } catch (IOException notedWhenItIsSearched) {
            others.add(new SqlFile(name(path), location(path), path, "", isContext, true));
        }
    }

    private SqlFile sqlFile(Path path, boolean isUnordered) throws IOException {
        boolean isRegular =
                Files.readAttributes(path, BasicFileAttributes.class).isRegularFile();
        return new SqlFile(
                name(path), location(path), isRegular ? path.toRealPath() : path, "", isContext, isUnordered);
    }

    private static String location(Path path) {
        return name(path.toAbsolutePath().normalize()).replace('\\', '/');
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
