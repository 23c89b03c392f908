package dev.rwalter.lint;

import static java.util.stream.Collectors.toCollection;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.lint.tools.RenderedFile;
import dev.rwalter.lint.tools.Unexpanded;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Parsed;
import dev.rwalter.script.Event;
import dev.rwalter.script.Event.Mistake;
import dev.rwalter.script.Events;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.RawStatement;
import dev.rwalter.script.RawStatement.Shape;
import dev.rwalter.validate.Validator;
import dev.rwalter.validate.internal.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Passes on the events of one file, and from them and the checker's results works out the file's findings. */
final class FileCheck {
    final Results results = new Results();

    private final RenderedFile file;
    private final Events events;

    /** The start and then the end of each statement. As objects, those of a large file would keep the collector busy. */
    private final IntStream.Builder statementOffsets = IntStream.builder();

    private final List<Span> suppressions = new ArrayList<>();
    private final List<Diagnostic> mayBeProse = new ArrayList<>();
    private final List<Results> earlierChecks = new ArrayList<>();

    FileCheck(RenderedFile file) {
        this.file = file;
        this.events = new Events(file.source(), file.sections());
    }

    Source source() {
        return file.source();
    }

    boolean hasNext() {
        return events.hasNext();
    }

    Event next() {
        Event event = events.next();
        if (event instanceof RawStatement statement) {
            Span span = statement.script().span(statement.start(), statement.endWithSemicolon());
            statementOffsets.add(span.start()).add(span.end());
            return file.refusesPlaceholders() ? Unexpanded.refuseIfFound(statement) : statement;
        } else if (event instanceof Event.Comment comment && Suppressions.isSuppression(source(), comment.span())) {
            suppressions.add(comment.span());
        } else if (event instanceof Event.Unread unread) {
            file.unread().add(unread.span(), unread.kind());
        } else if (event instanceof Mistake mistake && mistake.mayBeProse()) {
            mayBeProse.add(mistake.diagnostic());
        }
        return event;
    }

    /** Takes the check of the same file in another project. */
    void addEarlierCheck(FileCheck earlier) {
        earlierChecks.addAll(earlier.earlierChecks);
        earlierChecks.add(earlier.results);
    }

    boolean awaitsEnd() {
        return results.awaitsEnd() || earlierChecks.stream().anyMatch(Results::awaitsEnd);
    }

    /** Returns the findings that no comment suppresses, and completes the counts. Call it once. */
    List<Diagnostic> finish(Validator.Settings settings) {
        List<Diagnostic> found = earlierChecks.isEmpty() ? results.diagnostics : eachOnce();
        for (Diagnostic each : found) {
            results.tally.unverified += each.rule().equals(Rule.UNVERIFIED_SINK) ? 1 : 0;
        }
        NavigableMap<Integer, Integer> ends =
                file.unread().isEmpty() && suppressions.isEmpty() ? new TreeMap<>() : endsByStart();
        List<Diagnostic> hidden = file.unread().unchecked(source(), ends.keySet());
        results.tally.unchecked += hidden.size();
        found.addAll(hidden);
        if (results.tally.checked + results.tally.unchecked == 0) {
            // The server's syntax is not this linter's subject, except where a mistake concerns an ALTER.
            found.removeAll(Set.copyOf(mayBeProse));
        }
        if (!suppressions.isEmpty()) {
            found = new Suppressions(source(), settings, suppressions, withTemplates(ends)).apply(found);
        }
        found.replaceAll(each -> Fixes.keptIf(each, this::leavesTemplatesWhole));
        return found;
    }

    /** Returns the trees of the file's ALTER statements, with no rule run on them. It takes the place of a check. */
    List<ParseResult> parse() {
        List<ParseResult> trees = new ArrayList<>();
        while (hasNext()) {
            Event event = next();
            if (event instanceof Mistake mistake) {
                trees.add(failed(mistake.diagnostic()));
            } else if (event instanceof RawStatement statement
                    && (statement.shape() == Shape.ALTER || statement.shape() == Shape.HIDDEN)) {
                trees.add(ParsedAlter.of(statement)
                        .filter(alter ->
                                alter.parsed().statement().map(alter::isKnown).orElse(true))
                        .map(ParsedAlter::parsed)
                        .orElseGet(() -> failed(Diagnostic.of(
                                Rule.UNCHECKED_STATEMENT,
                                source(),
                                statement.span(),
                                "a templated statement has no tree"))));
            }
        }
        file.unread().unchecked(source(), endsByStart().keySet()).forEach(each -> trees.add(failed(each)));
        trees.sort(Comparator.comparingInt(tree -> tree.statement()
                .map(tree::span)
                .orElseGet(() -> tree.diagnostics().get(0).span())
                .start()));
        return List.copyOf(trees);
    }

    private static ParseResult failed(Diagnostic reason) {
        return Parsed.failed(reason.source(), List.of(reason));
    }

    /** One mistake gives one finding, though its message may differ from project to project. */
    private List<Diagnostic> eachOnce() {
        Set<List<Object>> seen = new HashSet<>();
        return Stream.concat(earlierChecks.stream(), Stream.of(results))
                .flatMap(each -> each.diagnostics.stream())
                .filter(each -> seen.add(List.of(each.span(), each.rule(), each.severity(), each.outcome())))
                .collect(toCollection(ArrayList::new));
    }

    /** Returns where the statements lie. It can be called only once. */
    private NavigableMap<Integer, Integer> endsByStart() {
        NavigableMap<Integer, Integer> ends = new TreeMap<>();
        int[] offsets = statementOffsets.build().toArray();
        for (int i = 0; i < offsets.length; i += 2) {
            ends.put(offsets[i], offsets[i + 1]);
        }
        return ends;
    }

    /** An edit must not touch a template's text, or put a quote into the string that holds a hook. */
    private boolean leavesTemplatesWhole(Fix.Edit edit, String old) {
        boolean addsQuote =
                edit.replacement().contains("'") || edit.replacement().contains("\"");
        return !old.contains("{")
                && !file.unread().touchesValue(edit.span())
                && !((addsQuote || old.contains("\\"))
                        && file.unread().isInTemplate(edit.span().start()));
    }

    /** A template with an ALTER in it counts as a statement, so that a comment beside it can cover it. */
    private NavigableMap<Integer, Integer> withTemplates(NavigableMap<Integer, Integer> ends) {
        for (Span part : file.unread().partsWithAlters()) {
            Map.Entry<Integer, Integer> around = ends.floorEntry(part.start());
            if (around == null || around.getValue() <= part.start()) {
                ends.put(part.start(), part.end());
            }
        }
        return ends;
    }
}
