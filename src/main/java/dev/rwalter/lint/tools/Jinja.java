package dev.rwalter.lint.tools;

import static dev.rwalter.text.Lexical.at;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rwalter.script.Directive;
import dev.rwalter.script.UnreadKind;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Placeholder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Renders Jinja over the raw text, as Jinja does: an expression becomes a stand-in, and a block's tag a directive. So
 * that plain SQL stays whole, a tag needs a keyword, and an opener without a closer is text.
 */
final class Jinja {
    private static final String ENGINE = "jinja";
    private static final int LONGEST_STRING = 200;
    private static final Set<String> WITHOUT_OUTPUT = Set.of("do", "import", "from", "break", "continue", "raw");
    private static final Set<String> PLAIN_BLOCKS =
            Set.of("call", "filter", "block", "with", "autoescape", "snapshot", "docs");
    private static final Set<String> MACROS = Set.of("macro", "materialization", "test");
    private static final Pattern VAR =
            Pattern.compile("(?s)var\\([\\s\\h]*+(['\"])([^'\"]++)\\1[\\s\\h]*+(,[^()]*+)?\\)");

    /** Go's templates, as in Helm, have the same braces. There {@code .name} and {@code $name} depend on the block around them. */
    private static final Pattern NOT_JINJA = Pattern.compile("(?:^|[\\s(])[.$](?!\\d)");

    private static final Pattern END_OF_RAW = Pattern.compile("\\{%[-+]?\\s*+endraw\\s*+[-+]?%}");

    private final MappedText template;
    private final String text;
    private final MappedText.Editor editor;
    private final Variables variables;
    private final UnreadText unread;
    private final Dbt dbt;
    private final Set<String> macroNames = new HashSet<>();

    /** For each loop or macro that is open, the variables that it binds. */
    private final Deque<String> scopes = new ArrayDeque<>();

    private int openMacros;
    /** Where the last search for the end of a Jinja comment found one; negative if the text has no more. */
    private int commentClose;

    private boolean mayHaveRaw = true;

    private Jinja(MappedText template, Variables variables, UnreadText unread, Dbt dbt) {
        this.template = template;
        this.text = template.text();
        this.editor = template.edit(0);
        this.variables = variables;
        this.unread = unread;
        this.dbt = dbt;
    }

    static MappedText render(MappedText template, Variables variables, UnreadText unread, Dbt dbt) {
        Jinja jinja = new Jinja(template, variables, unread, dbt);
        String text = template.text();
        for (int start = text.indexOf('{'); start >= 0; ) {
            start = text.indexOf('{', Math.max(start + 1, jinja.renderAt(start)));
        }
        return jinja.editor.finish(text.length());
    }

    /** A placeholder that is glued to the first word of a statement is not part of that word. */
    static String spaceBeforeStatement(String text, int end) {
        return Stream.of("ALTER", "CREATE", "DROP")
                        .anyMatch(verb -> Lexical.isWord(text, end, Lexical.endOfWord(text, end), verb))
                ? " "
                : "";
    }

    /** Renders the tag that opens at an offset, and returns its end. Returns that offset if the braces there are plain text. */
    private int renderAt(int start) {
        char kind = at(text, start + 1);
        boolean isWholeString = at(text, start - 1) == '\'' && at(text, start + 2) == '\'';
        if (isWholeString || "{%#".indexOf(kind) < 0) {
            return start;
        } else if (kind == '#') {
            if (commentClose >= 0 && commentClose < start + 2) {
                commentClose = text.indexOf("#}", start + 2);
            }
            return commentClose < 0 || isInStringThatEndsFirst(start) ? start : replace(start, commentClose + 2, "");
        }
        int end = JinjaExpression.endOfTag(text, start, isInString(start));
        if (end == Lexical.UNCLOSED) {
            return start;
        }
        int from = start + ("-+".indexOf(text.charAt(start + 2)) >= 0 ? 3 : 2);
        int to = Math.max(from, end - ("-+".indexOf(text.charAt(end - 3)) >= 0 ? 3 : 2));
        JinjaExpression body = JinjaExpression.of(template, from, to);
        String output = kind == '{' ? expression(body, start, end) : tag(body);
        if (output == null) {
            return start;
        }
        if (kind == '%' && !output.isEmpty()) {
            dbt.follow(requireNonNull(Directive.of(output.charAt(0))));
        }
        unread.add(template, start, end, UnreadKind.TEMPLATE);
        int after = replace(start, end, output);
        return kind == '%' && body.firstWord().equals("raw") ? skipRaw(after) : after;
    }

