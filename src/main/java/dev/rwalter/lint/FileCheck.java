package dev.rwalter.lint;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.lint.replay.Replay;
import dev.rwalter.lint.script.AlterReader;
import dev.rwalter.lint.script.RawStatement;
import dev.rwalter.lint.script.ScriptListener;

/** Sends what the scanner finds in one file to the parser, the replay and the counts. */
final class FileCheck implements ScriptListener {
    private final Source source;
    private final Replay replay;
    private final Tally tally;
    private final FileFindings findings;

    FileCheck(Source source, Replay replay, Tally tally, FileFindings findings) {
        this.source = source;
        this.replay = replay;
        this.tally = tally;
        this.findings = findings;
    }

    @Override
    public void statement(RawStatement statement, Span extent) {
        findings.statement(source, extent);
        switch (statement.shape()) {
            case OTHER -> {
                tally.skipped++;
                replay.other(statement);
            }
            case BROKEN -> tally.checked++;
            case ALTER, HIDDEN -> AlterReader.read(statement).ifPresentOrElse(this::check, () -> giveUp(statement));
        }
    }

    private void check(AlterReader.Reading reading) {
        tally.checked++;
        if (reading.parsed().statement().isPresent()) {
            tally.needs(replay.alter(reading, findings::add));
        } else {
            reading.parsed().diagnostics().forEach(findings::add);
        }
    }

    private void giveUp(RawStatement statement) {
        findings.add(AlterReader.unchecked(statement));
        tally.unchecked++;
        replay.unchecked(statement);
    }

    @Override
    public void finding(Diagnostic diagnostic, int altersHidden) {
        findings.add(diagnostic);
        findings.passOver(source, diagnostic.span());
        tally.unchecked += altersHidden;
    }

    @Override
    public void comment(Span span, boolean insideStatement) {
        findings.comment(source, span, insideStatement);
    }

    @Override
    public void event(Event event) {
        replay.event(event);
    }
}
