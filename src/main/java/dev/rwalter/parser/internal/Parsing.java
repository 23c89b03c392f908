package dev.rwalter.parser.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.grammar.RisingWaveAlterLexer;
import dev.rwalter.parser.grammar.RisingWaveAlterParser;
import dev.rwalter.text.MappedText;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Takes one statement through the lexer, the parser and the tree builder. */
public final class Parsing {
    private static final int LARGEST_STATEMENT = 1 << 20;

    /** What the grammar takes at some place. No word is reserved, so where it takes a name it takes every keyword too. */
    public record Expected(List<String> keywords, boolean takesName, boolean takesFragmentId) {}

    private Parsing() {}

    /** What may follow the start of a statement; nothing if that has a mistake already. */
    public static Expected expectedAfter(String start) {
        // No statement has this character, so the parser stops there at the latest.
        ParseFailure failure = firstFailure(start + " ?");
        if (failure == null || failure.token(0).getStartIndex() <= start.length()) {
            return new Expected(List.of(), false, false);
        }
        IntervalSet expected = failure.expected();
        boolean takesOnlyNumber = expected.contains(RisingWaveAlterLexer.NUMBER) && expected.size() == 1;
        return new Expected(
                TokenSets.keywords(expected), expected.contains(RisingWaveAlterLexer.WORD), takesOnlyNumber);
    }

    private static RisingWaveAlterParser parser(List<Token> tokens, StopAtFirstError errors) {
        RisingWaveAlterParser parser = new RisingWaveAlterParser(new TokenList(tokens));
        parser.setErrorHandler(errors);
        parser.setBuildParseTree(false);
        return parser;
    }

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
        List<Token> tokens = Lexing.tokensOf(input.text());
        StopAtFirstError errors = new StopAtFirstError();
        try {
            return new TreeBuilder(input).build(parser(tokens, errors).singleStatement().body);
        } catch (StopAtFirstError.Stopped stopped) {
            return Parsed.failed(input, List.of(SyntaxErrors.explain(failure(input, tokens, errors))));
        }
    }

    /** Returns where the grammar stops taking a text, or null if it takes all of it. */
    static @Nullable ParseFailure firstFailure(String sql) {
        List<Token> tokens = Lexing.tokensOf(sql);
        StopAtFirstError errors = new StopAtFirstError();
        try {
            parser(tokens, errors).singleStatement();
            return null;
        } catch (StopAtFirstError.Stopped stopped) {
            return failure(new Input(Source.of(sql), MappedText.of(sql)), tokens, errors);
        }
    }

    private static ParseFailure failure(Input input, List<Token> tokens, StopAtFirstError errors) {
        return new ParseFailure(input, tokens, errors.offender(), errors.expected());
    }

    /** The limit holds for the statement as it is written. */
    public static boolean isTooLarge(Input input) {
        Span written = input.span(0, input.text().length());
        int length = written.end() - written.start();
        return length > LARGEST_STATEMENT
                || (length > LARGEST_STATEMENT / 3
                        && written.of(input.source().text()).getBytes(UTF_8).length > LARGEST_STATEMENT);
    }
}
