package dev.rwalter.cli;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.Report;
import dev.rwalter.text.Display;
import java.io.PrintWriter;

/** The report for people. */
final class TextReport {
    private TextReport() {}

    static void write(Report report, Config config, PrintWriter out) {
        boolean color = !report.diagnostics().isEmpty() && config.usesColor();
        for (Diagnostic diagnostic : Hints.diagnosticsOf(report)) {
            out.println(color ? diagnostic.renderInColor() : diagnostic.render());
            out.println();
        }
        writeSummary(report, config, out);
    }

    static void writeSummary(Report report, Config config, PrintWriter out) {
        if (!report.changedFiles().isEmpty()) {
            out.println("Fixed " + Display.count(report.changedFiles().size(), "file") + ".");
        }
        out.println(report);
        if (report.files() > 1) {
            out.println("Files: " + report.ordered() + " checked in order, " + report.unordered() + " with no order.");
        }
        if (report.unverified() > 0) {
            out.println(
                    "Unverified statements alter a sink that is not known: give --url or --context, or list them with --rule unverified-sink=info.");
        }
        if (config.target().isEmpty()) {
            report.minimumRelease()
                    .ifPresent(release -> out.println("The statements need RisingWave " + release + " or later."));
        }
        long fixable = report.diagnostics().stream()
                .filter(each -> each.fix().isPresent())
                .count();
        if (fixable > 0) {
            out.println(fixable + " fixable with --fix.");
        }
    }
}
