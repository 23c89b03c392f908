package dev.rwalter.cli;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.lint.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Adds the help that names this command or its flags. The library leaves that out, since its other users have neither. */
final class Hints {
    private Hints() {}

    static List<Diagnostic> diagnosticsOf(Report report) {
        List<Diagnostic> findings = new ArrayList<>();
        for (Diagnostic finding : report.diagnostics()) {
            Optional<Hint> hint = finding.hint();
            findings.add(
                    hint.isEmpty()
                            ? finding
                            : finding.withHelp(append(finding.help().orElseThrow(), hint.get())));
        }
        return findings;
    }

    static List<String> noticesOf(Report report) {
        List<String> notices = new ArrayList<>();
        for (String notice : report.notices()) {
            Optional<Hint> hint = report.hintFor(notice);
            notices.add(hint.isEmpty() ? notice : append(notice, hint.get()));
        }
        return notices;
    }

    private static String append(String text, Hint hint) {
        String step = switch (hint.kind()) {
            case LIST_KEYS -> "`rw-alter properties " + hint.subject() + "` lists what it can alter";
            case DECLARE_KEY -> "give `--alterable CONNECTOR=KEY`";
            case EXPLAIN_RECOVERY -> "`rw-alter explain invalid-property-value` tells how to get out if it has run";
            case SET_SEARCH_PATH -> "if your tool puts it there, give `--search-path`";
            case SET_VARIABLE -> "give it with `--var NAME=VALUE`";
            case SUPPLY_CATALOG -> "give `--url` or `--context`";
            case WRITE_SNAPSHOT -> "`rw-alter snapshot` writes a context from a cluster";
            case DENY_ORDER -> "if the files do not run in that order, give `--unordered GLOB`";
            case LIST_RULES -> "`rw-alter explain` lists the rules";
        };
        return text + "; " + step;
    }
}
