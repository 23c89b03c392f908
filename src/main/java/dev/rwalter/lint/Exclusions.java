package dev.rwalter.lint;

import static dev.rwalter.text.Display.code;

import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** The globs of the files and folders that are left out. */
record Exclusions(List<Glob> globs) {
    /**
     * One glob.
     *
     * @param base the folder that it is relative to
     * @param rooted whether it is an absolute path
     * @param anchored whether it has a {@code /}, and so matches a whole path and not one name
     * @param matchers the glob, and its reading in which {@code **} stands for no folder at all
     */
    record Glob(Path base, boolean rooted, boolean anchored, List<PathMatcher> matchers) {
        static Glob of(Path base, String glob) {
            String pattern = glob.replaceAll("^\\./|(?<=.)/$", "");
            try {
                return new Glob(
                        base.toAbsolutePath().normalize(),
                        pattern.startsWith("/"),
                        pattern.contains("/") || glob.startsWith("./"),
                        Stream.of(pattern, pattern.replaceAll("(^|/)\\*\\*/", "$1"))
                                .map(each -> FileSystems.getDefault().getPathMatcher("glob:" + each))
                                .toList());
            } catch (PatternSyntaxException e) {
                throw new IllegalArgumentException(code(glob) + " is not a glob: " + e.getDescription(), e);
            }
        }

        boolean matches(Path path, Path searchedFolder) {
            Path absolute = path.toAbsolutePath().normalize();
            if (rooted) {
                return matchesOrInside(absolute);
            }
            // The folders above the base are not the project's, and must not match by their names.
            return matchesOrInside(absolute.startsWith(base) ? base.relativize(absolute) : path.normalize())
                    || (anchored && matchesOrInside(searchedFolder.relativize(path)));
        }

        private boolean matchesOrInside(Path path) {
            for (Path part = path; part != null && part.getFileName() != null; part = part.getParent()) {
                for (PathMatcher matcher : matchers) {
                    if (matcher.matches(anchored ? part : part.getFileName())) {
                        return true;
                    }
                }
            }
            return false;
        }
    }

    boolean excludes(Path path, Path searchedFolder) {
        for (Glob glob : globs) {
            if (glob.matches(path, searchedFolder)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a name that stands for a file is left out. A name that is not a valid path never is. */
    boolean excludes(String name) {
        try {
            return !globs.isEmpty() && excludes(Path.of(name), Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
