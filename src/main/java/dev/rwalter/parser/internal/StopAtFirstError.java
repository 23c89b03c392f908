package dev.rwalter.parser.internal;

import dev.rwalter.parser.grammar.RisingWaveAlterLexer;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Ends the parse at the first token that does not fit, and keeps all that would have fitted there. */
final class StopAtFirstError extends DefaultErrorStrategy {
    /** Unwinds the generated parser. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stopped() {
            super(null, null, false, false);
        }
    }

    // The first choice made at the current token: by the time it fails, the parser has passed over optional parts.
    private int choiceToken = -1;
    private int choiceState;
    private @Nullable RuleContext choiceContext;

    private int offender;
    private IntervalSet expected = IntervalSet.EMPTY_SET;

    int offender() {
        return offender;
    }

    IntervalSet expected() {
        return expected;
    }

    @Override
    public void sync(Parser parser) {
        int token = parser.getInputStream().index();
        if (token != choiceToken) {
            choiceToken = token;
            choiceState = parser.getState();
            choiceContext = parser.getContext();
        }
    }

    @Override
    public void reportMatch(Parser parser) {
        // The default ends a recovery from an error, and this strategy never begins one.
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw stop(parser);
    }

    @Override
    public void reportError(Parser parser, RecognitionException cause) {
        Stopped stopped = stop(parser);
        int found = cause.getOffendingToken().getTokenIndex();
        if (found > offender) {
            // The grammar looks two tokens ahead in one place: after a comma that may end an option list.
            offender = found;
            expected = new IntervalSet(RisingWaveAlterLexer.WORD, RisingWaveAlterLexer.CLOSE);
        }
        throw stopped;
    }

    private Stopped stop(Parser parser) {
        sync(parser);
        offender = choiceToken;
        expected = parser.getATN().getExpectedTokens(choiceState, choiceContext);
        return new Stopped();
    }
}
