package dev.rwalter.lint.tools;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;

/** Part of a template that is one of Jinja's own expressions, read only as far as its literals go. */
record JinjaExpression(MappedText template, int start, int end) {
    /** The expression between two offsets, without the space around it. */
    static JinjaExpression of(MappedText template, int from, int to) {
        int start = Math.min(to, Lexical.endOfSpace(template.text(), from));
        int end = to;
        while (end > start && Lexical.isSpace(template.text().charAt(end - 1))) {
            end--;
        }
        return new JinjaExpression(template, start, end);
    }

    /**
     * The end of the expression or tag that opens at an offset, whose own strings and dictionaries may hold braces; or
     * {@code UNCLOSED}. It gives up at what Jinja would refuse, which also keeps a run of unclosed ones linear.
     */
    static int endOfTag(String text, int start) {
        char closer = text.charAt(start + 1) == '{' ? '}' : '%';
        int depth = 0;
        for (int i = start + 2; i < text.length(); i = endOfToken(text, i)) {
            char c = text.charAt(i);
            char next = at(text, i + 1);
            if (depth == 0 && c == closer && next == '}') {
                return i + 2;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth < 0 || c == ';' || c == '\\' || (c == '{' && (next == '{' || next == '%'))) {
                break;
            }
        }
        return Lexical.UNCLOSED;
    }

    String text() {
        return template.text().substring(start, end);
    }

    String firstWord() {
        return template.text().substring(start, Math.min(end, Lexical.endOfWord(template.text(), start)));
    }

    /** Whether its braces stand first on a line or after a {@code ;}. */
    boolean beginsStatement() {
        int i = start - 1;
        while (i >= 0 && " \t{-+".indexOf(template.text().charAt(i)) >= 0) {
            i--;
        }
        return i < 0 || "\r\n;}".indexOf(template.text().charAt(i)) >= 0;
    }

    /** A string is one token, and so is any other character. */
    private static int endOfToken(String text, int start) {
        char quote = text.charAt(start);
        if (quote != '\'' && quote != '"') {
            return start + 1;
        }
        int i = start + 1;
        while (i < text.length() && text.charAt(i) != quote) {
            i += text.charAt(i) == '\\' ? 2 : 1;
        }
        return i + 1;
    }
}
