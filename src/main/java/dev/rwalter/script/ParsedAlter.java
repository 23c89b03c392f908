package dev.rwalter.script;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.Parsing;
import java.util.Collections;
import java.util.NavigableSet;
import java.util.Optional;

/**
 * An ALTER that was parsed, with or without success.
 *
 * @param parsed the result, in which stand-ins take the place of placeholders
 * @param placeholders the offsets in the source at which a token with a placeholder starts
 */
public record ParsedAlter(ParseResult parsed, NavigableSet<Integer> placeholders) {
    /** A statement without placeholders. */
    public ParsedAlter(ParseResult parsed) {
        this(parsed, Collections.emptyNavigableSet());
    }

    /** Parses an ALTER of a script. Returns nothing if a template hides its shape. */
    public static Optional<ParsedAlter> of(RawStatement statement) {
        if (statement.shape() != RawStatement.Shape.ALTER) {
            return Optional.empty();
        }
        Input script = statement.script();
        Input input = new Input(script.source(), script.sql().slice(statement.start(), statement.end()));
        boolean isTemplated = !script.sql().isOriginal() && Placeholder.isIn(input.text());
        StandIns standIns = isTemplated && !Parsing.isTooLarge(input) ? new StandIns(input) : null;
        ParseResult parsed = Parsing.parse(standIns == null ? input : standIns.input());
        for (Diagnostic error : parsed.diagnostics()) {
            int at = error.span().start();
            boolean restIsElsewhere =
                    statement.cutShort() && at == statement.span().end();
            if (error.rule().equals(Rule.SYNTAX_ERROR)
                    && (restIsElsewhere || (standIns != null && standIns.mayExplainErrorAt(at)))) {
                return Optional.empty();
            }
        }
        return Optional.of(standIns == null ? new ParsedAlter(parsed) : new ParsedAlter(parsed, standIns.offsets()));
    }

    /** Whether a node of the tree is what the server will get. */
    public boolean isKnown(Node node) {
        if (placeholders.isEmpty()) {
            return true;
        }
        Span span = parsed.span(node);
        Integer next = placeholders.ceiling(span.start());
        return next == null || next >= span.end();
    }

    /** An option of the tree, with a stand-in as its value if that is not known. */
    public Option withStandIns(Option option) {
        return isKnown(option.value()) || option.plainValue().isEmpty()
                ? option
                : new Option(option.key(), new OptionValue.Text(Placeholder.fresh()));
    }
}
