package dev.rwalter.lint;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The findings of one file, and the comments that suppress some of them. */
final class FileFindings {
    private final List<Diagnostic> found = new ArrayList<>();
    private final List<Suppression> suppressions = new ArrayList<>();
    private final List<Suppression> awaitingStatement = new ArrayList<>();

    /** The statements that end on the line on which the last one does. */
    private @Nullable Span lastLine;

    void add(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    void statement(Source source, Span extent) {
        for (Suppression suppression : awaitingStatement) {
            suppression.cover(extent);
        }
        awaitingStatement.clear();
        passOver(source, extent);
    }

    /** Notes a statement or a template, for a comment at the end of its line to cover. */
    void passOver(Source source, Span extent) {
        lastLine = lastLine != null && isOneLine(source, lastLine.end(), extent.end())
                ? new Span(Math.min(lastLine.start(), extent.start()), Math.max(lastLine.end(), extent.end()))
                : extent;
    }

    void comment(Source source, Span comment, boolean insideStatement) {
        for (Suppression suppression : Suppression.read(source, comment, found::add)) {
            suppressions.add(suppression);
            if (!insideStatement && lastLine != null && isOneLine(source, lastLine.end(), comment.start())) {
                suppression.cover(lastLine);
            } else {
                awaitingStatement.add(suppression);
            }
        }
    }

    /** What no comment suppresses, and a finding for each suppression that hid nothing. */
    List<Diagnostic> unsuppressed() {
        // With no statement left, a comment covers the templates that follow it.
        awaitingStatement.forEach(suppression -> suppression.cover(new Span(Integer.MAX_VALUE, Integer.MAX_VALUE)));
        Map<Rule, TreeMap<Integer, Suppression>> byStart = new HashMap<>();
        Map<Rule, Suppression> wholeFile = new HashMap<>();
        for (Suppression suppression : suppressions) {
            if (suppression.coversFile()) {
                wholeFile.putIfAbsent(suppression.rule(), suppression);
            } else {
                byStart.computeIfAbsent(suppression.rule(), rule -> new TreeMap<>())
                        .putIfAbsent(suppression.start(), suppression);
            }
        }
        Predicate<Diagnostic> isShown = diagnostic -> {
            Map.Entry<Integer, Suppression> nearest = byStart.containsKey(diagnostic.rule())
                    ? byStart.get(diagnostic.rule())
                            .floorEntry(diagnostic.span().start())
                    : null;
            Suppression everywhere = wholeFile.get(diagnostic.rule());
            return !(nearest != null && nearest.getValue().hides(diagnostic))
                    && !(everywhere != null && everywhere.hides(diagnostic));
        };
        List<Diagnostic> shown = new ArrayList<>(found.stream().filter(isShown).toList());
        // Those that name unused-suppression are only known to be unused after all the others.
        for (boolean ofUnused : List.of(false, true)) {
            for (Suppression suppression : suppressions) {
                if (suppression.rule().equals(Rule.UNUSED_SUPPRESSION) == ofUnused) {
                    suppression
                            .ifUnused()
                            .filter(unused -> ofUnused || isShown.test(unused))
                            .ifPresent(shown::add);
                }
            }
        }
        return shown;
    }

    private static boolean isOneLine(Source source, int from, int to) {
        for (int i = from; i < to; i++) {
            if (Lexical.isLineEnd(source.text().charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
