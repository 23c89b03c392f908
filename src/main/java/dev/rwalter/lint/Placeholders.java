package dev.rwalter.lint;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.lint.tools.Section;
import dev.rwalter.lint.tools.Unexpanded;
import dev.rwalter.lint.tools.UnreadText;
import dev.rwalter.script.RawStatement;
import dev.rwalter.text.MappedText;
import java.util.List;
import java.util.Optional;

/** What a linter makes of text such as {@code ${name}} in the scripts that it checks. */
public enum Placeholders {
    /** It stands for a name or value that is not known. */
    ALLOWED,
    /** The scripts should have been rendered, so {@code ${name}} and <code>{{ name }}</code> are errors, also in a string. */
    REFUSED,
    /** The scripts are exact SQL: it is text like any other. */
    TEXT;

    List<Section> sections(ScriptReader tools, Source source, UnreadText unread) {
        if (ScriptReader.isOtherLanguage(source.name())) {
            unread.add(new Span(0, source.text().length()), UnreadText.Kind.OTHER_LANGUAGE);
            return List.of();
        }
        return switch (this) {
            case ALLOWED -> tools.read(source, unread);
            case REFUSED -> ScriptReader.split(MappedText.of(source.text()));
            case TEXT -> List.of(Section.of(MappedText.of(source.text())));
        };
    }

    /** The error for a placeholder that a statement must not have. */
    Optional<Diagnostic> refusal(RawStatement statement) {
        return this == REFUSED ? Unexpanded.find(statement) : Optional.empty();
    }
}
