package dev.rwalter.lint;

import dev.rwalter.lint.tools.FileNames;
import dev.rwalter.lint.tools.Flyway;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Divides files into environments, such as {@code dev} and {@code prod}, each of which is deployed on its own. Folders are
 * environments if they repeat something that one history cannot hold twice: a Flyway version, or the name of a numbered file.
 *
 * <p>A folder that repeats nothing, such as {@code common} or {@code hotfix}, is shared. Flyway runs its files in every
 * environment, so they are part of each. Any other shared file may be meant for just one, and belongs to none.
 */
final class Environments {
    /** The name of the environment that the files are in for which no folder repeats another. */
    private static final String UNNAMED = "";

    private final Set<String> unordered;
    private final Set<String> outside = new LinkedHashSet<>();
    private final Map<String, List<String>> byName;

    /** {@code unordered} has the paths that the user has taken out of every history. */
    Environments(Collection<String> paths, Set<String> unordered) {
        this.unordered = unordered;
        this.byName = divide(List.copyOf(paths), 0);
    }

    /** Returns the paths of each environment. If no folder repeats another, there is one environment with all the paths. */
    Collection<List<String>> all() {
        return byName.values();
    }

    /** Returns the paths that belong to no environment. */
    Set<String> outside() {
        return outside;
    }

    /**
     * Returns the paths under one folder by the name of their environment.
     *
     * @param start where the names inside the folder begin in the paths
     */
    private Map<String, List<String>> divide(List<String> paths, int start) {
        // The files directly in this folder count as a subfolder with an empty name.
        Map<String, List<String>> byFolder = new LinkedHashMap<>();
        for (String path : paths) {
            String name = FileNames.nameAt(path, start);
            byFolder.computeIfAbsent(name.endsWith("/") ? name : "", unused -> new ArrayList<>())
                    .add(path);
        }
        Set<String> repeating = byFolder.size() > 1 ? foldersThatRepeat(byFolder, start) : Set.of();

        Map<String, List<String>> environments = new LinkedHashMap<>();
        byFolder.forEach((folder, own) -> {
            Map<String, List<String>> inside =
                    folder.isEmpty() ? Map.of(UNNAMED, own) : divide(own, start + folder.length());
            // Unless `schema` and `data` repeat each other, `schema/dev` and `data/dev` are one environment.
            String prefix = repeating.contains(folder) ? "./" + folder : UNNAMED;
            inside.forEach((name, its) -> environments
                    .computeIfAbsent(prefix + name, unused -> new ArrayList<>())
                    .addAll(its));
        });
        if (environments.size() > 1 && environments.containsKey(UNNAMED)) {
            for (String shared : environments.remove(UNNAMED)) {
                if (flywayFile(shared).isPresent()) {
                    environments.values().forEach(own -> own.add(shared));
                } else {
                    outside.add(shared);
                }
            }
        }
        return environments;
    }

    private Set<String> foldersThatRepeat(Map<String, List<String>> byFolder, int start) {
        Set<String> repeating = new HashSet<>();
        Map<String, String> firstFolders = new HashMap<>();
        byFolder.forEach((folder, own) -> {
            for (String path : own) {
                String key = uniqueKey(path, start);
                String first = key.isEmpty() ? null : firstFolders.putIfAbsent(key, folder);
                if (first != null && !first.equals(folder)) {
                    repeating.addAll(List.of(first, folder));
                }
            }
        });
        return repeating;
    }

    /** Returns what no other file of the same history can have; empty for a file that is in no history. */
    private String uniqueKey(String path, int start) {
        return unordered.contains(path)
                ? ""
                : flywayFile(path)
                        .map(Flyway.Migration::uniqueKey)
                        .orElseGet(() -> FileNames.fromFirstNumber(path, start));
    }

    private Optional<Flyway.Migration> flywayFile(String path) {
        return unordered.contains(path) ? Optional.empty() : Flyway.read(path);
    }
}
