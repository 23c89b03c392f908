package dev.rwalter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import java.util.List;
import java.util.Locale;

/** What a running server did with a statement, as the comment at the end of its line says. */
public enum Verdict {
    OK,
    /** Accepted; whether rows still arrived was not tried. */
    STORED,
    REFUSED,
    /** Accepted, and the sink then failed. */
    BREAKS,
    /** Accepted, and the cluster then stayed in recovery. */
    STALLS;

    /** Holds each line of a script to its verdict. A line without one must have no error. */
    public static void assertAgreement(String script, List<Diagnostic> findings) {
        List<String> lines = script.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            int number = i + 1;
            List<String> errors = findings.stream()
                    .filter(each -> each.isError() && each.location().line() == number)
                    .map(Diagnostic::message)
                    .toList();
            String[] parts = lines.get(i).split("; -- ", 2);
            Verdict verdict = parts.length == 1 ? OK : valueOf(parts[1].toUpperCase(Locale.ROOT));
            assertThat(errors).as(lines.get(i)).matches(verdict::agreesWith);
        }
    }

    private boolean agreesWith(List<? extends String> errors) {
        List<? extends String> harms =
                errors.stream().filter(each -> each.contains("accepts")).toList();
        return switch (this) {
            case OK -> errors.isEmpty();
            case STORED -> harms.equals(errors);
            case REFUSED -> !harms.equals(errors);
            case BREAKS -> !harms.isEmpty();
            case STALLS -> harms.stream().anyMatch(each -> each.contains("cluster"));
        };
    }
}
