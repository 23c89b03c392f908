package dev.rwalter.script;

import dev.rwalter.text.Placeholder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a template's tag or a psql command means for the statements around it. In rendered SQL each is one reserved
 * character, so that it keeps its place when the text is cut or edited.
 */
public enum Directive implements Section {
    IF,
    ELSE_IF,
    ELSE,
    END_IF,
    /** Opens a macro, whose statements run at some other time or never. */
    MACRO,
    END_MACRO,
    /** Opens a block that changes nothing: its statements run once, where they stand. */
    BLOCK,
    END_BLOCK,
    /** Statements run here that cannot be seen. */
    INCLUDE,
    /** Like INCLUDE, for a file that the linter also reads on its own. */
    INCLUDE_OF_CHECKED_FILE,
    /** The session moves to a database that is not known. */
    RECONNECT,
    /** The statement that is being read is thrown away, and never sent. */
    DISCARD;

    private static final List<Directive> ALL = List.of(values());

    /** Returns null if the character is not the symbol of a directive. */
    public static @Nullable Directive of(char c) {
        int index = c - Placeholder.FIRST_DIRECTIVE;
        return index >= 0 && index < ALL.size() ? ALL.get(index) : null;
    }

    /** Returns the directive as it stands in rendered SQL. */
    public String symbol() {
        return Character.toString(Placeholder.FIRST_DIRECTIVE + ALL.indexOf(this));
    }

    public boolean opensBlock() {
        return this == IF || this == MACRO || this == BLOCK;
    }

    public boolean closesBlock() {
        return this == END_IF || this == END_MACRO || this == END_BLOCK;
    }

    public boolean beginsNextArm() {
        return this == ELSE_IF || this == ELSE;
    }
}
