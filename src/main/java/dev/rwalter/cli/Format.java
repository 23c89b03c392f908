package dev.rwalter.cli;

import dev.rwalter.lint.Report;
import java.io.PrintWriter;

/** The forms of a report. */
enum Format {
    TEXT,
    JSON,
    SARIF,
    GITHUB;

    void write(Report report, Config config, PrintWriter out) {
        switch (this) {
            case TEXT -> TextReport.write(report, config, out);
            case JSON -> JsonReport.write(report, out);
            case SARIF -> SarifReport.write(report, out);
            case GITHUB -> GithubReport.write(report, config, out);
        }
    }
}
