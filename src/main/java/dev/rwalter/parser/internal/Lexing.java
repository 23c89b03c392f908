package dev.rwalter.parser.internal;

import dev.rwalter.parser.grammar.RisingWaveAlterLexer;
import dev.rwalter.parser.grammar.RisingWaveAlterParser;
import dev.rwalter.parser.grammar.TextStream;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into the grammar's tokens. Words, punctuation, plain strings and integers come from the {@link Tokenizer}, which
 * is several times faster than the generated lexer. Every other token is left to that lexer, which defines what is right.
 * The one exception is where a dollar string ends: the grammar cannot compare its two tags, so the tokenizer decides.
 */
public final class Lexing {
    /** Not a type of token. */
    private static final int LEFT_TO_LEXER = Token.INVALID_TYPE;

    /** One of a chain of keywords that have the same {@link #hash}. */
    private record Keyword(String word, int type, @Nullable Keyword next) {}

    /** The grammar's keywords by their hash. A map would need a copy of each word of the text, in upper case. */
    private static final @Nullable Keyword[] KEYWORDS = new Keyword[1024];

    static {
        for (int type = 1; type <= RisingWaveAlterParser.VOCABULARY.getMaxTokenType(); type++) {
            if (TokenSets.isKeyword(type)) {
                String word = RisingWaveAlterParser.VOCABULARY.getSymbolicName(type);
                int hash = hash(word.charAt(0), word.length());
                KEYWORDS[hash] = new Keyword(word, type, KEYWORDS[hash]);
            }
        }
    }

    private Lexing() {}

    /** Returns all the tokens, the last of which is the end of the text. They know their type and place, and not their text. */
    public static List<Token> tokensOf(String text) {
        List<Token> tokens = new ArrayList<>(10);
        Tokenizer next = new Tokenizer(text, 0, text.length());
        RisingWaveAlterLexer lexer = null;
        while (next.next() != Tokenizer.Kind.END) {
            int type = typeOf(next, text);
            if (type != LEFT_TO_LEXER) {
                add(tokens, type, next.start(), next.end());
            } else if (next.kind() != Tokenizer.Kind.COMMENT) {
                lexer = lexer == null ? new RisingWaveAlterLexer(new TextStream(text)) : lexer;
                lexer.getInputStream().seek(next.start());
                Token token = lexer.nextToken();
                add(tokens, token.getType(), token.getStartIndex(), token.getStopIndex() + 1);
                next.resumeAt(token.getStopIndex() + 1);
            }
        }
        add(tokens, Token.EOF, text.length(), text.length());
        return tokens;
    }

    private static int typeOf(Tokenizer token, String text) {
        char first = text.charAt(token.start());
        return switch (token.kind()) {
            case WORD -> wordType(text, token.start(), token.end());
            case STRING ->
                switch (first) {
                    case '\'' -> RisingWaveAlterLexer.STRING;
                    case '$' -> RisingWaveAlterLexer.DOLLAR_STRING;
                    default -> LEFT_TO_LEXER;
                };
            case UNCLOSED -> RisingWaveAlterLexer.UNCLOSED;
            case NUMBER ->
                Lexical.endOfDigits(text, token.start()) == token.end() ? RisingWaveAlterLexer.NUMBER : LEFT_TO_LEXER;
            case SYMBOL ->
                switch (first) {
                    case '=' -> RisingWaveAlterLexer.EQUALS;
                    case ',' -> RisingWaveAlterLexer.COMMA;
                    case '.' -> RisingWaveAlterLexer.DOT;
                    case '(' -> RisingWaveAlterLexer.OPEN;
                    case ')' -> RisingWaveAlterLexer.CLOSE;
                    case ';' -> RisingWaveAlterLexer.SEMICOLON;
                    default -> LEFT_TO_LEXER;
                };
            default -> LEFT_TO_LEXER;
        };
    }

    private static int wordType(String text, int start, int end) {
        int hash = hash(text.charAt(start), end - start);
        for (Keyword keyword = KEYWORDS[hash]; keyword != null; keyword = keyword.next()) {
            if (Lexical.isWord(text, start, end, keyword.word())) {
                return keyword.type();
            }
        }
        return RisingWaveAlterLexer.WORD;
    }

    /** Hashes a word by its length and its first letter. The two cases of an ASCII letter have the same low five bits. */
    private static int hash(char first, int length) {
        return (length & 31) << 5 | (first & 31);
    }

    private static void add(List<Token> tokens, int type, int start, int end) {
        CommonToken token = new CommonToken(type);
        token.setTokenIndex(tokens.size());
        token.setStartIndex(start);
        token.setStopIndex(end - 1);
        tokens.add(token);
    }
}
