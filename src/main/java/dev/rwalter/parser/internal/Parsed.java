package dev.rwalter.parser.internal;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.InvalidSqlException;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Tokenizer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link ParseResult}. */
public final class Parsed implements ParseResult {
    private final Input input;
    private final @Nullable Statement statement;
    private final List<Diagnostic> diagnostics;
    private final Positions positions;

    private Parsed(Input input, @Nullable Statement statement, List<Diagnostic> diagnostics, Positions positions) {
        this.input = input;
        this.statement = statement;
        this.diagnostics = diagnostics;
        this.positions = positions;
    }

    static Parsed of(Input input, Statement statement, Positions positions) {
        return new Parsed(input, statement, List.of(), positions);
    }

    public static Parsed failed(Source source, List<Diagnostic> diagnostics) {
        return new Parsed(new Input(source, MappedText.of("")), null, List.copyOf(diagnostics), new Positions());
    }

    static Parsed failed(Input input, List<Diagnostic> diagnostics) {
        return failed(
                input.source(), diagnostics.stream().map(input.guard()::check).toList());
    }

    /** Returns a rule's finding about this statement, without its fix if the {@link FixGuard} forbids that. */
    public Diagnostic guardFix(Diagnostic finding) {
        return input.guard().check(finding);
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
        return input.source();
    }

    @Override
    public Span span(Node node) {
        Span parsed = positions.span(node);
        return input.span(parsed.start(), parsed.end());
    }

    /** Returns a cursor at the first token of a node, as the server will get it: with any template rendered. */
    public Tokenizer firstToken(Node node) {
        Span parsed = positions.span(node);
        return Tokenizer.of(input.text(), parsed.start(), parsed.end());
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
