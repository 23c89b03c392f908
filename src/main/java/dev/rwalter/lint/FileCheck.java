package dev.rwalter.lint;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.lint.tools.MigrationOrder;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.lint.tools.Section;
import dev.rwalter.lint.tools.UnreadText;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.script.Directive;
import dev.rwalter.script.RawStatement;
import dev.rwalter.script.ScriptListener;
import dev.rwalter.script.Splitter;
import dev.rwalter.state.State;
import dev.rwalter.validate.Validator;
import dev.rwalter.validate.internal.Batch;
import dev.rwalter.validate.internal.RuleSet;
import dev.rwalter.validate.internal.Tally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Runs the sections of one file as a batch, and keeps what its suppressions and the last check need. */
final class FileCheck implements ScriptListener {
    private final Source source;
    private final State state;
    private final Tally tally;
    private final Placeholders placeholders;
    private final Batch batch;
    private final Suppressions suppressions;
    private final UnreadText unread;
    private final List<Span> statements = new ArrayList<>();

    FileCheck(
            Source source,
            Validator.Settings settings,
            Placeholders placeholders,
            RuleSet rules,
            State state,
            Tally tally) {
        this.placeholders = placeholders;
        this.source = source;
        this.state = state;
        this.tally = tally;
        batch = new Batch(rules, state, tally);
        suppressions = new Suppressions(source, settings);
        unread = new UnreadText(source);
    }

    void run(ScriptReader tools) throws IOException {
        if (SnapshotHeader.isSnapshot(source.text())) {
            SnapshotReader.restore(source, state);
            tally.definitions++;
        } else if (MigrationOrder.isDown(source.name())) {
            state.runAndUndo(() -> run(placeholders.sections(tools, source, unread)));
        } else {
            run(placeholders.sections(tools, source, unread));
        }
    }

    private void run(List<Section> sections) {
        for (int from = 0, to = 0; from < sections.size(); from = to) {
            String condition = sections.get(from).condition();
            while (to < sections.size() && sections.get(to).condition().equals(condition)) {
                to++;
            }
            List<Section> together = sections.subList(from, to);
            if (condition.isEmpty()) {
                state.run(() -> together.forEach(this::run));
            } else {
                state.runPerhaps(() -> together.forEach(this::run));
            }
        }
        statements.sort(Comparator.comparingInt(Span::start));
        for (Diagnostic hidden : unread.unchecked(this::startsStatement)) {
            tally.unchecked++;
            mistake(hidden);
        }
        suppressions.attachTo(this::endsByStart);
        statements.clear();
    }

    /** Whether a later file may still withdraw a finding. */
    boolean awaitsEnd() {
        return batch.awaitsEnd();
    }

    /** The findings that no comment suppresses, if no more files follow. */
    List<Diagnostic> diagnostics() {
        return suppressions.apply(batch.diagnostics()).stream()
                .map(each -> Fixes.keptIf(each, this::leavesTemplatesWhole))
                .toList();
    }

    /** An edit must not remove a template's text, or put a quote into the string that holds a hook. */
    private boolean leavesTemplatesWhole(Fix.Edit edit, String old) {
        boolean addsQuote =
                edit.replacement().contains("'") || edit.replacement().contains("\"");
        return !old.contains("{")
                && !((addsQuote || old.contains("\\"))
                        && unread.isInTemplate(edit.span().start()));
    }

    @Override
    public void statement(RawStatement statement, int end) {
        statements.add(new Span(statement.span().start(), end));
        placeholders.refusal(statement).ifPresentOrElse(this::mistake, () -> batch.statement(statement, end));
    }

    @Override
    public void mistake(Diagnostic diagnostic) {
        batch.mistake(diagnostic);
    }

    @Override
    public void directive(Directive directive) {
        batch.directive(directive);
    }

    @Override
    public void placeholder() {
        state.apply(Ddl.Unseen.CREATE);
    }

    @Override
    public void comment(Span span) {
        suppressions.read(span);
    }

    @Override
    public void unread(Span span, boolean isMistake) {
        unread.add(span, isMistake ? UnreadText.Kind.MISTAKE : UnreadText.Kind.STRING);
    }

    private void run(Section section) {
        section.effects().forEach(batch::apply);
        Runnable statements = () -> Splitter.split(new Input(source, section.sql()), this);
        if (section.isUndone()) {
            state.runAndUndo(statements);
        } else {
            statements.run();
        }
    }

    private boolean startsStatement(int offset) {
        return Collections.binarySearch(statements, new Span(offset, offset), Comparator.comparingInt(Span::start))
                >= 0;
    }

    /** A template with an ALTER in it counts as a statement, so that a comment beside it can cover it. */
    private NavigableMap<Integer, Integer> endsByStart() {
        NavigableMap<Integer, Integer> ends = new TreeMap<>();
        statements.forEach(span -> ends.put(span.start(), span.end()));
        for (Span part : unread.partsWithAlters()) {
            Map.Entry<Integer, Integer> around = ends.floorEntry(part.start());
            if (around == null || around.getValue() <= part.start()) {
                ends.put(part.start(), part.end());
            }
        }
        return ends;
    }
}
