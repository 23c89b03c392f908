package dev.rwalter.script;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.Parsed;
import dev.rwalter.parser.internal.Parsing;
import dev.rwalter.text.Placeholder;
import java.util.Collections;
import java.util.NavigableSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        Input input = script.slice(statement.start(), statement.end());
        boolean isTemplated = !script.sql().isOriginal() && Placeholder.isIn(input.text());
        StandIns standIns = isTemplated && !Parsing.isTooLarge(input) ? new StandIns(input) : null;
        ParseResult parsed = Parsing.parse(
                standIns == null ? input : input.withText(standIns.input().sql()));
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

    /** Returns a rule's finding, without its fix if a quote may be missing in this statement or before it. */
    public Diagnostic guardFix(Diagnostic finding) {
        return ((Parsed) parsed).guardFix(finding);
    }

    /** Returns what the statement does if the server takes it; null if it changes nothing that rules ask about. */
    public @Nullable Ddl effect() {
        Statement statement = parsed.orElseThrow();
        if (statement instanceof AlterFragment alter && alter.clause() instanceof SetFragmentRateLimit set) {
            FragmentId id = alter.ids().get(0);
            return new Ddl.LimitFragment(isKnown(id) ? id : null, set.kind(), set.limit());
        }
        return statement instanceof AlterSink alter ? effect(alter.name(), alter.clause()) : null;
    }

    private @Nullable Ddl effect(QualifiedName sink, SinkClause clause) {
        if (clause instanceof RenameTo rename) {
            return new Ddl.RenameRelation(
                    RelationKind.SINK, sink, rename.name().last().text());
        } else if (clause instanceof SetSchema set) {
            return new Ddl.MoveRelation(
                    RelationKind.SINK, sink, set.schema().last().text());
        } else if (clause instanceof SwapWith swap) {
            return new Ddl.SwapRelations(RelationKind.SINK, sink, swap.other());
        } else if (clause instanceof OwnerTo owner) {
            return new Ddl.SetOwner(sink, owner.user().text());
        } else if (clause instanceof ConnectorWith with) {
            return new Ddl.SetProperties(
                    sink, with.options().stream().map(this::withStandIns).toList());
        }
        return clause instanceof SetRateLimit set ? new Ddl.LimitSink(sink, set.kind(), set.limit()) : null;
    }

    /** Returns an option of the tree, with a stand-in as its value if that is not known. */
    private Option withStandIns(Option option) {
        return isKnown(option.value()) || option.plainValue().isEmpty()
                ? option
                : new Option(option.key(), new OptionValue.Text(Placeholder.fresh()));
    }
}
