package dev.rwalter.lint.tools;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.text.AlterDetector;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The parts of a file that were not read as SQL. An ALTER in one of them is reported as not checked. */
public final class UnreadText {
    /** Why a part was not read. */
    public enum Kind {
        STRING("a string", "if it is meant to run, look for a stray quote before it"),
        DATA("the data of a COPY", "if it is meant to run, end the data before it with a line `\\.`"),
        TEMPLATE("a template's string", "check the rendered SQL as well"),
        PSQL("a string that psql may run", "check the generated SQL as well"),
        OTHER_LANGUAGE("a file that is not SQL", "move it to a .sql file, or check it in a unit test"),
        MISTAKE("text that an earlier mistake hides", "fix that mistake");

        private final String place;
        private final String help;

        Kind(String place, String help) {
            this.place = place;
            this.help = help;
        }
    }

    private final Source source;
    private final NavigableMap<Integer, Kind> alters = new TreeMap<>();
    private final Set<Span> partsWithAlters = new LinkedHashSet<>();

    private final NavigableMap<Integer, Integer> templates = new TreeMap<>();

    public UnreadText(Source source) {
        this.source = source;
    }

    public void add(Span span, Kind kind) {
        String text = source.text();
        int end = span.end();
        for (int i = AlterDetector.find(text, span.start(), end); i < end; i = AlterDetector.find(text, i + 1, end)) {
            if (kind == Kind.MISTAKE || beginsStatement(i, kind != Kind.STRING && kind != Kind.DATA)) {
                alters.putIfAbsent(i, kind);
                partsWithAlters.add(span);
                if (kind == Kind.TEMPLATE) {
                    templates.put(span.start(), span.end());
                }
            }
        }
    }

    void add(MappedText text, int start, int end, Kind kind) {
        add(new Input(source, text).span(start, end), kind);
    }

    /** Whether an offset lies in a template's own string that holds an ALTER. */
    public boolean isInTemplate(int offset) {
        Map.Entry<Integer, Integer> tag = templates.floorEntry(offset);
        return tag != null && offset < tag.getValue();
    }

    public Set<Span> partsWithAlters() {
        return partsWithAlters;
    }

    /** Whether no ALTER was seen in the unread parts. */
    public boolean isEmpty() {
        return alters.isEmpty();
    }

    /** Reports the ALTERs that were not checked after all, as those of a dbt hook are. */
    public List<Diagnostic> unchecked(Set<Integer> statementStarts) {
        List<Diagnostic> found = new ArrayList<>();
        alters.forEach((start, kind) -> {
            if (!statementStarts.contains(start)) {
                int second = Lexical.endOfSpace(source.text(), Lexical.endOfWord(source.text(), start));
                Span words = new Span(start, Lexical.endOfWord(source.text(), second));
                String message = "this ALTER is in " + kind.place + ", so it was not checked";
                found.add(Diagnostic.of(Rule.UNCHECKED_STATEMENT, source, words, message)
                        .withHelp(kind.help));
            }
        });
        return found;
    }

    /** Prose may also have the words ALTER SINK, so they count only at the start of a line or of a string. */
    private boolean beginsStatement(int offset, boolean mayBeginString) {
        String text = source.text();
        int i = offset - 1;
        while (at(text, i) == ' ' || at(text, i) == '\t') {
            i--;
        }
        char before = at(text, i);
        boolean isListItem = before == '-' && at(text, i - 1) != '-';
        return i < 0
                || Lexical.isLineEnd(before)
                || (mayBeginString
                        && ("'\"`$;>[:".indexOf(before) >= 0 || isListItem || text.startsWith("\\n", i - 1)));
    }
}
