package dev.rwalter.lint;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.rwalter.lint.tools.FileNames;
import dev.rwalter.lint.tools.Flyway;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the migrations that lie beside the files of a run and are not read, because they are excluded or were not named. */
final class Gaps {
    private static final Pattern MIGRATION =
            Pattern.compile("(?i)\\.(py|go|java|kt|js|ts|rb|php|sh|xml|ya?ml|(?<!down\\.)sql\\.[^/]*+)$");

    private final Set<String> read = new HashSet<>();

    /** What lies in each folder that leads to a file of the run. Paths of folders end in {@code /}. */
    private final Map<String, List<String>> entries = new HashMap<>();

    private @Nullable NavigableMap<String, String> byFlywayVersion;

    /** Looks no higher than the folder that holds all the files, since what lies beside that is another project. */
    Gaps(Collection<SqlFile> files) {
        if (files.size() < 2) {
            return;
        }
        List<String> paths = files.stream()
                .filter(file -> file.file() != null)
                .map(SqlFile::location)
                .toList();
        String top =
                paths.stream().map(Gaps::folderOf).reduce(Gaps::commonFolder).orElse("");
        Set<String> folders = new HashSet<>();
        for (String path : paths) {
            read.add(path);
            for (String folder = folderOf(path);
                    folder.length() >= top.length() && !folder.isEmpty() && folders.add(folder); ) {
                read.add(folder);
                folder = folderOf(folder);
            }
        }
        folders.forEach(folder -> entries.put(folder, list(folder)));
    }

    /**
     * Returns the paths of the migrations in a folder that are not read, by their numbers. For a numbered folder that is read
     * only in part, the path is one of those that are left out.
     *
     * @param prefix what stands before the numbers
     */
    NavigableMap<String, String> byNumberIn(String folder, String prefix) {
        NavigableMap<String, String> paths = new TreeMap<>();
        for (String path : entries.getOrDefault(folder, List.of())) {
            String number = FileNames.numberOf(path.substring(folder.length()));
            if (!number.isEmpty() && FileNames.prefixOf(number).equals(prefix)) {
                (read.contains(path) ? entries.getOrDefault(path, List.of()) : List.of(path))
                        .stream()
                                .filter(this::isUnreadMigration)
                                .findFirst()
                                .ifPresent(unread -> paths.put(number, unread));
            }
        }
        return paths;
    }

    /** Returns the paths of Flyway's files that are not read, by version. The folders that are left out count too. */
    NavigableMap<String, String> byFlywayVersion() {
        if (byFlywayVersion == null) {
            byFlywayVersion = entries.values().stream()
                    .flatMap(List::stream)
                    .flatMap(path -> path.endsWith("/") && !read.contains(path) ? list(path).stream() : Stream.of(path))
                    .filter(path -> !path.endsWith("/") && isUnreadMigration(path))
                    .sorted()
                    .flatMap(path -> Flyway.read(path).stream())
                    .filter(migration -> migration.prefix().equals("V"))
                    .collect(toMap(
                            Flyway.Migration::version, Flyway.Migration::path, (first, second) -> first, TreeMap::new));
        }
        return byFlywayVersion;
    }

    private static List<String> list(String folder) {
        // A folder that cannot be listed shows no gap, and fails no run: only the named files must be readable.
        return Stream.of(requireNonNullElse(new File(folder).listFiles(), new File[0]))
                .map(entry -> folder + entry.getName() + (entry.isDirectory() ? "/" : ""))
                .sorted()
                .toList();
    }

    /** A folder counts only for the files in it, so that one of notes or data is no migration. */
    private boolean isUnreadMigration(String path) {
        if (read.contains(path) || !path.endsWith("/")) {
            boolean isBackup = read.contains(path.substring(0, Math.max(0, path.lastIndexOf('.'))));
            return !read.contains(path) && !isBackup && mayHoldSql(path);
        }
        try (Stream<Path> inside = Files.walk(Path.of(path))) {
            return inside.anyMatch(each -> mayHoldSql(each.toString()));
        } catch (IOException | UncheckedIOException | InvalidPathException cannotTell) {
            return true;
        }
    }

    /** Migration tools also run programs, changelogs, templates and compressed scripts, but no data or notes. */
    private static boolean mayHoldSql(String path) {
        return (FileFinder.isSql(path) || MIGRATION.matcher(path).find()) && !FileNames.isDown(path);
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    private static String commonFolder(String first, String second) {
        String folder = first;
        while (!second.startsWith(folder)) {
            folder = folderOf(folder);
        }
        return folder;
    }
}
