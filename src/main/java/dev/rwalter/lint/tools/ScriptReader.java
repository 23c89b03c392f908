package dev.rwalter.lint.tools;

import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.Placeholders;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Section;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Takes the files of one run through their tools, to the sections that the server will get. */
public final class ScriptReader {
    private final Map<String, String> dbtAliases = new HashMap<>();

    /** The variables in each open block of files, the innermost first. What a block sets ends with it. */
    private final Deque<Variables> variables = new ArrayDeque<>();

    private final Set<String> fileNames = new HashSet<>();

    /**
     * @param values those that the user has given to variables
     * @param paths those of the files that are checked
     */
    public ScriptReader(Map<String, String> values, List<String> paths) {
        paths.forEach(path -> fileNames.add(FileNames.nameOf(path)));
        variables.push(new Variables(values));
    }

    /** Whether a folder holds what a package manager has fetched, or what Maven or dbt has built. */
    public static boolean isCopyOfScripts(Path folder) {
        return folder.endsWith("node_modules")
                || folder.endsWith("dbt_packages")
                || (folder.endsWith("target")
                        && Stream.of("pom.xml", "dbt_project.yml")
                                .map(folder::resolveSibling)
                                .anyMatch(Files::exists));
    }

    /** Reads some files, and then forgets the variables that they have set. */
    public void withOwnVariables(Runnable files) {
        variables.push(variables.element().copy());
        files.run();
        variables.pop();
    }

    /**
     * Like {@link #render}, but a snapshot is restored and not checked.
     *
     * @throws IOException for a snapshot of a later format, or for a damaged one that serves as a context
     */
    public RenderedFile read(String name, String text, Placeholders placeholders, boolean isContext)
            throws IOException {
        if (!SnapshotHeader.isSnapshot(text)) {
            return render(name, text, placeholders);
        }
        // A snapshot is never sent to the server, so a stray byte in one of its names is no mistake.
        Source source = Source.of(name, text.replace(Lexical.STRAY_BYTE, '\uFFFD'));
        return new RenderedFile(source, Snapshot.read(source, isContext), new UnreadText(text), false);
    }

    /** Applies templates first, then a migration tool's markers, then psql, which is the order in which they run. */
    public RenderedFile render(String name, String text, Placeholders placeholders) {
        if (OtherLanguages.includes(name)) {
            return OtherLanguages.render(name, text);
        }
        UnreadText unread = new UnreadText(text);
        List<Section> sections = new ArrayList<>();
        Source source = Source.of(name, text, () -> Passwords.find(text, sections, unread));
        sections.addAll(sections(source, placeholders, unread));
        return new RenderedFile(source, sections, unread, placeholders == Placeholders.REFUSED);
    }

    private List<Section> sections(Source source, Placeholders placeholders, UnreadText unread) {
        MappedText text = MappedText.of(source.text());
        return switch (placeholders) {
            case TEXT -> List.of(new Section.Sql(text));
            case REFUSED -> splitAtMarkers(text);
            case ALLOWED -> {
                // Jinja's variables last for one file, and psql's for a session.
                Variables ofFile = variables.element().copy();
                Dbt dbt = new Dbt(source, dbtAliases);
                UnaryOperator<MappedText> render =
                        each -> ShellVariables.render(Jinja.render(each, ofFile, unread, dbt), ofFile, unread);
                yield dbt.withHooks(renderPsql(splitAtMarkers(render.apply(text)), unread), render);
            }
        };
    }

    private static List<Section> splitAtMarkers(MappedText sql) {
        List<Section> sections = Liquibase.split(sql);
        return sections.isEmpty() ? UpDownMarkers.split(sql) : sections;
    }

    private List<Section> renderPsql(List<Section> sections, UnreadText unread) {
        List<Section> rendered = new ArrayList<>(sections);
        for (int i = 0; i < sections.size(); i++) {
            if (sections.get(i) instanceof Section.Sql sql) {
                boolean isRollback = i > 0 && sections.get(i - 1) == Begin.UNDONE;
                Variables own = isRollback ? variables.element().copy() : variables.element();
                rendered.set(i, new Section.Sql(Psql.render(sql.text(), own, unread, fileNames)));
            }
        }
        return rendered;
    }
}
