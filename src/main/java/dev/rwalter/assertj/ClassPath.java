package dev.rwalter.assertj;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNullElse;

import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks a folder of the class path, wherever it lies: in several roots, and in jars. */
final class ClassPath {
    private ClassPath() {}

    static Report check(Linter linter, String folder) {
        ClassLoader loader =
                requireNonNullElse(Thread.currentThread().getContextClassLoader(), ClassPath.class.getClassLoader());
        String name = folder.replaceFirst("^(classpath:)?/?", "");
        try {
            List<URL> roots = loader.resources(name).toList();
            if (roots.isEmpty()) {
                throw new AssertionError("Expected " + code(folder) + " to be on the class path, but it is not");
            }
            return check(linter, roots, name, List.of());
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read " + code(folder) + " from the class path", e);
        }
    }

    /** Each jar stays open until the check is over.  */
    private static Report check(Linter linter, List<URL> left, String name, List<Path> found)
            throws IOException, URISyntaxException {
        if (left.isEmpty()) {
            return linter.check(found.toArray(Path[]::new));
        }
        URL url = left.get(0);
        try (FileSystem jar = url.openConnection() instanceof JarURLConnection entry
                ? FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))
                : null) {
            Path path = jar == null ? Path.of(url.toURI()) : jar.getPath(name);
            return check(
                    linter,
                    left.subList(1, left.size()),
                    name,
                    Stream.concat(found.stream(), Stream.of(path)).toList());
        }
    }
}
