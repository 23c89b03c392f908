package dev.rwalter.cli;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.lint.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;

/** The report for programs. */
final class JsonReport {
    private final Json json;

    private JsonReport(Json json) {
        this.json = json;
    }

    static void write(Report report, PrintWriter out) {
        Json.write(out, json -> new JsonReport(json).write(report));
    }

    /** Returns an outcome as reports spell it, such as {@code stops-cluster}. */
    static String nameOf(Outcome outcome) {
        return outcome.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void write(Report report) throws IOException {
        json.name("diagnostics").array(() -> {
            for (Diagnostic diagnostic : Hints.diagnosticsOf(report)) {
                json.object(() -> diagnostic(diagnostic));
            }
        });
        json.name("summary").object(() -> {
            json.field("files", report.files());
            json.field("ordered", report.ordered());
            json.field("unordered", report.unordered());
            json.field("checked", report.checked());
            json.field("skipped", report.skipped());
            json.field("unchecked", report.unchecked());
            json.field("unverified", report.unverified());
            json.field("unknownFragments", report.unknownFragments());
            json.field("errors", report.count(Severity.ERROR));
            json.field("warnings", report.count(Severity.WARNING));
            json.field("infos", report.count(Severity.INFO));
            json.field("minimumRelease", report.minimumRelease().orElse(null));
        });
    }

    private void diagnostic(Diagnostic diagnostic) throws IOException {
        json.field("file", diagnostic.source().name());
        position(diagnostic.source(), diagnostic.span());
        json.field("rule", diagnostic.rule());
        json.field("severity", diagnostic.severity());
        json.field("outcome", diagnostic.outcome().map(JsonReport::nameOf).orElse(null));
        json.field("message", diagnostic.message());
        json.field("help", diagnostic.help().orElse(null));
        Fix fix = diagnostic.fix().orElse(null);
        if (fix == null) {
            json.field("fix", null);
        } else {
            json.name("fix").object(() -> json.name("edits").array(() -> edits(diagnostic.source(), fix)));
        }
        Location origin = diagnostic.origin().orElse(null);
        if (origin != null) {
            json.name("origin").object(() -> {
                json.field("file", origin.file());
                json.field("line", origin.line());
                json.field("column", origin.column());
            });
        }
    }

    private void edits(Source source, Fix fix) throws IOException {
        for (Fix.Edit edit : fix.edits()) {
            json.object(() -> {
                position(source, edit.span());
                json.field("replacement", edit.replacement());
            });
        }
    }

    private void position(Source source, Span span) throws IOException {
        Location start = source.locate(span.start());
        Location end = source.locate(span.end());
        json.field("line", start.line());
        json.field("column", start.column());
        json.field("endLine", end.line());
        json.field("endColumn", end.column());
    }
}
