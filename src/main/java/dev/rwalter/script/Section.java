package dev.rwalter.script;

import dev.rwalter.text.MappedText;

/** A part of what a tool sends for one file: SQL that is still to be split, or something that the tool itself does there. */
public sealed interface Section permits Section.Sql, Directive, Event {
    /** SQL with its templates rendered. The end of the text ends a statement. */
    record Sql(MappedText text) implements Section {}
}
