package dev.rwalter.script;

import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.script.RawStatement.Shape;
import dev.rwalter.text.NearMiss;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import java.util.List;

/** Tells an ALTER SINK or ALTER FRAGMENT from other statements, also if it has a typo or lacks the {@code ;} before. */
final class StatementShapes {
    private static final int MOST_TYPOS = 2;
    private static final List<String> SUBJECTS = List.of("SINK", "FRAGMENT");

    private static final List<String> AFTER_COLUMN =
            List.of("TYPE", "SET", "DROP", "ADD", "RESET", "RESTART", "OPTIONS", "FROM");

    private StatementShapes() {}

    /** After a placeholder or a directive, the words may as well be the middle of some other statement. */
    static Shape of(Tokenizer tokens, boolean afterTemplate) {
        if (tokens.isAny(SUBJECTS)) {
            return !afterTemplate ? Shape.ALTER : mayBeName(tokens.advance()) ? Shape.HIDDEN : Shape.OTHER;
        } else if (tokens.kind() != Tokenizer.Kind.WORD) {
            return Shape.OTHER;
        }
        String first = tokens.folded();
        String second = tokens.advance().folded();
        if (first.equals("alter") && Placeholder.isIn(second)) {
            return Shape.HIDDEN;
        }
        boolean near = first.startsWith("altersink")
                || first.startsWith("alterfragment")
                || (NearMiss.within(MOST_TYPOS, first, "alter") && isNearSubject(second));
        return near && (!afterTemplate || first.equals("alter") || hasClause(tokens)) ? Shape.ALTER : Shape.OTHER;
    }

    /** Whether an ALTER in the midst of a statement begins a new one, and names no column. */
    static boolean beginsAlter(Tokenizer alter) {
        return alter.advance().isAny(SUBJECTS)
                && mayBeName(alter.advance())
                && (!alter.isAny(AFTER_COLUMN) || beginsClause(alter.advance()));
    }

    /** Whether a CREATE in the midst of another begins a new one, as in a dump without {@code ;}. */
    static boolean beginsCreate(Tokenizer create) {
        return create.advance().isAny(List.of("SINK", "TABLE", "SOURCE", "MATERIALIZED", "VIEW"));
    }

    private static boolean mayBeName(Tokenizer tokens) {
        return !tokens.atEnd() && (tokens.kind() != Tokenizer.Kind.SYMBOL || Placeholder.isIn(tokens.text()));
    }

    private static boolean hasClause(Tokenizer tokens) {
        while (!tokens.atEnd() && !beginsClause(tokens)) {
            tokens.advance();
        }
        return !tokens.atEnd();
    }

    private static boolean beginsClause(Tokenizer token) {
        return ClauseSpec.all().stream()
                .anyMatch(clause -> token.is(clause.ownWords().split(" ", 2)[0]));
    }

    private static boolean isNearSubject(String word) {
        return word.startsWith("sink")
                || word.startsWith("frag")
                || NearMiss.within(MOST_TYPOS, word, "sink")
                || NearMiss.within(MOST_TYPOS, word, "fragment");
    }
}
