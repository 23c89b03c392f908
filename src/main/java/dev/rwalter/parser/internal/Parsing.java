package dev.rwalter.parser.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.parser.grammar.AlterGrammar;
import dev.rwalter.parser.grammar.AlterLexer;
import dev.rwalter.parser.grammar.TextStream;
import java.util.List;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.atn.ATNSimulator;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.dfa.DFAState;

/** Takes one statement through the lexer, the parser and the tree builder. */
public final class Parsing {
    private static final int LARGEST_STATEMENT = 1 << 20;

    private Parsing() {}

    public static Parsed parse(Input input) {
        if (isTooLarge(input)) {
            return Parsed.failed(
                    input.source(),
                    List.of(Diagnostic.of(
                                    Rule.SYNTAX_ERROR,
                                    input.source(),
                                    input.span(0, 0),
                                    "the statement is larger than 1 MiB, the most that rw-alter parses")
                            .withHelp("split it into several, or look for a missing `;` or quote")));
        }
        CommonTokenStream tokens = new CommonTokenStream(lexer(input.text()));
        AlterGrammar parser = new AlterGrammar(tokens);
        StopAtFirstError errors = new StopAtFirstError();
        parser.setErrorHandler(errors);
        parser.setBuildParseTree(false);
        try {
            return new TreeBuilder(input).build(parser.statement());
        } catch (StopAtFirstError.Stopped stopped) {
            tokens.fill();
            ParseFailure failure = new ParseFailure(input, tokens.getTokens(), errors.offender(), errors.expected());
            return Parsed.failed(input.source(), List.of(SyntaxErrors.explain(failure)));
        }
    }

    public static AlterLexer lexer(String text) {
        AlterLexer lexer = new AlterLexer(new TextStream(text));
        LexerATNSimulator generated = lexer.getInterpreter();
        lexer.setInterpreter(
                new LexerATNSimulator(
                        lexer, generated.atn, generated.decisionToDFA, generated.getSharedContextCache()) {
                    // No token goes on past the end, which ANTLR would otherwise work out anew for every statement.
                    @Override
                    protected DFAState getExistingTargetState(DFAState state, int c) {
                        return c == AlterLexer.EOF ? ATNSimulator.ERROR : super.getExistingTargetState(state, c);
                    }
                });
        return lexer;
    }

    /** The limit holds for the statement as it is written. */
    public static boolean isTooLarge(Input input) {
        int length =
                input.sql().originalEnd(input.text().length()) - input.sql().originalStart(0);
        return length > LARGEST_STATEMENT
                || (length > LARGEST_STATEMENT / 3 && input.text().getBytes(UTF_8).length > LARGEST_STATEMENT);
    }
}
