package dev.rwalter.lint.script;

import dev.rwalter.ast.Node;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.Parsing;
import java.util.Optional;
import java.util.function.Predicate;

/** Parses the ALTER statements of a script, templated or not. */
public final class AlterReader {
    static final String CHECK_RENDERED = "check the rendered SQL as well";

    /**
     * An ALTER that was parsed, with or without success.
     *
     * @param parsed the result, in which stand-ins take the place of placeholders
     * @param isKnown tells the nodes that hold no stand-in
     */
    public record Reading(ParseResult parsed, Predicate<Node> isKnown) {
        /** Whether a node of the tree is what the server will get. */
        public boolean knows(Node node) {
            return isKnown.test(node);
        }
    }

    private AlterReader() {}

    /** Returns nothing if a template hides the statement's shape. */
    public static Optional<Reading> read(RawStatement statement) {
        if (statement.shape() != RawStatement.Shape.ALTER) {
            return Optional.empty();
        }
        Span span = statement.span();
        String text = span.of(statement.source().text());
        StandIns standIns = statement.plain() || Parsing.isTooLarge(text) ? null : new StandIns(statement);
        ParseResult parsed =
                Parsing.parse(new Input(statement.source(), standIns == null ? text : standIns.sql(), span.start()));
        for (Diagnostic error : parsed.diagnostics()) {
            boolean restIsElsewhere = statement.cutShort() && error.span().start() == span.end();
            if (error.rule().equals(Rule.SYNTAX_ERROR)
                    && (restIsElsewhere || (standIns != null && standIns.mayExplain(error)))) {
                return Optional.empty();
            }
        }
        return Optional.of(
                new Reading(parsed, node -> standIns == null || !standIns.holdsPlaceholder(parsed.span(node))));
    }

    /** The notice for a statement that {@link #read} gave up on. */
    public static Diagnostic unchecked(RawStatement statement) {
        return Diagnostic.of(
                        Rule.UNCHECKED_STATEMENT,
                        statement.source(),
                        statement.span(),
                        "a template hides the shape of this statement, so it was not checked")
                .withHelp("keep placeholders to names and values, or " + CHECK_RENDERED);
    }
}
