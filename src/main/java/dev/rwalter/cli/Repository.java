package dev.rwalter.cli;

import dev.rwalter.text.Display;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Names files as code hosts do, from the root of their Git repository, whatever the working folder is. */
final class Repository {
    private final Map<String, String> paths = new HashMap<>();

    /** Finding a root asks the file system, so it is done once for a file and not for each finding. */
    String pathOf(String name) {
        return paths.computeIfAbsent(name, Repository::fromRoot);
    }

    /** The working folder's repository comes first, since the file may be in a submodule. Outside any, the name stays. */
    private static String fromRoot(String name) {
        try {
            Path file = Path.of(name).toAbsolutePath().normalize();
            return Stream.of(Path.of("").toAbsolutePath(), file)
                    .flatMap(start -> root(start).stream())
                    .filter(root -> file.startsWith(root) && !name.equals(Console.STANDARD_INPUT_NAME))
                    .findFirst()
                    .map(root -> root.relativize(file).toString())
                    .orElse(Display.withoutDotSlash(name));
        } catch (InvalidPathException notAFile) {
            return name;
        }
    }

    private static Optional<Path> root(Path start) {
        return ConfigFile.nearest(start, ".git").map(Path::getParent);
    }
}
