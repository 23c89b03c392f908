package dev.rwalter.lint.tools;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.text.MappedText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Takes the files of one run through their tools, to the sections that the server will get. */
public final class ScriptReader {
    private static final Set<String> NOT_SQL =
            Set.of("py java kt scala go rs js ts rb sh md rst html xml json yml yaml toml properties".split(" "));

    private final Variables variables = new Variables();
    private final Map<String, String> dbtAliases = new HashMap<>();

    /** Whether a file's extension is one of a few that are known to be of another language. */
    public static boolean isOtherLanguage(String path) {
        int dot = path.lastIndexOf('.');
        return dot >= 0 && NOT_SQL.contains(path.substring(dot + 1).toLowerCase(Locale.ROOT));
    }

    /** Templates come first, then a migration tool's markers, then psql, as when they run. */
    public List<Section> read(Source source, UnreadText unread) {
        Dbt dbt = new Dbt(source, dbtAliases);
        UnaryOperator<MappedText> render =
                text -> ShellVariables.render(Jinja.render(text, variables, unread, dbt), variables);
        List<Section> body = split(render.apply(MappedText.of(source.text()))).stream()
                .map(each -> new Section(
                        Psql.render(each.sql(), variables, unread), each.isUndone(), each.condition(), List.of()))
                .toList();
        return dbt.withHooks(body, render);
    }

    /** Divides rendered SQL at a migration tool's markers. */
    public static List<Section> split(MappedText sql) {
        List<Section> sections = Liquibase.split(sql);
        return sections.isEmpty() ? UpDownMarkers.split(sql) : sections;
    }
}
