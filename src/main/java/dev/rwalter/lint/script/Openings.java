package dev.rwalter.lint.script;

import dev.rwalter.text.NearMiss;

/** Tells from a few words whether a statement of ours begins. */
final class Openings {
    private static final int MOST_SLIPS = 2;

    private Openings() {}

    /** After a template's mark, the words may as well be the middle of some other statement. */
    static RawStatement.Shape shape(Tokens tokens, boolean afterTemplate) {
        if (tokens.accept("SINK") || tokens.accept("FRAGMENT")) {
            if (!afterTemplate) {
                return RawStatement.Shape.ALTER;
            }
            return isAtName(tokens) ? RawStatement.Shape.HIDDEN : RawStatement.Shape.OTHER;
        }
        if (tokens.kind() != TokenKind.WORD) {
            return RawStatement.Shape.OTHER;
        }
        String first = tokens.folded();
        tokens.advance();
        if (first.equals("alter") && (tokens.kind() == TokenKind.PLACEHOLDER || tokens.kind() == TokenKind.TAG)) {
            return RawStatement.Shape.HIDDEN;
        }
        boolean near = first.startsWith("altersink")
                || first.startsWith("alterfragment")
                || (NearMiss.within(MOST_SLIPS, first, "alter") && isNearSubject(tokens.folded()));
        return near && (!afterTemplate || first.equals("alter") || hasClause(tokens))
                ? RawStatement.Shape.ALTER
                : RawStatement.Shape.OTHER;
    }

    /** Whether the words after an ALTER in the midst of a statement begin a new one, and name no column. */
    static boolean beginsAlter(Tokens after) {
        if (!after.accept("SINK") && !after.accept("FRAGMENT")) {
            return false;
        }
        if (!isAtName(after)) {
            return false;
        }
        if (!after.isAny("TYPE", "SET", "DROP", "ADD", "RESET", "RESTART", "OPTIONS", "FROM")) {
            return true;
        }
        after.advance();
        return isAtClause(after);
    }

    /** Whether the words after a CREATE in the midst of another begin a new one, as in a dump without {@code ;}. */
    static boolean beginsCreate(Tokens after) {
        return after.isAny("SINK", "TABLE", "SOURCE", "MATERIALIZED", "VIEW");
    }

    private static boolean isAtName(Tokens tokens) {
        return !tokens.atEnd() && tokens.kind() != TokenKind.SYMBOL && tokens.kind() != TokenKind.SEMICOLON;
    }

    private static boolean isAtClause(Tokens tokens) {
        return tokens.isAny("SET", "RESET", "OWNER", "RENAME", "SWAP", "CONNECTOR");
    }

    private static boolean hasClause(Tokens tokens) {
        while (!tokens.atEnd() && !isAtClause(tokens)) {
            tokens.advance();
        }
        return !tokens.atEnd();
    }

    private static boolean isNearSubject(String word) {
        return word.startsWith("sink")
                || word.startsWith("frag")
                || NearMiss.within(MOST_SLIPS, word, "sink")
                || NearMiss.within(MOST_SLIPS, word, "fragment");
    }
}
