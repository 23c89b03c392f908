package dev.rwalter.parser.internal;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.InvalidSqlException;
import dev.rwalter.parser.ParseResult;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link ParseResult}. */
public final class Parsed implements ParseResult {
    private final Source source;
    private final @Nullable Statement statement;
    private final List<Diagnostic> diagnostics;
    private final Positions positions;

    private Parsed(Source source, @Nullable Statement statement, List<Diagnostic> diagnostics, Positions positions) {
        this.source = source;
        this.statement = statement;
        this.diagnostics = diagnostics;
        this.positions = positions;
    }

    static Parsed of(Source source, Statement statement, Positions positions) {
        return new Parsed(source, statement, List.of(), positions);
    }

    public static Parsed failed(Source source, List<Diagnostic> diagnostics) {
        return new Parsed(source, null, List.copyOf(diagnostics), new Positions());
    }

    @Override
    public Optional<Statement> statement() {
        return Optional.ofNullable(statement);
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public Statement orElseThrow() {
        if (statement == null) {
            throw new InvalidSqlException(diagnostics);
        }
        return statement;
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public Span span(Node node) {
        return positions.span(node);
    }

    /** Returns every node of the tree, each after its parts. */
    public List<Node> nodes() {
        return positions.nodes();
    }

    @Override
    public String toString() {
        return "ParseResult[" + (statement == null ? diagnostics : statement) + "]";
    }
}
