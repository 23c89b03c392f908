package dev.rwalter.lint.tools;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.text.MappedText;
import java.util.List;

/** Takes the files of one run through their tools, to the sections that the server will get. */
public final class ScriptReader {
    private final Variables variables = new Variables();

    /** Templates come first, then a migration tool's markers, then psql, as when they run. */
    public List<Section> read(Source source, UnreadText unread) {
        MappedText text = Jinja.render(MappedText.of(source.text()), variables, unread, (expression, inMacro) -> null);
        text = ShellVariables.render(text, variables);
        return split(text).stream()
                .map(each -> new Section(
                        Psql.render(each.sql(), variables, unread), each.isUndone(), each.condition(), each.preamble()))
                .toList();
    }

    /** Divides rendered SQL at a migration tool's markers. */
    public static List<Section> split(MappedText sql) {
        List<Section> sections = Liquibase.split(sql);
        return sections.isEmpty() ? UpDownMarkers.split(sql) : sections;
    }
}
