package dev.rwalter.parser.internal;

import dev.rwalter.diagnostic.Diagnostic;

/** Abandons the building of a node that the grammar allowed and the tree cannot hold. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    Refusal(Diagnostic diagnostic) {
        super(null, null, false, false);
        this.diagnostic = diagnostic;
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
