package dev.rwalter.lint.tools;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import dev.rwalter.script.Section;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Liquibase's formatted SQL: changesets, with their conditions, delimiters and rollbacks. */
final class Liquibase {
    private static final Pattern CHANGESET =
            Pattern.compile("(?i)--[ \\t]*+changeset[ \\t]++(?:\"[^\"\\n]++\"|[^:\\s]++):[ \\t]*+\\S++(.*+)");
    private static final Pattern ROLLBACK_LINE = Pattern.compile(
            "(?i)[ \\t]*+--[ \\t]*+rollback(?:[ \\t]++((?:empty|not required|changeset(?:Id|Author|Path):.*+)\\W*+$)?|$)");
    private static final Pattern ROLLBACK_BLOCK = Pattern.compile("(?i)[ \\t]*+/\\*[ \\t]*+liquibase[ \\t]++rollback");
    private static final Pattern IGNORE_LINES =
            Pattern.compile("(?i)[ \\t]*+--[ \\t]*+ignoreLines:(start|end|\\d{1,9})");
    private static final Pattern PRECONDITION = Pattern.compile("(?i)[ \\t]*+--[ \\t]*+precondition-");
    private static final List<String> CONDITIONS =
            List.of("context", "contextFilter", "labels", "dbms", "ignore", "failOnError");

    private final String text;
    private final String delimiter;
    private final String rollbackDelimiter;
    private final MappedText.Editor body;
    private final MappedText.Editor rollback;

    /** If the changeset may not run, a text that stands for what that depends on; else empty. */
    private String condition;

    private boolean inRollbackBlock;

    private Liquibase(MappedText script, MatchResult changeset) {
        text = script.text();
        String attributes = changeset.group(1);
        delimiter = delimiter(attribute(attributes, "endDelimiter"));
        rollbackDelimiter = delimiter(attribute(attributes, "rollbackEndDelimiter"));
        condition = CONDITIONS.stream().map(name -> attribute(attributes, name)).collect(joining());
        body = script.edit(changeset.end());
        rollback = script.edit(changeset.end());
    }

    private static List<MatchResult> changesetsOf(MappedText script) {
        return Comments.find(script.text(), "cC", CHANGESET);
    }

    /** Returns no section if the text has no changeset. */
    static List<Section> split(MappedText file) {
        if (changesetsOf(file).isEmpty()) {
            return List.of();
        }
        MappedText script = withoutIgnoredLines(file);
        List<Section> sections = new ArrayList<>();
        int end = script.text().length();
        List<MatchResult> changesets = changesetsOf(script);
        sections.add(new Section.Sql(
                script.slice(0, changesets.isEmpty() ? end : changesets.get(0).start())));
        String open = "";
        for (int i = 0; i < changesets.size(); i++) {
            Liquibase changeset = new Liquibase(script, changesets.get(i));
            List<Section> own = changeset.read(
                    changesets.get(i).end(),
                    i + 1 < changesets.size() ? changesets.get(i + 1).start() : end);
            // Neighbours with the same condition run together, so they share one branch.
            if (!changeset.condition.equals(open)) {
                sections.addAll(open.isEmpty() ? List.of() : List.of(Boundary.END));
                open = changeset.condition;
                sections.addAll(open.isEmpty() ? List.of() : List.of(Begin.BRANCH));
            }
            sections.addAll(own);
        }
        return sections;
    }

    /** Ignored lines are removed before changesets are sought, since they may hold whole changesets. */
    private static MappedText withoutIgnoredLines(MappedText file) {
        String text = file.text();
        MappedText.Editor editor = file.edit(0);
        Matcher marker = IGNORE_LINES.matcher(text);
        int linesLeft = 0;
        for (int start = 0, end; start < text.length(); start = end + (text.startsWith("\r\n", end) ? 2 : 1)) {
            end = Lexical.endOfLine(text, start, text.length());
            if (marker.region(start, end).lookingAt()) {
                linesLeft = switch (marker.group(1).toLowerCase(Locale.ROOT)) {
                    case "start" -> Integer.MAX_VALUE;
                    case "end" -> 0;
                    default -> Integer.parseInt(marker.group(1));
                };
            } else if (linesLeft > 0) {
                linesLeft--;
                editor.replace(start, end, "");
            }
        }
        return editor.finish(text.length());
    }

    private List<Section> read(int from, int to) {
        for (int start = from, end; start < to; start = end + 1) {
            end = Lexical.endOfLine(text, start, to);
            readLine(start, end);
        }
        return List.of(
                new Section.Sql(body.finish(to)), Begin.UNDONE, new Section.Sql(rollback.finish(to)), Boundary.END);
    }

    private void readLine(int start, int end) {
        Matcher line = at(ROLLBACK_LINE, start, end);
        Matcher block = at(ROLLBACK_BLOCK, start, end);
        if (inRollbackBlock || line != null || block != null) {
            int sql = inRollbackBlock
                    ? start
                    : line != null ? line.end() : requireNonNull(block).end();
            int close =
                    inRollbackBlock || block != null ? text.substring(sql, end).lastIndexOf("*/") : -1;
            inRollbackBlock = (inRollbackBlock || block != null) && close < 0;
            body.replace(start, end, "");
            rollback.replace(start, sql, "");
            endAtDelimiter(rollback, sql, close < 0 ? end : sql + close, rollbackDelimiter);
            rollback.replace(close < 0 ? end : sql + close, end, close < 0 ? "" : ";");
        } else {
            condition += at(PRECONDITION, start, end) == null ? "" : " " + start;
            rollback.replace(start, end, "");
            endAtDelimiter(body, start, end, delimiter);
        }
    }

    /** {@code /} and {@code GO} end a statement on a line of their own, and another delimiter at the end of any line. */
    private void endAtDelimiter(MappedText.Editor section, int start, int end, String custom) {
        String line = text.substring(start, end).stripTrailing();
        String alone = line.strip();
        if (alone.equals("/") || alone.equalsIgnoreCase("go")) {
            section.replace(start, end, ";");
        } else if (!custom.isEmpty()
                && !custom.equals("/")
                && !custom.equalsIgnoreCase("go")
                && line.endsWith(custom)) {
            section.replace(start + line.length() - custom.length(), end, ";");
        }
    }

    private @Nullable Matcher at(Pattern pattern, int start, int end) {
        Matcher matcher = pattern.matcher(text).region(start, end);
        return matcher.lookingAt() ? matcher : null;
    }

    /** The delimiter is a regular expression, but in practice text with some space or an anchor around it. */
    private static String delimiter(String regex) {
        return regex.replaceAll("\\\\[nrs][*+?]?|^\\^|(?<=[^$\\\\])\\$$|[\\\\\"]", "");
    }

    private static String attribute(String attributes, String name) {
        for (String attribute : attributes.split("\\s++(?=\\w++:)", -1)) {
            if (attribute.regionMatches(true, 0, name + ":", 0, name.length() + 1)) {
                return attribute.substring(name.length() + 1).strip();
            }
        }
        return "";
    }
}
