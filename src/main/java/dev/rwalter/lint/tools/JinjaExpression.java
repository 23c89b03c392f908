package dev.rwalter.lint.tools;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Part of a template that is one of Jinja's own expressions, read only as far as its literals go. */
record JinjaExpression(MappedText template, int start, int end) {
    /** The expression between two offsets, without the space around it. To Jinja, a no-break space is a space. */
    static JinjaExpression of(MappedText template, int from, int to) {
        int start = Math.min(to, Lexical.endOfAnySpace(template.text(), from, to));
        int end = to;
        while (end > start && Lexical.isAnySpace(template.text().charAt(end - 1))) {
            end--;
        }
        return new JinjaExpression(template, start, end);
    }

    /**
     * The end of the expression or tag that opens at an offset, whose own strings and dictionaries may hold braces; or
     * {@code UNCLOSED}. It gives up at what Jinja would refuse, which also keeps a run of unclosed ones linear.
     *
     * @param inSqlString whether the opener may be data, as in a pattern for LIKE. What then seems to be a string of Jinja's
     *     may be the SQL between two strings, and shows that by touching a word or an operator
     */
    static int endOfTag(String text, int start, boolean inSqlString) {
        char closer = text.charAt(start + 1) == '{' ? '}' : '%';
        int depth = 0;
        for (int i = start + 2; i < text.length(); i = endOfToken(text, i)) {
            char c = text.charAt(i);
            char next = at(text, i + 1);
            if (depth == 0 && c == closer && next == '}') {
                return i + 2;
            }
            if (inSqlString
                    && c == '\''
                    && (isSqlData(text, i - 1, start) || Lexical.isWordPart(at(text, endOfToken(text, i))))) {
                break;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth < 0 || c == ';' || c == '\\' || (c == '{' && (next == '{' || next == '%'))) {
                break;
            }
        }
        return Lexical.UNCLOSED;
    }

    private static boolean isSqlData(String text, int beforeQuote, int opener) {
        char c = text.charAt(beforeQuote);
        return Lexical.isWordPart(c) || (c == '%' && beforeQuote > opener + 1);
    }

    String text() {
        return template.text().substring(start, end);
    }

    String firstWord() {
        return template.text().substring(start, Math.min(end, Lexical.endOfWord(template.text(), start)));
    }

    /** Whether the tag around this expression stands first on a line or after a {@code ;}. */
    boolean beginsStatement() {
        int i = start - 1;
        while (i >= 0 && " \t{-+".indexOf(template.text().charAt(i)) >= 0) {
            i--;
        }
        return i < 0 || "\r\n;}".indexOf(template.text().charAt(i)) >= 0;
    }

    boolean isCallOf(String function) {
        return firstWord().equals(function) && inside('(').isPresent();
    }

    /** Returns the items of a list. An expression that is not a list is returned as the only item. */
    List<JinjaExpression> items() {
        return inside('[').map(list -> list.split(',')).orElse(List.of(this));
    }

    /** The named arguments of a call, or the entries of a dictionary, which may also be a call's argument. */
    Map<String, JinjaExpression> entries() {
        Map<String, JinjaExpression> entries = new LinkedHashMap<>();
        boolean isCall = inside('(').isPresent();
        for (JinjaExpression entry :
                inside(isCall ? '(' : '{').map(all -> all.split(',')).orElse(List.of())) {
            JinjaExpression key = entry.split(isCall ? '=' : ':').get(0);
            if (key.end < entry.end) {
                int separator = Lexical.endOfAnySpace(template.text(), key.end, entry.end);
                entries.put(isCall ? key.text() : key.constant(), of(template, separator + 1, entry.end));
            } else if (isCall && entry.inside('{').isPresent()) {
                entries.putAll(entry.entries());
            }
        }
        return entries;
    }

    /** What a string, number or boolean prints; a stand-in for anything else. */
    String constant() {
        String value = string().map(MappedText::text)
                .orElse(text().matches("(?i)\\d++|true|false") ? text().toLowerCase(Locale.ROOT) : "");
        return value.isEmpty() || value.contains("{") ? Placeholder.fresh() : Placeholder.ifUnsendable(value);
    }

    /** The content, if this is one string. Three quotes are read as people mean them, and as Jinja joins them. */
    Optional<MappedText> string() {
        String text = template.text();
        char quote = at(text, start);
        int quotes = text.startsWith(String.valueOf(quote).repeat(3), start) ? 3 : 1;
        if ((quote != '\'' && quote != '"') || endOfToken(text, start + quotes - 1) != end - quotes + 1) {
            return Optional.empty();
        }
        MappedText.Editor content = template.edit(start + quotes);
        for (int i = start + quotes; i < end - quotes; i++) {
            if (text.charAt(i) == '\\') {
                char escaped = text.charAt(++i);
                content.replace(i - 1, i + 1, escaped == 'n' ? "\n" : escaped == 't' ? "\t" : String.valueOf(escaped));
            }
        }
        return Optional.of(content.finish(end - quotes));
    }

    /** What is between the brackets, if this is nothing but one pair of them, or a call. */
    private Optional<JinjaExpression> inside(char bracket) {
        int open = bracket == '('
                ? Lexical.endOfAnySpace(template.text(), start + firstWord().length(), end)
                : start;
        return open < end && at(template.text(), open) == bracket && endOfGroup(open) == end && end - open > 1
                ? Optional.of(of(template, open + 1, end - 1))
                : Optional.empty();
    }

    private List<JinjaExpression> split(char separator) {
        List<JinjaExpression> parts = new ArrayList<>();
        int from = start;
        for (int i = start; i < end; i = endOfGroup(i)) {
            if (template.text().charAt(i) == separator) {
                parts.add(of(template, from, i));
                from = i + 1;
            }
        }
        parts.add(of(template, from, end));
        return parts;
    }

    /** The end of a token, or of all that a bracket holds. */
    private int endOfGroup(int from) {
        int i = from;
        int depth = 0;
        do {
            char c = template.text().charAt(i);
            depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
            i = endOfToken(template.text(), i);
        } while (depth > 0 && i < end);
        return i;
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
