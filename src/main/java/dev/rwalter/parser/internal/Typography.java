package dev.rwalter.parser.internal;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.parser.grammar.RisingWaveAlterLexer;
import dev.rwalter.text.Display;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/** Names and fixes what web pages and word processors make of spaces and quotes. */
final class Typography {
    private Typography() {}

    static boolean isPasted(char c) {
        return Lexical.isFalseSpace(c) || Lexical.straightened(c) != 0;
    }

    static Diagnostic explain(ParseFailure failure) {
        char c = failure.text(0).charAt(0);
        String character = " (" + Display.codePoint(c) + ")";
        Diagnostic found = Lexical.isFalseSpace(c)
                ? failure.error(nameOfSpace(c) + character + " is not a space to RisingWave")
                        .withHelp(Lexical.isZeroWidth(c) ? "remove it" : "replace it with a plain space")
                : failure.error("a curly quote" + character + " is not a quote to RisingWave")
                        .withHelp("use the straight quote `" + Lexical.straightened(c) + "`");
        List<Fix.Edit> edits = edits(failure);
        return edits.isEmpty() ? found : found.withFix(new Fix(edits));
    }

    private static String nameOfSpace(char c) {
        return switch (c) {
            case 0xA0, 0x2007, 0x202F -> "a no-break space";
            case 0xFEFF -> "a byte order mark";
            case '\f' -> "a form feed";
            default -> Lexical.isZeroWidth(c) ? "a zero-width character" : "an unusual space";
        };
    }

    /** Fixes the statement at once, up to its first {@code ;} or the first character whose meaning is not certain. */
    private static List<Fix.Edit> edits(ParseFailure failure) {
        Input input = failure.input();
        String text = input.text();
        // Each character is replaced by one other, so that offsets hold for both texts.
        StringBuilder plain = new StringBuilder(text);
        List<Integer> pasted = new ArrayList<>();
        Tokenizer token = new Tokenizer(text, 0, text.length());
        while (token.next() != Tokenizer.Kind.END && !token.is(';')) {
            int at = token.start();
            char c = text.charAt(at);
            if (Lexical.isFalseSpace(c) && isCertainSpace(text, at)) {
                plain.setCharAt(at, ' ');
                pasted.add(at);
            } else if (isPasted(c)) {
                int end = Lexical.isFalseSpace(c) ? Lexical.UNCLOSED : Lexical.endOfCurlyQuoted(text, at);
                if (end == Lexical.UNCLOSED) {
                    break;
                }
                for (int quote : List.of(at, end - 1)) {
                    plain.setCharAt(quote, Lexical.straightened(c));
                    pasted.add(quote);
                }
                token.resumeAt(end);
            }
        }
        int end = endOfStatement(plain.toString());
        return pasted.stream()
                .filter(at -> at < end)
                .map(at -> new Fix.Edit(
                        input.span(at, at + 1),
                        Lexical.isZeroWidth(text.charAt(at)) ? "" : plain.substring(at, at + 1)))
                .toList();
    }

    /**
     * How far a text is this statement for certain: to the end of the first token that the grammar does not take, unless
     * only an {@code =} is missing there. What follows may be another statement, if a {@code ;} is missing.
     */
    private static int endOfStatement(String sql) {
        ParseFailure failure = Parsing.firstFailure(sql);
        if (failure == null) {
            return sql.length();
        }
        List<Integer> values = failure.expects(RisingWaveAlterLexer.EQUALS) ? MissingEquals.values(failure) : List.of();
        return failure.token(values.isEmpty() ? 0 : values.get(values.size() - 1))
                        .getStopIndex()
                + 1;
    }

    /** With nothing to be seen between two tokens, nobody can say whether they were meant as one. */
    private static boolean isCertainSpace(String text, int at) {
        return !Lexical.isZeroWidth(text.charAt(at))
                || Lexical.isGap(Lexical.at(text, at - 1))
                || Lexical.isGap(Lexical.at(text, at + 1));
    }
}
