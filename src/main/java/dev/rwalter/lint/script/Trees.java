package dev.rwalter.lint.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.ParseResult;
import java.util.ArrayList;
import java.util.List;

/**
 * The trees of a script's ALTER statements, with no rule run on them.
 *
 * @param parsed those that have a tree
 * @param problems why the others have none
 */
public record Trees(List<ParseResult> parsed, List<Diagnostic> problems) implements ScriptListener {
    public static Trees of(Source source) {
        Trees trees = new Trees(new ArrayList<>(), new ArrayList<>());
        ScriptScanner.scan(source, trees);
        return trees;
    }

    @Override
    public void statement(RawStatement statement, Span extent) {
        if (statement.shape() == RawStatement.Shape.OTHER || statement.shape() == RawStatement.Shape.BROKEN) {
            return;
        }
        AlterReader.Reading reading = AlterReader.read(statement).orElse(null);
        if (reading != null && reading.parsed().statement().isEmpty()) {
            problems.addAll(reading.parsed().diagnostics());
        } else if (reading != null && reading.knows(reading.parsed().orElseThrow())) {
            parsed.add(reading.parsed());
        } else {
            problems.add(Diagnostic.of(
                    Rule.UNCHECKED_STATEMENT,
                    statement.source(),
                    statement.span(),
                    "a templated statement has no tree"));
        }
    }

    @Override
    public void finding(Diagnostic diagnostic, int altersHidden) {
        problems.add(diagnostic);
    }
}
