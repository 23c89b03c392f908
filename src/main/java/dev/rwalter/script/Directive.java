package dev.rwalter.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a template's tag or a psql command means for the statements around it. In rendered SQL each is one of the
 * characters that Unicode sets aside for internal use, so it keeps its place when the text is cut or edited.
 */
public enum Directive {
    /** What follows may or may not run. */
    IF('\uFDD0'),
    ELSE('\uFDD1'),
    END_IF('\uFDD2'),
    /** What follows runs at some other time. */
    MACRO('\uFDD3'),
    END_MACRO('\uFDD4'),
    /** What follows runs where it stands. */
    BLOCK('\uFDD5'),
    END_BLOCK('\uFDD6'),
    /** Statements run here that cannot be seen. */
    INCLUDE('\uFDD7'),
    /** The session moves to a database that is not known. */
    RECONNECT('\uFDD8');

    private static final List<Directive> ALL = List.of(values());

    private final char symbol;

    Directive(char symbol) {
        this.symbol = symbol;
    }

    public static @Nullable Directive of(char c) {
        return isSymbol(c) ? ALL.get(c - IF.symbol) : null;
    }

    static boolean isSymbol(char c) {
        return c >= IF.symbol && c <= RECONNECT.symbol;
    }

    /** Returns the directive as it stands in rendered SQL. */
    public String symbol() {
        return String.valueOf(symbol);
    }

    boolean opensBlock() {
        return this == IF || this == MACRO || this == BLOCK;
    }

    boolean closesBlock() {
        return this == END_IF || this == END_MACRO || this == END_BLOCK;
    }
}
