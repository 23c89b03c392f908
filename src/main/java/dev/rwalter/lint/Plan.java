package dev.rwalter.lint;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The order of a run.
 *
 * @param context what is only applied, before all else
 * @param scripts the files to check, with those of any context folder that has one of them
 * @param byContextPath the files that each of the other context paths gave
 */
record Plan(List<Script> context, List<Script> scripts, Map<Path, List<Script>> byContextPath) {
    static Plan of(List<Script> scripts, List<Path> contextPaths, Collection<String> failures) {
        if (contextPaths.isEmpty()) {
            return new Plan(List.of(), scripts, Map.of());
        }
        Map<Object, Script> checked = new HashMap<>();
        scripts.forEach(script -> checked.put(script.identity(), script));
        Map<Path, List<Script>> apart = new LinkedHashMap<>();
        List<Path> overlapping = new ArrayList<>();
        for (Path path : contextPaths) {
            List<Script> files = find(List.of(path), failures);
            if (files.stream().map(Script::identity).anyMatch(checked::containsKey)) {
                overlapping.add(path);
            } else {
                apart.put(path, files);
            }
        }
        List<Script> first = find(List.copyOf(apart.keySet()), failures);
        Set<Script> rest = new LinkedHashSet<>();
        find(overlapping, failures).forEach(script -> rest.add(checked.getOrDefault(script.identity(), script)));
        first.forEach(rest::remove);
        rest.addAll(scripts);
        return new Plan(first, List.copyOf(rest), apart);
    }

    private static List<Script> find(List<Path> context, Collection<String> failures) {
        return ScriptFinder.find(context, new Exclusions(List.of()), failures).stream()
                .map(Script::asContext)
                .toList();
    }
}
