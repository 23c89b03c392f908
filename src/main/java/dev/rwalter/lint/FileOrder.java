package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.rwalter.ddl.Ddl;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The order in which a run reads its files: snapshots, other context, and then the checked files. {@link Histories} orders the
 * files of each of these stages.
 *
 * @param steps all that the run does
 * @param ordered the checked files whose names give them a place in a history
 * @param contextPaths the files of each context path that holds none of the checked files
 * @param otherFiles the files of other languages that are searched for ALTERs, after all the steps
 */
record FileOrder(
        List<Step> steps, Set<SqlFile> ordered, Map<Path, List<SqlFile>> contextPaths, List<SqlFile> otherFiles) {

    /** The context comes first. A folder of it that holds a checked file is ordered together with the checked files instead. */
    static FileOrder of(FileFinder.Found files, Map<Path, List<SqlFile>> context, History history, FileTexts texts) {
        Set<SqlFile> ordered = new HashSet<>();
        if (context.isEmpty()) {
            Gaps gaps = new Gaps(history == History.NONE ? List.of() : files.sql());
            List<Step> steps = new Histories(history, gaps, true, ordered).order(files.sql());
            return new FileOrder(steps, ordered, Map.of(), files.others());
        }

        Map<Object, SqlFile> checked = new LinkedHashMap<>();
        files.sql().forEach(file -> checked.put(file.identity(), file));
        Map<Path, List<SqlFile>> apart = new LinkedHashMap<>();
        Map<Object, SqlFile> first = new HashMap<>();
        Map<Object, SqlFile> rest = new LinkedHashMap<>(checked);
        context.forEach((path, found) -> {
            boolean overlaps = found.stream().map(SqlFile::identity).anyMatch(checked::containsKey);
            for (SqlFile file : found) {
                SqlFile same = checked.getOrDefault(file.identity(), file).inPlaceOf(file);
                boolean goesWithChecked =
                        (overlaps && Files.isDirectory(path)) || (same.isUnordered() && !texts.isSnapshot(same));
                (goesWithChecked ? rest : first).put(file.identity(), same);
            }
            if (!overlaps) {
                apart.put(path, found);
            }
        });
        rest.keySet().removeAll(first.keySet());

        Map<Boolean, List<SqlFile>> bySnapshot = first.values().stream().collect(partitioningBy(texts::isSnapshot));
        List<SqlFile> snapshots = requireNonNull(bySnapshot.get(true));
        List<SqlFile> scripts = requireNonNull(bySnapshot.get(false));
        Gaps gaps = new Gaps(
                history == History.NONE
                        ? List.of()
                        : Stream.concat(scripts.stream(), rest.values().stream())
                                .toList());
        List<Step> steps = new ArrayList<>(new Histories(history, gaps, true, ordered).order(snapshots));
        steps.addAll(new Histories(history, gaps, true, ordered).order(scripts));
        // Where each file stands alone, the other files are a gap between the context and it.
        steps.add(new Step.Between(history == History.NONE ? Ddl.Client.GAP : Ddl.Client.END_OF_CONTEXT));
        steps.addAll(new Histories(history, gaps, scripts.isEmpty(), ordered).order(rest.values()));
        return new FileOrder(steps, ordered, apart, files.others());
    }
}
