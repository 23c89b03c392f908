package dev.rwalter.parser;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Parsed;
import java.util.List;
import java.util.Optional;

/** A tree with the positions of its nodes, or the errors that leave no tree. Immutable and thread-safe. */
public sealed interface ParseResult permits Parsed {
    /** Returns the tree, which is there exactly when there are no diagnostics. */
    Optional<Statement> statement();

    /** Returns the syntax error, or the values that have no node. */
    List<Diagnostic> diagnostics();

    /**
     * Returns the tree.
     *
     * @throws InvalidSqlException if there is none
     */
    Statement orElseThrow();

    /** Returns the text that spans point into. */
    Source source();

    /**
     * Returns where a node of this result's tree was written. Nodes are found by identity, so two equal ids have
     * different spans.
     *
     * @throws IllegalArgumentException if the node is not from this result
     */
    Span span(Node node);
}
