package dev.rwalter.lint.tools;

import static java.util.Objects.requireNonNullElse;

import dev.rwalter.diagnostic.Span;
import dev.rwalter.script.Directive;
import dev.rwalter.script.Section;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Masking;
import dev.rwalter.text.SensitiveEntries;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;

/**
 * Finds the parts of a file that hold passwords, in the SQL as it was rendered. In the file itself a template, a comment or
 * a tool's marker may stand in the middle of a value, and make it seem to end early.
 */
final class Passwords {
    private final String original;
    private final List<Span> spans = new ArrayList<>();

    private Passwords(String original) {
        this.original = original;
    }

    /** {@code unreadAlters} are the offsets of the ALTERs that are in no section, and so can only be read as they stand. */
    static List<Span> find(String original, List<Section> sections, NavigableSet<Integer> unreadAlters) {
        Passwords passwords = new Passwords(original);
        for (Section section : sections) {
            if (section instanceof Section.Sql sql) {
                passwords.addEntries(sql.text(), 0, sql.text().text().length());
                passwords.addOthers(sql.text());
            }
        }
        for (int start : unreadAlters) {
            int end = Lexical.endOfLine(
                    original, start, requireNonNullElse(unreadAlters.higher(start), original.length()));
            passwords.addEntries(MappedText.of(original).slice(start, end), 0, end - start);
        }
        return passwords.spans;
    }

    private void addEntries(MappedText sql, int from, int to) {
        SensitiveEntries.find(sql.text(), from, to, Passwords::blockStep, (afterKey, endOfEntry) -> {
            boolean endsText = Lexical.endOfSpace(sql.text(), endOfEntry) >= to;
            add(sql.originalEnd(afterKey), endsText ? sql.originalEnd(endOfEntry) : sql.originalStart(endOfEntry));
        });
    }

    /** Adds the passwords outside lists, as that of a CREATE USER. A source finds those of its own text itself. */
    private void addOthers(MappedText sql) {
        BitSet hidden = sql.isOriginal() ? new BitSet() : Masking.find(sql.text());
        for (int start = hidden.nextSetBit(0), end; start >= 0; start = hidden.nextSetBit(end)) {
            end = hidden.nextClearBit(start);
            add(sql.originalStart(start), sql.originalEnd(end));
        }
    }

    private void add(int from, int to) {
        int start = Math.min(to, Lexical.endOfSpace(original, from));
        int end = to;
        while (end > start && Lexical.isSpace(original.charAt(end - 1))) {
            end--;
        }
        spans.add(new Span(start, end));
    }

    private static int blockStep(int symbol) {
        Directive directive = Directive.of((char) symbol);
        return directive == null ? 0 : directive.opensBlock() ? 1 : directive.closesBlock() ? -1 : 0;
    }
}
