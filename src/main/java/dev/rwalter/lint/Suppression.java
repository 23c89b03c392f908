package dev.rwalter.lint;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One rule named in {@code -- rw-alter: ignore RULE[, RULE] [-- reason]}, or in its {@code ignore-file} form. */
final class Suppression {
    private static final String PREFIX = "rw-alter:";
    private static final String FORM = "write `-- rw-alter: ignore RULE[, RULE] [-- reason]`, or `ignore-file`";

    private final Source source;
    private final Span name;
    private final Rule rule;
    private final boolean coversFile;
    private Span covered;
    private boolean used;

    private Suppression(Source source, Span comment, Span name, Rule rule, boolean coversFile) {
        this.source = source;
        this.name = name;
        this.rule = rule;
        this.coversFile = coversFile;
        this.covered = comment;
    }

    /** The suppressions in a comment. What is meant as one and names no rule is reported. */
    static List<Suppression> read(Source source, Span comment, Consumer<Diagnostic> report) {
        String text = source.text();
        int prefix = Lexical.endOfSpace(text, comment.start() + 2);
        if (prefix >= comment.end() || !text.regionMatches(true, prefix, PREFIX, 0, PREFIX.length())) {
            return List.of();
        }
        String line = text.substring(prefix, Lexical.endOfLine(text, prefix));
        Matcher directive = Pattern.compile("(?i)" + PREFIX + "\\s*+ignore(-file)?+\\s++(?!--|$)")
                .matcher(line);
        if (!directive.lookingAt()) {
            Span whole = new Span(comment.start(), prefix + line.length());
            report.accept(unused(source, whole, "this comment names no rule to ignore")
                    .withHelp(FORM));
            return List.of();
        }
        int reason = line.indexOf("--", directive.end());
        List<Suppression> suppressions = new ArrayList<>();
        int start = prefix + directive.end();
        for (String item : line.substring(directive.end(), reason < 0 ? line.length() : reason)
                .split(",", -1)) {
            int from = start + item.length() - item.stripLeading().length();
            Span name = new Span(from, from + item.strip().length());
            start += item.length() + 1;
            if (!item.isBlank()) {
                rule(source, name, report)
                        .ifPresent(rule -> suppressions.add(
                                new Suppression(source, comment, name, rule, directive.group(1) != null)));
            }
        }
        return suppressions;
    }

    private static Optional<Rule> rule(Source source, Span name, Consumer<Diagnostic> report) {
        try {
            Rule rule = Rule.named(name.of(source.text()));
            if (rule.isConfigurable()) {
                return Optional.of(rule);
            }
            report.accept(unused(source, name, code(rule.name()) + " cannot be suppressed")
                    .withHelp("mend the statement, or exclude the file"));
        } catch (IllegalArgumentException noSuchRule) {
            report.accept(unused(source, name, requireNonNull(noSuchRule.getMessage()))
                    .withHelp("`rw-alter explain` lists the rules; a reason goes after a second `--`"));
        }
        return Optional.empty();
    }

    Rule rule() {
        return rule;
    }

    boolean coversFile() {
        return coversFile;
    }

    int start() {
        return covered.start();
    }

    /** Stretches from the comment over its statement. */
    void cover(Span statement) {
        covered = new Span(Math.min(covered.start(), statement.start()), Math.max(covered.end(), statement.end()));
    }

    /** Whether it hides a finding of its rule that does not lie before it; if so, it counts as used. */
    boolean hides(Diagnostic diagnostic) {
        boolean hides = coversFile || diagnostic.span().start() < covered.end();
        used |= hides;
        return hides;
    }

    Optional<Diagnostic> ifUnused() {
        String where = coversFile ? " in this file" : " here";
        return used
                ? Optional.empty()
                : Optional.of(unused(source, name, "there is no " + code(rule.name()) + " to ignore" + where)
                        .withHelp("remove it from the comment"));
    }

    private static Diagnostic unused(Source source, Span span, String message) {
        return Diagnostic.of(Rule.UNUSED_SUPPRESSION, source, span, message);
    }
}
