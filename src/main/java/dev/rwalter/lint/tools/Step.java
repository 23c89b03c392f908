package dev.rwalter.lint.tools;

import java.util.List;

/**
 * A part of the order in which a tool runs files.
 *
 * @param <F> a file
 */
public sealed interface Step<F> {
    /** One file. If it shares its session, the settings of the file before may still hold. */
    record File<F>(F file, boolean sharesSession) implements Step<F> {}

    /** Files of which later ones see nothing. */
    record Undone<F>(List<Step<F>> steps) implements Step<F> {}

    /** One of several projects, which may or may not have the same database. */
    record Project<F>(List<Step<F>> steps) implements Step<F> {}
}
