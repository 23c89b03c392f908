package dev.rwalter.parser;

import static java.util.stream.Collectors.joining;

import dev.rwalter.diagnostic.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries diagnostics to a caller who prefers an exception. Its message is their rendering, carets included. */
public final class InvalidSqlException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_RENDERED = 20;

    private final transient @Nullable List<Diagnostic> diagnostics;

    /** Wraps the diagnostics of the parser or of a validator. */
    public InvalidSqlException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().limit(MOST_RENDERED).map(Diagnostic::render).collect(joining("\n\n"))
                + (diagnostics.size() > MOST_RENDERED
                        ? "\n\nand " + (diagnostics.size() - MOST_RENDERED) + " more"
                        : ""));
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** Returns all the diagnostics. They are not serialized: a deserialized exception has only its message. */
    public List<Diagnostic> diagnostics() {
        return diagnostics == null ? List.of() : diagnostics;
    }
}
