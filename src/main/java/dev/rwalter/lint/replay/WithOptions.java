package dev.rwalter.lint.replay;

import dev.rwalter.lint.script.TokenKind;
import dev.rwalter.lint.script.Tokens;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The {@code WITH (...)} list of a CREATE statement.
 *
 * @param keys every key that is shown
 * @param values the plain values that are known
 * @param secretKeys the keys given as secrets
 */
record WithOptions(Set<String> keys, Map<String, String> values, Set<String> secretKeys) {
    static final String CONNECTION = "connection";

    private static WithOptions none() {
        return new WithOptions(new HashSet<>(), new HashMap<>(), new HashSet<>());
    }

    /**
     * Reads the last list outside brackets, since a sink's options follow its whole query. Nothing is known if a block
     * tag may choose between lists or entries.
     */
    static WithOptions readLast(Tokens tokens) {
        WithOptions last = null;
        int depth = 0;
        while (!tokens.atEnd()) {
            if (tokens.kind() == TokenKind.TAG && last != null) {
                return none();
            } else if (depth == 0 && tokens.accept("WITH")) {
                last = tokens.is('(') ? read(tokens.copy()) : last;
            } else {
                depth += tokens.is('(') ? 1 : tokens.is(')') ? -1 : 0;
                tokens.advance();
            }
        }
        return last == null ? none() : last;
    }

    /** Whether a key is there with a value that is not known. */
    boolean hides(String key) {
        return keys.contains(key) && !values.containsKey(key);
    }

    boolean has(String key, String value) {
        return value.equalsIgnoreCase(values.get(key));
    }

    private static WithOptions read(Tokens tokens) {
        WithOptions options = none();
        do {
            tokens.advance();
            options.readEntry(tokens);
            for (int depth = 0; !tokens.atEnd() && (depth > 0 || !(tokens.is(',') || tokens.is(')'))); ) {
                depth += tokens.is('(') ? 1 : tokens.is(')') ? -1 : 0;
                tokens.advance();
            }
        } while (tokens.is(','));
        return options;
    }

    private void readEntry(Tokens tokens) {
        StringJoiner joined = new StringJoiner(".");
        do {
            if (tokens.isTemplated() || tokens.kind() == TokenKind.SYMBOL) {
                return;
            }
            joined.add(tokens.folded());
            tokens.advance();
        } while (tokens.accept('.'));
        String key = joined.toString();
        if (!tokens.accept('=')) {
            return;
        }
        keys.add(key);
        if (key.equals(CONNECTION)) {
            tokens.accept(CONNECTION);
            values.put(key, ObjectName.read(tokens).name());
        } else if (tokens.accept("SECRET")) {
            secretKeys.add(key);
        } else if (!tokens.isTemplated()) {
            plainValue(tokens).ifPresent(value -> values.put(key, value));
        }
    }

    private static Optional<String> plainValue(Tokens tokens) {
        String text = tokens.text();
        if (text.startsWith("'") || tokens.kind() == TokenKind.NUMBER || tokens.isAny("TRUE", "FALSE")) {
            Tokens next = tokens.copy();
            next.advance();
            return next.is(',') || next.is(')') ? Optional.of(tokens.folded()) : Optional.empty();
        }
        boolean simpleEscapeString = text.regionMatches(true, 0, "E'", 0, 2) && text.indexOf('\\') < 0;
        return simpleEscapeString
                ? Optional.of(text.substring(2, text.length() - 1).replace("''", "'"))
                : Optional.empty();
    }

    /** Shows no value, since one may be a password. */
    @Override
    public String toString() {
        return keys.toString();
    }
}
