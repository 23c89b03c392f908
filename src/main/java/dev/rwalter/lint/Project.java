package dev.rwalter.lint;

import java.util.List;
import java.util.Set;

/**
 * The files of one call of the linter, which can be checked any number of times.
 *
 * @param failures a line for each path that could not be found, read or written so far
 */
record Project(Linter.Settings settings, FileOrder order, FileTexts texts, Set<String> failures) {
    Report check() {
        return run().report(List.of());
    }

    /** Checks the files as {@link #texts} gives them now, and returns the finished checker. */
    ProjectChecker run() {
        ProjectChecker checker = new ProjectChecker(settings, order, texts, failures);
        checker.check();
        return checker;
    }
}
