package dev.rwalter.lint.tools;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.script.UnreadKind;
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
    private final String text;
    private final NavigableMap<Integer, UnreadKind> alters = new TreeMap<>();
    private final Set<Span> partsWithAlters = new LinkedHashSet<>();

    private final NavigableMap<Integer, Integer> templates = new TreeMap<>();

    /** The start and end of each placeholder whose value the user has given. */
    private final NavigableMap<Integer, Integer> values = new TreeMap<>();

    private final List<Span> shellText = new ArrayList<>();

    UnreadText(String text) {
        this.text = text;
    }

    public void add(Span span, UnreadKind kind) {
        if (kind == UnreadKind.BRACKETS) {
            // The span is the ALTER itself, and the search below would miss one with a comment between its words.
            alters.putIfAbsent(span.start(), kind);
        }
        int end = span.end();
        for (int i = AlterDetector.find(text, span.start(), end); i < end; i = AlterDetector.find(text, i + 1, end)) {
            if (isStatement(i, kind)) {
                alters.putIfAbsent(i, kind);
                partsWithAlters.add(span);
                if (kind == UnreadKind.TEMPLATE) {
                    templates.put(span.start(), span.end());
                }
            }
        }
    }

    private boolean isStatement(int alter, UnreadKind kind) {
        return switch (kind) {
            case MISTAKE, COMMENT, BRACKETS, OTHER_LANGUAGE -> true;
            case STRING, DATA -> AlterDetector.beginsStatement(text, alter, false);
            case BODY ->
                AlterDetector.beginsStatement(text, alter, true) || AlterDetector.followsBlockKeyword(text, alter);
            case TEMPLATE, PSQL, QUIT -> AlterDetector.beginsStatement(text, alter, true);
        };
    }

    void add(MappedText rendered, int start, int end, UnreadKind kind) {
        int to = rendered.originalEnd(end);
        add(new Span(Math.min(to, rendered.originalStart(start)), to), kind);
    }

    /** Adds a command that psql hands to the shell. */
    void addShellCommand(MappedText rendered, int start, int end) {
        int to = rendered.originalEnd(end);
        int from = Math.min(to, Lexical.endOfSpace(text, rendered.originalEnd(start)));
        add(new Span(from, to), UnreadKind.PSQL);
        for (int alter : alters.subMap(from, to).keySet()) {
            shellText.add(new Span(from, alter));
            from = Math.min(to, AlterDetector.endOfWords(text, alter));
        }
        shellText.add(new Span(from, to));
    }

    /** Returns all of the shell's commands but the two words of each ALTER. Their passwords cannot be told from the rest. */
    List<Span> shellText() {
        return shellText;
    }

    /** Notes a placeholder that was replaced by a value which the user has given. */
    void addValue(MappedText rendered, int start, int end) {
        values.put(rendered.originalStart(start), rendered.originalEnd(end));
    }

    /** Whether a span overlaps such a placeholder, or lies at one of its ends. */
    public boolean touchesValue(Span span) {
        Map.Entry<Integer, Integer> value = values.floorEntry(span.end());
        return value != null && value.getValue() >= span.start();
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
    public List<Diagnostic> unchecked(Source source, Set<Integer> statementStarts) {
        return report(Rule.UNCHECKED_STATEMENT, source, statementStarts);
    }

    List<Diagnostic> report(Rule rule, Source source, Set<Integer> statementStarts) {
        List<Diagnostic> found = new ArrayList<>();
        alters.forEach((start, kind) -> {
            if (!statementStarts.contains(start)) {
                found.add(kind.report(rule, source, start));
            }
        });
        return found;
    }
}
