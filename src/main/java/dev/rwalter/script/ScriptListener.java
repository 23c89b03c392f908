package dev.rwalter.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Span;

/** Receives what the splitter finds, in the order of the script. */
public interface ScriptListener {
    /** A statement, and where its {@code ;} or else its last token ends in the source. */
    void statement(RawStatement statement, int end);

    /** A mistake in the script itself. */
    void mistake(Diagnostic diagnostic);

    default void directive(Directive directive) {}

    /** A placeholder before a statement, which may be a macro that writes statements of its own. */
    default void placeholder() {}

    /** A {@code --} comment. */
    default void comment(Span span) {}

    /** Text that is not read as SQL: a string of several lines, or what a mistake has swallowed. */
    default void unread(Span span, boolean isMistake) {}
}
