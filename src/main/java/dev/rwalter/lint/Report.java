package dev.rwalter.lint;

import static java.util.stream.Collectors.joining;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.text.Display;
import dev.rwalter.validate.internal.Tally;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link Linter} found, and how much it looked at. Immutable. */
public final class Report {
    private final List<Diagnostic> diagnostics;
    private final List<String> failures;
    private final List<String> notices;
    private final Map<String, Hint> noticeHints;
    private final int files;
    private final int orderedFiles;
    private final Tally tally;
    private final List<FixedFile> changes;

    Report(
            List<Diagnostic> diagnostics,
            List<String> failures,
            List<String> notices,
            Map<String, Hint> noticeHints,
            int files,
            int orderedFiles,
            Tally tally,
            List<FixedFile> changes) {
        this.diagnostics = List.copyOf(diagnostics);
        this.failures = List.copyOf(failures);
        this.notices = notices;
        this.noticeHints = Map.copyOf(noticeHints);
        this.files = files;
        this.orderedFiles = orderedFiles;
        this.tally = tally;
        this.changes = List.copyOf(changes);
    }

    /** Returns the findings, file by file in the order of checking, and in the order of the text within each. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Returns a line for each path that is missing, holds no SQL, or could not be read or written. */
    public List<String> failures() {
        return failures;
    }

    /** Returns a line for each input that did less than it seems to, such as a context that defines nothing. */
    public List<String> notices() {
        return notices;
    }

    /** Returns the step that a tool may add to one of the {@link #notices()}, in its own words. */
    public Optional<Hint> hintFor(String notice) {
        return Optional.ofNullable(noticeHints.get(notice));
    }

    /** Returns how many findings have a severity. */
    public int count(Severity severity) {
        return (int)
                diagnostics.stream().filter(each -> each.severity() == severity).count();
    }

    /** Returns how many files were checked. The context does not count, nor do files that were only searched for ALTERs. */
    public int files() {
        return files;
    }

    /** Returns how many of the {@link #files()} were checked in order: their names put them before or after another file. */
    public int ordered() {
        return orderedFiles;
    }

    /** Returns how many of the {@link #files()} had no order, and so were checked as if they may run at any time. */
    public int unordered() {
        return files - orderedFiles;
    }

    /** Returns how many ALTER SINK and ALTER FRAGMENT statements were judged, valid or not. */
    public int checked() {
        return tally.checked;
    }

    /** Returns how many other statements there were. */
    public int skipped() {
        return tally.skipped;
    }

    /**
     * Returns how many ALTERs a template, a mistake such as an open quote, or a file of another language kept from being
     * judged, and how many placeholders hid a value that could stop the cluster.
     */
    public int unchecked() {
        return tally.unchecked;
    }

    /** Returns how many of the checked ALTER SINK statements passed while their sink, or its connector, was not known. */
    public int unverified() {
        return tally.unverified;
    }

    /** Returns how many of the checked ALTER FRAGMENT statements passed while a fragment that they name was not known. */
    public int unknownFragments() {
        return tally.unknownFragments;
    }

    /**
     * Returns the oldest target that would give no {@link Rule#UNSUPPORTED_RELEASE}; nothing if no statement was checked, or a key
     * is in single quotes, which no release parses.
     */
    public Optional<Release> minimumRelease() {
        return tally.checked == 0 ? Optional.empty() : tally.minimumRelease;
    }

    /** Returns the names of the files that {@code fix} changed, or that {@code preview} would change. */
    public List<String> changedFiles() {
        return changes.stream().map(FixedFile::name).toList();
    }

    /** Returns those changes as a unified diff. It shows lines as they are, passwords included. */
    public String diff() {
        return changes.stream().map(FixedFile::diff).collect(joining());
    }

    /** Returns the summary: what was checked, and how many findings there are. */
    @Override
    public String toString() {
        return "Checked " + Display.count(checked(), "statement") + " in " + Display.count(files(), "file") + " ("
                + Display.count(skipped(), "other") + " skipped"
                + (unchecked() == 0 ? "" : ", " + unchecked() + " could not be checked")
                + (unverified() == 0 ? "" : ", " + unverified() + " unverified")
                + (unknownFragments() == 0 ? "" : ", " + unknownFragments() + " on unknown fragments") + "): "
                + Display.count(count(Severity.ERROR), "error") + ", "
                + Display.count(count(Severity.WARNING), "warning") + ", "
                + Display.count(count(Severity.INFO), "info") + ".";
    }
}
