package dev.rwalter.lint;

import static java.util.stream.Collectors.toSet;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.lint.tools.UnreadText;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.Parsed;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.RawStatement;
import dev.rwalter.script.ScriptListener;
import dev.rwalter.script.Splitter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Collects the trees of a script's ALTER statements, with no rule run on them. */
final class Trees implements ScriptListener {
    private final List<ParseResult> results = new ArrayList<>();

    private final Placeholders placeholders;

    private Trees(Placeholders placeholders) {
        this.placeholders = placeholders;
    }

    static List<ParseResult> of(Source source, Placeholders placeholders) {
        Trees trees = new Trees(placeholders);
        UnreadText unread = new UnreadText(source);
        placeholders
                .sections(new ScriptReader(), source, unread)
                .forEach(section -> Splitter.split(new Input(source, section.sql()), trees));
        Set<Integer> starts = trees.results.stream().map(Trees::startOf).collect(toSet());
        unread.unchecked(starts::contains).forEach(trees::mistake);
        return trees.results.stream()
                .sorted(Comparator.comparingInt(Trees::startOf))
                .toList();
    }

    private static ParseResult failed(Diagnostic reason) {
        return Parsed.failed(reason.source(), List.of(reason));
    }

    private static int startOf(ParseResult result) {
        return result.statement()
                .map(result::span)
                .orElseGet(() -> result.diagnostics().get(0).span())
                .start();
    }

    @Override
    public void statement(RawStatement statement, int end) {
        if (statement.shape() == RawStatement.Shape.OTHER || statement.shape() == RawStatement.Shape.BROKEN) {
            return;
        }
        placeholders.refusal(statement).ifPresentOrElse(this::mistake, () -> results.add(parse(statement)));
    }

    private static ParseResult parse(RawStatement statement) {
        return ParsedAlter.of(statement)
                .filter(alter -> alter.parsed().statement().map(alter::isKnown).orElse(true))
                .map(ParsedAlter::parsed)
                .orElseGet(() -> failed(Diagnostic.of(
                        Rule.UNCHECKED_STATEMENT,
                        statement.script().source(),
                        statement.span(),
                        "a templated statement has no tree")));
    }

    @Override
    public void mistake(Diagnostic diagnostic) {
        results.add(failed(diagnostic));
    }
}
