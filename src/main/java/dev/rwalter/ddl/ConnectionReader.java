package dev.rwalter.ddl;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/** Finds the connections that a CREATE uses, in its WITH list or in that of its ENCODE. */
final class ConnectionReader {
    private static final String KEY = "connection";

    private ConnectionReader() {}

    /** A placeholder in the place of an entry may name any connection, and gives a stand-in. */
    static List<QualifiedName> read(Input script, int start, int end) {
        if (script.sql().isOriginal() && !mentionsKey(script.text(), start, end)) {
            return List.of();
        }
        List<QualifiedName> names = new ArrayList<>();
        boolean isInOptions = false;
        for (Tokenizer tokens = Tokenizer.of(script.text(), start, end); !tokens.atEnd(); ) {
            boolean beginsEntry = isInOptions && (tokens.is('(') || tokens.is(','));
            isInOptions |= tokens.is("WITH") || tokens.is("ENCODE");
            tokens.advance();
            if (beginsEntry && Placeholder.isIn(tokens.text())) {
                names.add(Names.unknown());
            } else if (beginsEntry
                    && tokens.folded().equals(KEY)
                    && tokens.advance().accept('=')) {
                tokens.accept("CONNECTION");
                QualifiedName name = Names.read(tokens);
                names.add(tokens.is('(') ? Names.unknown() : name);
            }
        }
        return names;
    }

    private static boolean isKeyAt(String text, int start) {
        return start >= 0
                && start + KEY.length() <= text.length()
                && Lexical.isWord(text, start, start + KEY.length(), KEY);
    }

    /** Few statements name a connection, and this is much faster than reading their tokens. */
    private static boolean mentionsKey(String text, int start, int end) {
        // The key has `nn` in it, so a look at every second character finds one of the two.
        for (int i = start; i < end; i += 2) {
            char c = text.charAt(i);
            if ((c == 'n' || c == 'N') && (isKeyAt(text, i - 2) || isKeyAt(text, i - 3))) {
                return true;
            }
        }
        return false;
    }
}
