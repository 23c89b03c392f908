package dev.rwalter.lint;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import java.util.List;
import java.util.function.BiPredicate;

/** Withdraws a fix that is right for the SQL, but not for the file around it. */
final class Fixes {
    private Fixes() {}

    /** {@code isSafe} is asked about each edit, with the text that it replaces. */
    static Diagnostic keptIf(Diagnostic finding, BiPredicate<Fix.Edit, String> isSafe) {
        List<Fix.Edit> edits = finding.fix().map(Fix::edits).orElse(List.of());
        if (edits.stream()
                .allMatch(edit ->
                        isSafe.test(edit, edit.span().of(finding.source().text())))) {
            return finding;
        }
        Diagnostic bare = Diagnostic.of(finding.rule(), finding.source(), finding.span(), finding.message())
                .withSeverity(finding.severity());
        Diagnostic helped = finding.help().map(bare::withHelp).orElse(bare);
        Diagnostic located = finding.origin().map(helped::withOrigin).orElse(helped);
        return finding.outcome().map(located::withOutcome).orElse(located);
    }
}
