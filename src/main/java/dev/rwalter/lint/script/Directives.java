package dev.rwalter.lint.script;

import dev.rwalter.lint.script.ScriptListener.Event;
import dev.rwalter.text.Lexical;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a script that are meant for other tools: Jinja, psql and migration runners. */
final class Directives {
    private static final List<Event> BEGINS = List.of(Event.BRANCH_BEGINS);
    private static final List<Event> ENDS = List.of(Event.BRANCH_ENDS);
    private static final List<Event> SWITCHES = List.of(Event.BRANCH_ENDS, Event.BRANCH_BEGINS);
    private static final int LONGEST_MARKER = 80;

    private Directives() {}

    /** The first word of the tag or psql command at an offset. */
    static String name(String text, int start) {
        int from = start + 1;
        while (text.charAt(start) == '{' && "%-+ \t\r\n".indexOf(Lexical.at(text, from)) >= 0) {
            from++;
        }
        return text.substring(from, Lexical.endOfWord(text, from));
    }

    static List<Event> ofTag(String name, String tag) {
        return switch (name) {
            case "if", "for" -> BEGINS;
            case "elif", "else" -> SWITCHES;
            case "endif", "endfor", "endmacro", "endset" -> ENDS;
            // Without a value of its own, it captures the text up to its end.
            case "set" -> tag.contains("=") ? List.of() : BEGINS;
            // A macro's body runs at some other time.
            case "macro" -> List.of(Event.BRANCH_BEGINS, Event.UNSEEN_STATEMENTS);
            case "include" -> List.of(Event.UNSEEN_STATEMENTS);
            default -> List.of();
        };
    }

    static List<Event> ofCommand(String name) {
        return switch (name) {
            case "if" -> BEGINS;
            case "elif", "else" -> SWITCHES;
            case "endif" -> ENDS;
            case "i", "ir", "include", "include_relative", "gexec" -> List.of(Event.UNSEEN_STATEMENTS);
            case "c", "connect" -> List.of(Event.RECONNECT);
            default -> List.of();
        };
    }

    /** Whether a psql command ends the statement before it. */
    static boolean endsStatement(String command) {
        return switch (command) {
            case "g", "gx", "gset", "gexec", "gdesc", "watch", "crosstabview", "r", "reset", "q", "quit" -> true;
            default -> false;
        };
    }

    /** The section that a comment opens, for dbmate, goose, Liquibase, sql-migrate or Ragtime; else null. */
    static @Nullable Event ofComment(String text, int start, int end) {
        int first = Lexical.endOfSpace(text, start + 2);
        if (first >= end || "cm+:".indexOf(text.charAt(first)) < 0) {
            return null;
        }
        String[] words = text.substring(first, Math.min(end, first + LONGEST_MARKER))
                .toLowerCase(Locale.ROOT)
                .replace('\t', ' ')
                .strip()
                .split(" ", -1);
        boolean twoWords = words.length > 1 && (words[0].equals("+goose") || words[0].equals("+migrate"));
        return switch (twoWords ? ":" + words[1] : words[0]) {
            case "migrate:down", ":down" -> Event.DOWN_SECTION;
            case "migrate:up", ":up" -> Event.UP_SECTION;
            case "changeset" -> words.length > 1 && words[1].contains(":") ? Event.UP_SECTION : null;
            default -> null;
        };
    }

    /** The end of the line {@code \.} that closes COPY data, or {@code UNCLOSED}. */
    static int endOfCopyData(String text, int start) {
        for (int i = text.indexOf("\\.", start); i >= 0; i = text.indexOf("\\.", i + 2)) {
            boolean lineEnds = i + 2 == text.length() || Lexical.isSpace(text.charAt(i + 2));
            if (Lexical.isLineEnd(Lexical.at(text, i - 1)) && lineEnds) {
                return i + 2;
            }
        }
        return Lexical.UNCLOSED;
    }
}
