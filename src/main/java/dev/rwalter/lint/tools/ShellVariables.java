package dev.rwalter.lint.tools;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import java.util.Locale;

/** Renders {@code ${name}} and {@code $NAME}, as Flyway, Liquibase and envsubst write them. */
final class ShellVariables {
    private static final String ENGINE = "shell";

    /** Seeking the closing brace only this far keeps a run of unclosed ones linear. */
    private static final int LONGEST_VARIABLE = 400;

    private ShellVariables() {}

    static MappedText render(MappedText template, Variables variables, UnreadText unread) {
        String text = template.text();
        MappedText.Editor editor = template.edit(0);
        for (int start = text.indexOf('$'), end; start >= 0; start = text.indexOf('$', Math.max(end, start + 1))) {
            boolean hasBraces = at(text, start + 1) == '{';
            end = hasBraces ? endOfBraces(text, start) : endOfBareName(text, start, variables);
            if (end > start) {
                String name = hasBraces ? text.substring(start + 2, end - 1) : text.substring(start + 1, end);
                String value = variables.valueOf(ENGINE, name);
                if (value != null) {
                    unread.addValue(template, start, end);
                }
                editor.replace(
                        start,
                        end,
                        value == null
                                ? variables.standIn(ENGINE, name) + Jinja.spaceBeforeStatement(text, end)
                                : value);
            } else {
                end = Lexical.endOfDollarTag(text, start);
            }
        }
        return editor.finish(text.length());
    }

    private static int endOfBraces(String text, int start) {
        int depth = 0;
        for (int i = start + 1; i < Math.min(text.length(), start + LONGEST_VARIABLE); i++) {
            char c = text.charAt(i);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth == 0) {
                return i + 1;
            } else if (Lexical.isLineEnd(c) || c == ';' || c == '\'') {
                break;
            }
        }
        return start;
    }

    /** A {@code $} can also be part of a name or a password. There, a variable must be in upper case or have a value. */
    private static int endOfBareName(String text, int start, Variables variables) {
        int end = Variables.endOfName(text, start + 1);
        String name = text.substring(start + 1, end);
        char before = at(text, start - 1);
        if (variables.valueOf(ENGINE, name) != null && at(text, end) != '$') {
            return end;
        } else if (!Lexical.isWordStart(at(name, 0)) || at(text, end) == '$' || Character.isLetterOrDigit(before)) {
            return start;
        }
        boolean standsAlone = (Lexical.isSpace(before) || "=(,.".indexOf(before) >= 0) && !name.equals("user");
        return standsAlone || name.equals(name.toUpperCase(Locale.ROOT)) ? end : start;
    }
}