    /** Two strings in plain SQL, such as passwords, may hold the two ends of a Jinja comment, which would hide all between. */
    private boolean isInStringThatEndsFirst(int comment) {
        String start = text.substring(comment, Math.min(commentClose, comment + LONGEST_STRING));
        return isInString(comment) && start.contains("'") && (start.contains("\n") || start.contains("';"));
    }

    /** Whether an SQL string that began on this line is open at an offset. */
    private boolean isInString(int offset) {
        boolean isInString = false;
        for (int i = offset - 1; i >= Math.max(0, offset - LONGEST_STRING) && !Lexical.isLineEnd(text.charAt(i)); i--) {
            isInString ^= text.charAt(i) == '\'';
        }
        return isInString;
    }

    private String expression(JinjaExpression body, int start, int end) {
        String known = dbt.render(body, openMacros > 0);
        if (known != null) {
            return known;
        }
        Matcher call = VAR.matcher(body.text());
        String value = variables.valueOf(ENGINE, call.matches() ? call.group(2) : body.text());
        if (value != null) {
            unread.addValue(template, start, end);
            return value;
        }
        String standIn =
                (NOT_JINJA.matcher(body.text()).find() ? Placeholder.fresh() : variables.standIn(ENGINE, body.text()))
                        + spaceBeforeStatement(text, end);
        return macroNames.contains(body.firstWord()) && body.beginsStatement()
                ? Directive.INCLUDE.symbol() + standIn
                : standIn;
    }

    /** Returns what a block tag means; null if its first word is not one of Jinja's keywords. */
    private @Nullable String tag(JinjaExpression body) {
        String keyword = body.firstWord();
        String rest = body.text().substring(keyword.length());
        String block = keyword.startsWith("end") ? keyword.substring("end".length()) : keyword;
        boolean isEnd = !block.equals(keyword);
        if (MACROS.contains(block)) {
            openMacros = Math.max(0, openMacros + (isEnd ? -1 : 1));
            macroNames.add(rest.strip().substring(0, Variables.endOfName(rest.strip(), 0)));
            return scope(isEnd, rest + " this", Directive.MACRO, Directive.END_MACRO);
        } else if (block.equals("for")) {
            return scope(isEnd, rest.split("\\sin\\b", 2)[0] + " loop", Directive.IF, Directive.END_IF);
        } else if (PLAIN_BLOCKS.contains(block)) {
            return scope(isEnd, block.equals("with") ? rest : "", Directive.BLOCK, Directive.END_BLOCK);
        } else if (keyword.equals("set")) {
            variables.set(ENGINE, rest.split("=", 2)[0]);
            // A set without a value captures the text up to its endset. That text may run later, or never.
            return rest.contains("=") ? "" : Directive.IF.symbol();
        }
        return switch (keyword) {
            case "if" -> Directive.IF.symbol();
            case "elif" -> Directive.ELSE_IF.symbol();
            case "else" -> Directive.ELSE.symbol();
            case "endif", "endset" -> Directive.END_IF.symbol();
            case "include", "extends" -> Directive.INCLUDE.symbol();
            default -> WITHOUT_OUTPUT.contains(keyword) ? "" : null;
        };
    }

    private String scope(boolean isEnd, String binds, Directive open, Directive close) {
        if (!isEnd) {
            scopes.push(binds);
        }
        variables.set(ENGINE, isEnd ? requireNonNullElse(scopes.poll(), "") : binds);
        return (isEnd ? close : open).symbol();
    }

    private int skipRaw(int from) {
        Matcher end = END_OF_RAW.matcher(text);
        mayHaveRaw = mayHaveRaw && end.find(from);
        return mayHaveRaw ? replace(end.start(), end.end(), "") : from;
    }

    /** A {@code -} at either end of a tag takes the space on that side with it. */
    private int replace(int start, int end, String output) {
        int from = start;
        while (text.charAt(start + 2) == '-' && from > editor.position() && Lexical.isSpace(text.charAt(from - 1))) {
            from--;
        }
        int to = text.charAt(end - 3) == '-' ? Lexical.endOfSpace(text, end) : end;
        editor.replace(from, start, "");
        editor.replace(
                start, end, output + (to > end && Placeholder.isIn(output) ? spaceBeforeStatement(text, to) : ""));
        editor.replace(end, to, "");
        return to;
    }
}
