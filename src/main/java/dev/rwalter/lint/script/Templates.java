package dev.rwalter.lint.script;

import static dev.rwalter.text.Lexical.UNCLOSED;
import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Lexical;

/** Where the marks of Jinja, of {@code ${}} and of psql end. Each method returns its start if none begins there. */
final class Templates {
    /** Marks that may as well be plain text are sought only this far, which keeps a run of unclosed ones linear. */
    private static final int FARTHEST_DOUBTFUL_CLOSE = 400;

    private Templates() {}

    /** The end of a placeholder outside quotes, or {@code UNCLOSED} for a Jinja expression without an end. */
    static int endOfPlaceholder(String text, int start) {
        return switch (at(text, start)) {
            case '{' -> at(text, start + 1) == '{' ? endOfJinja(text, start, text.length()) : start;
            case '$' -> endOfShellVariable(text, start);
            case ':' ->
                Lexical.isWordStart(at(text, start + 1)) && at(text, start - 1) != ':'
                        ? endOfVariableName(text, start + 1)
                        : start;
            default -> start;
        };
    }

    /** The end of psql's {@code :'name'} or {@code :"name"}. */
    static int endOfQuotedVariable(String text, int start) {
        char quote = at(text, start + 1);
        if ((quote != '\'' && quote != '"') || at(text, start - 1) == ':') {
            return start;
        }
        int end = endOfVariableName(text, start + 2);
        return end > start + 2 && at(text, end) == quote ? end + 1 : start;
    }

    /**
     * The end of a placeholder or tag inside quotes. There braces may be data, as in an array, so it counts only if it
     * closes soon and cannot hide a statement.
     */
    static int endInsideQuotes(String text, int start) {
        char second = at(text, start + 1);
        int end = start;
        if (text.charAt(start) == '$') {
            end = endOfShellVariable(text, start);
        } else if (second == '{' || second == '%') {
            end = endOfJinja(text, start, Math.min(text.length(), start + FARTHEST_DOUBTFUL_CLOSE));
        }
        return end == UNCLOSED || Mentions.count(text, start, end) > 0 ? start : end;
    }

    /** The end of a Jinja expression or tag, whose own strings and dictionaries may hold braces; or {@code UNCLOSED}. */
    static int endOfJinja(String text, int start, int limit) {
        char closer = text.charAt(start + 1) == '{' ? '}' : '%';
        int depth = 0;
        char quote = 0;
        for (int i = start + 2; i < limit; i++) {
            char c = text.charAt(i);
            if (quote != 0) {
                quote = c == quote ? 0 : quote;
                i += c == '\\' ? 1 : 0;
            } else if (c == '\'' || c == '"') {
                quote = c;
            } else if (depth == 0 && c == closer && at(text, i + 1) == '}') {
                return i + 2;
            } else if (c == '{') {
                depth++;
            } else if (c == ';' || (c == '}' && --depth < 0)) {
                break;
            }
        }
        return UNCLOSED;
    }

    private static int endOfShellVariable(String text, int start) {
        if (at(text, start + 1) != '{') {
            return start;
        }
        int depth = 0;
        for (int i = start + 1; i < Math.min(text.length(), start + FARTHEST_DOUBTFUL_CLOSE); i++) {
            char c = text.charAt(i);
            if (c == '{') {
                depth++;
            } else if (c == '}' && --depth == 0) {
                return i + 1;
            } else if (Lexical.isLineEnd(c) || c == ';' || c == '\'') {
                break;
            }
        }
        return start;
    }

    private static int endOfVariableName(String text, int start) {
        int i = start;
        while (Lexical.isWordPart(at(text, i)) && text.charAt(i) != '$') {
            i++;
        }
        return i;
    }
}
