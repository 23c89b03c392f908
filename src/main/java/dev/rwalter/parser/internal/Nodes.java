package dev.rwalter.parser.internal;

import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.parser.grammar.RisingWaveAlterParser.IdentifierContext;
import dev.rwalter.parser.grammar.RisingWaveAlterParser.NameContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Collects what the building of one tree yields: where each node lies, and the parts that were refused. */
final class Nodes {
    private final Input input;
    private final Positions positions = new Positions();
    private final List<Diagnostic> refused = new ArrayList<>();

    Nodes(Input input) {
        this.input = input;
    }

    <N extends Node> N at(Token first, Token last, N node) {
        positions.add(node, first.getStartIndex(), last.getStopIndex() + 1);
        return node;
    }

    <N extends Node> N at(ParserRuleContext context, N node) {
        return at(context.start, context.stop, node);
    }

    Identifier identifier(Token token) {
        return at(token, token, new Identifier(Literals.name(input, token)));
    }

    QualifiedName name(NameContext context) {
        Identifier[] parts = new Identifier[context.parts.size()];
        int i = 0;
        for (IdentifierContext part : context.parts) {
            parts[i++] = identifier(part.start);
        }
        return at(context, new QualifiedName(List.of(parts)));
    }

    /** Builds a node from each item. If some are refused, all of those are reported and not just the first. */
    <T, N> List<N> each(List<T> items, Function<T, N> build) {
        List<N> built = new ArrayList<>(items.size());
        TreeBuildException last = null;
        for (T item : items) {
            try {
                built.add(build.apply(item));
            } catch (TreeBuildException e) {
                if (last != null) {
                    refused.add(last.diagnostic());
                }
                last = e;
            }
        }
        if (last != null) {
            throw last;
        }
        return built;
    }

    Parsed finish(Statement statement) {
        return Parsed.of(input, statement, positions);
    }

    Parsed fail(TreeBuildException last) {
        refused.add(last.diagnostic());
        refused.replaceAll(each -> each.withOutcome(Outcome.REFUSED));
        return Parsed.failed(input, refused);
    }
}
