package dev.rwalter.lint.tools;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.script.Event;
import dev.rwalter.script.Event.Mistake;
import dev.rwalter.script.RawStatement;
import dev.rwalter.text.Tokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the placeholders that are left in SQL which should have been rendered. */
public final class Unexpanded {
    /** An array literal such as <code>{{a,b}}</code> is not a placeholder. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{[^${}\\s']++}|\\{\\{-?\\s*+[A-Za-z_][^{},']*+}}");

    private Unexpanded() {}

    /** Returns the statement, or in its place a mistake for its first placeholder outside comments. */
    public static Event refuseIfFound(RawStatement statement) {
        Input script = statement.script();
        Matcher match = PLACEHOLDER.matcher(script.text()).region(statement.start(), statement.end());
        Tokenizer tokens = statement.tokens();
        while (match.find()) {
            while (!tokens.atEnd() && tokens.end() <= match.start()) {
                tokens.advance();
            }
            if (tokens.start() <= match.start()) {
                Span span = script.span(match.start(), match.end());
                return new Mistake(
                        Diagnostic.of(Rule.SYNTAX_ERROR, script.source(), span, "this placeholder was not expanded")
                                .withHelp("give it a value when the SQL is rendered"));
            }
        }
        return statement;
    }
}
