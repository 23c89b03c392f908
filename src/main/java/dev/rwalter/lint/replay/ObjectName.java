package dev.rwalter.lint.replay;

import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.lint.script.TokenKind;
import dev.rwalter.lint.script.Tokens;
import java.util.function.Predicate;

/**
 * A name in a script, any part of which a placeholder may hide.
 *
 * @param database the first of three parts, {@link #ABSENT} or {@link #HIDDEN}
 * @param schema the last part but one, {@link #ABSENT} or {@link #HIDDEN}
 * @param name the last part, or {@link #HIDDEN}
 */
record ObjectName(String database, String schema, String name) {
    static final String ABSENT = "";
    static final String HIDDEN = "\0";

    /** Reads a dotted name. What is no name counts as hidden. */
    static ObjectName read(Tokens tokens) {
        ObjectName name = new ObjectName(ABSENT, ABSENT, ABSENT);
        do {
            boolean isName = tokens.kind() == TokenKind.WORD || tokens.kind() == TokenKind.QUOTED_NAME;
            String part = isName && !tokens.isTemplated() ? tokens.folded() : HIDDEN;
            name = name.then(part.isEmpty() ? HIDDEN : part);
            tokens.advance();
        } while (tokens.accept('.'));
        return tokens.kind() == TokenKind.TAG && !tokens.isDetached() ? name.withName(HIDDEN) : name;
    }

    static ObjectName of(QualifiedName qualified, Predicate<Node> isKnown) {
        ObjectName name = new ObjectName(ABSENT, ABSENT, ABSENT);
        for (Identifier part : qualified.parts()) {
            name = name.then(isKnown.test(part) ? part.text() : HIDDEN);
        }
        return name;
    }

    boolean isHidden() {
        return name.equals(HIDDEN);
    }

    /** Whether no placeholder has a part in saying which object is meant. */
    boolean isKnown() {
        return !isHidden() && !schema.equals(HIDDEN) && !database.equals(HIDDEN);
    }

    boolean isQualified() {
        return !schema.equals(ABSENT);
    }

    ObjectName withName(String other) {
        return new ObjectName(database, schema, other);
    }

    private ObjectName then(String part) {
        return new ObjectName(/* database= */ schema, /* schema= */ name, /* name= */ part);
    }
}
