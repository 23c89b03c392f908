package dev.rwalter.cli;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.lint.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds the help that names this command or its flags. The library leaves that out, since its other users have neither. */
final class Hints {
    /**
     * A hint for some findings of one rule.
     *
     * @param pattern is sought in the message and the help, which are joined by a line end
     * @param text {@code $1} in it stands for the pattern's group
     */
    private record Hint(Rule rule, String pattern, String text) {}

    private static final List<Hint> HINTS = List.of(
            new Hint(
                    Rule.UNALTERABLE_PROPERTY,
                    "^an? (\\w+) sink cannot alter .*\nrecreate the sink to change it$",
                    "`rw-alter properties $1` lists what it can alter"),
            new Hint(Rule.UNALTERABLE_PROPERTY, "as alterable$", "give `--alterable CONNECTOR=KEY`"),
            new Hint(Rule.UNVERIFIED_SINK, "as alterable$", "give `--alterable CONNECTOR=KEY`"),
            new Hint(
                    Rule.INVALID_PROPERTY_VALUE,
                    "\ndo not run it$",
                    "`rw-alter explain invalid-property-value` tells how to get out if it has run"),
            new Hint(
                    Rule.UNKNOWN_OBJECT, "not on the search_path$", "if your tool puts it there, give `--search-path`"),
            new Hint(Rule.UNCHECKED_STATEMENT, "the placeholder's value$", "give it with `--var NAME=VALUE`"),
            new Hint(Rule.UNVERIFIED_SINK, "or the CREATE SINK$", "give `--url` or `--context`"),
            new Hint(Rule.UNUSED_SUPPRESSION, "^there is no rule ", "`rw-alter explain` lists the rules"));

    private Hints() {}

    static List<Diagnostic> diagnosticsOf(Report report) {
        Map<String, Pattern> patterns = new HashMap<>();
        List<Diagnostic> findings = new ArrayList<>();
        for (Diagnostic finding : report.diagnostics()) {
            findings.add(withHint(finding, patterns));
        }
        return findings;
    }

    static List<String> noticesOf(Report report) {
        List<String> notices = new ArrayList<>();
        for (String notice : report.notices()) {
            notices.add(notice
                    + (notice.contains(" defines nothing: ")
                            ? "; `rw-alter snapshot` writes a context from a cluster"
                            : ""));
        }
        return notices;
    }

    private static Diagnostic withHint(Diagnostic finding, Map<String, Pattern> patterns) {
        String help = finding.help().orElse("");
        for (Hint hint : HINTS) {
            if (hint.rule().equals(finding.rule())) {
                Matcher match = patterns.computeIfAbsent(hint.pattern(), Pattern::compile)
                        .matcher(finding.message() + "\n" + help);
                if (match.find()) {
                    return finding.withHelp(help + "; " + hint.text().replace("$1", match.group(match.groupCount())));
                }
            }
        }
        return finding;
    }
}
