package dev.rwalter.parser.internal;

import java.util.List;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** Gives the parser tokens that have all been read already. ANTLR's own streams check at each step whether to read more. */
final class TokenList implements TokenStream {
    private final List<Token> tokens;
    private int index;

    /** The token at the index. The parser asks for it many times, and hardly ever for another. */
    private Token current;

    /** The last token must be the end of the text. */
    TokenList(List<Token> tokens) {
        this.tokens = tokens;
        current = tokens.get(0);
    }

    @Override
    public @Nullable Token LT(int ahead) {
        if (ahead == 1) {
            return current;
        }
        int at = ahead > 0 ? index + ahead - 1 : index + ahead;
        return at < 0 ? null : tokens.get(Math.min(at, tokens.size() - 1));
    }

    @Override
    public int LA(int ahead) {
        Token token = LT(ahead);
        return token == null ? Token.INVALID_TYPE : token.getType();
    }

    @Override
    public Token get(int at) {
        return tokens.get(at);
    }

    @Override
    public void consume() {
        seek(index + 1);
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public void seek(int to) {
        index = to;
        current = tokens.get(Math.min(to, tokens.size() - 1));
    }

    @Override
    public int size() {
        return tokens.size();
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {
        // All the tokens stay in memory, so a mark holds nothing.
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }

    // ANTLR needs the rest only to word and repair errors, which StopAtFirstError keeps it from doing.

    @Override
    public TokenSource getTokenSource() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getText() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getText(Interval interval) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getText(RuleContext context) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String getText(Token start, Token stop) {
        throw new UnsupportedOperationException();
    }
}
