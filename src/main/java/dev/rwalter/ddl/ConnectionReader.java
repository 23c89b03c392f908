package dev.rwalter.ddl;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.parser.internal.Input;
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

    /** Few statements name a connection, and this is much faster than reading their tokens. */
    private static boolean mentionsKey(String text, int start, int end) {
        for (int i = start; i <= end - KEY.length(); i++) {
            char c = text.charAt(i);
            if ((c == 'c' || c == 'C') && text.regionMatches(true, i, KEY, 0, KEY.length())) {
                return true;
            }
        }
        return false;
    }
}
