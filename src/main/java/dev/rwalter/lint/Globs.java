package dev.rwalter.lint;

import static dev.rwalter.text.Display.code;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Globs that pick files and folders, such as those to leave out. */
record Globs(List<Glob> globs) {
    /**
     * One glob.
     *
     * @param base the folder that it is relative to
     * @param rooted whether it begins with {@code /}, and so is an absolute path or starts at the base
     * @param anchored whether it has a {@code /}, and so matches a whole path and not one name
     * @param matchers the glob, and its readings without a leading {@code /} and with {@code **} as no folder at all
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
                                .flatMap(each -> Stream.of(each, each.replaceFirst("^/(?=.)", "")))
                                .distinct()
                                .map(each -> FileSystems.getDefault().getPathMatcher("glob:" + each))
                                .toList());
            } catch (PatternSyntaxException e) {
                throw new IllegalArgumentException(code(glob) + " is not a glob: " + e.getDescription(), e);
            }
        }

        boolean matches(Path path, Path searchedFolder) {
            Path absolute = path.toAbsolutePath().normalize();
            Path direct =
                    withoutLinkToBase(absolute, searchedFolder.toAbsolutePath().normalize());
            // The folders above the base are not the project's, and must not match by their names.
            return matchesOrInside(direct.startsWith(base) ? base.relativize(direct) : path.normalize())
                    || (anchored && !rooted && matchesOrInside(searchedFolder.relativize(path)))
                    || (rooted && (matchesOrInside(absolute) || matchesOrInside(direct)));
        }

        /**
         * Spells a path from the base, if the part of it that the user named leads there through a symbolic link. Other
         * links inside the base keep their names, since a glob may mean those.
         */
        private Path withoutLinkToBase(Path path, Path named) {
            Path direct = path;
            try {
                Path realBase = base.toRealPath();
                for (Path folder = named; folder != null; folder = folder.getParent()) {
                    Path real = Files.isDirectory(folder) ? folder.toRealPath() : folder;
                    if (real.equals(realBase)) {
                        return base.resolve(folder.relativize(path));
                    } else if (real.startsWith(realBase)) {
                        direct = base.resolve(realBase.relativize(real)).resolve(folder.relativize(path));
                    }
                }
                return direct;
            } catch (IOException noSuchBase) {
                return path;
            }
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

    boolean match(Path path, Path searchedFolder) {
        for (Glob glob : globs) {
            if (glob.matches(path, searchedFolder)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a name that stands for a file matches. A name that is not a valid path never does. */
    boolean match(String name) {
        try {
            return !globs.isEmpty() && match(Path.of(name), Path.of(name));
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
