package dev.rwalter.ddl;

import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/** Reads dotted names. */
final class Names {
    private Names() {}

    /** Anything that is not a name, or that goes on inside a template's block, is read as a stand-in. */
    static QualifiedName read(Tokenizer tokens) {
        List<Identifier> parts = new ArrayList<>(2);
        do {
            String part = tokens.isName() ? tokens.folded() : "";
            int end = tokens.end();
            if (tokens.advance().start() == end && Placeholder.isIn(tokens.text())) {
                Tokenizer inBlock = tokens.copy().advance();
                part = inBlock.isName() && inBlock.start() == tokens.end() ? "" : part;
            }
            parts.add(new Identifier(part.isEmpty() ? Placeholder.fresh() : part));
        } while (tokens.accept('.'));
        return new QualifiedName(parts);
    }

    static QualifiedName unknown() {
        return QualifiedName.of(Placeholder.fresh());
    }
}
