package dev.rwalter.text;

import java.util.function.IntUnaryOperator;

/**
 * Finds the values of sensitive keys in lists such as {@code WITH (key = value, ...)}, by their place among the tokens.
 * A value runs to the end of its entry, whatever it holds: calls, comments, or the arms of a template's branch.
 */
public final class SensitiveEntries {
    /** Takes one value. */
    public interface Listener {
        /**
         * Takes the offsets around a value.
         *
         * @param afterKey the end of the {@code =} before it
         * @param endOfEntry the start of the token that ends its entry, or else the end of its last token
         */
        void value(int afterKey, int endOfEntry);
    }

    /** Longer than any key. It keeps a long expression without {@code =} from being copied. */
    private static final int LONGEST_KEY = 200;

    private SensitiveEntries() {}

    /** {@code blockStep} says whether a character opens a template's block (1), closes one (-1) or does neither (0). */
    public static void find(String text, int from, int to, IntUnaryOperator blockStep, Listener listener) {
        StringBuilder key = new StringBuilder();
        boolean inList = false;
        boolean hasSensitiveArm = false; // a template's branch may choose between keys
        for (Tokenizer tokens = Tokenizer.of(text, from, to); !tokens.atEnd(); ) {
            if (inList && tokens.is('=') && (hasSensitiveArm || Masking.isSensitive(key.toString()))) {
                readValue(text, tokens, blockStep, listener);
                continue;
            } else if (tokens.is('(') || tokens.is(',') || tokens.is(';') || tokens.is('=')) {
                inList = !tokens.is(';');
                hasSensitiveArm = false;
                key.setLength(0);
            } else if (Placeholder.isDirective(text.charAt(tokens.start()))) {
                hasSensitiveArm |= Masking.isSensitive(key.toString());
            } else if (key.length() < LONGEST_KEY) {
                key.append(tokens.unquoted());
            }
            tokens.advance();
        }
    }

    /** Moves from a {@code =} to the end of its entry. A secret's name is not itself a secret. */
    private static void readValue(String text, Tokenizer tokens, IntUnaryOperator blockStep, Listener listener) {
        int afterKey = tokens.end();
        int end = afterKey;
        boolean isSecretName =
                tokens.advance().is("SECRET") && tokens.copy().advance().isName();
        int brackets = 0;
        for (int blocks = 0; !tokens.atEnd() && (blocks > 0 || !endsEntry(tokens, brackets)); tokens.advance()) {
            brackets = Math.max(0, brackets + (tokens.is('(') ? 1 : tokens.is(')') ? -1 : 0));
            blocks = Math.max(0, blocks + blockStep.applyAsInt(text.charAt(tokens.start())));
            isSecretName &= tokens.isName() || tokens.is('.');
            end = tokens.end();
        }
        if (!isSecretName) {
            listener.value(afterKey, tokens.atEnd() ? end : tokens.start());
        }
    }

    private static boolean endsEntry(Tokenizer token, int openBrackets) {
        return token.is(';') || (openBrackets == 0 && (token.is(',') || token.is(')')));
    }
}
