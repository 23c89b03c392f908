package dev.rwalter.lint;

import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.lint.tools.Section;
import dev.rwalter.script.Directive;
import dev.rwalter.state.State;
import dev.rwalter.text.FileErrors;
import dev.rwalter.validate.internal.RuleSet;
import dev.rwalter.validate.internal.Tally;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks the scripts of a run once, in order, on one state. */
final class Pass {
    /** Reads a script, or says why it cannot. */
    interface Reader {
        Source read(Script script) throws IOException;
    }

    final Tally tally = new Tally();

    private final LintSettings settings;
    private final History history;
    private final Set<String> failures;
    private final RuleSet rules;
    private final State state;
    private final Reader reader;
    private final ScriptReader tools = new ScriptReader();
    private final Map<Script, List<Diagnostic>> findings = new LinkedHashMap<>();
    private final Map<Script, FileCheck> awaitingEnd = new LinkedHashMap<>();

    Pass(LintSettings settings, Reader reader, Set<String> failures) {
        this.settings = settings;
        this.history = settings.history();
        this.reader = reader;
        this.failures = failures;
        rules = new RuleSet(settings.validator());
        state = new State(settings.validator().catalog(), settings.validator().target(), history == History.COMPLETE);
    }

    /** Returns the findings of each script that could be read. */
    Map<Script, List<Diagnostic>> check(List<Script> scripts) {

        for (Script script : scripts) {
            if (script.isContext()) {
                run(script, new Tally());
            } else if (history == History.NONE) {
                state.runAndUndo(() -> {
                    check(script);
                    finish();
                });
            } else {
                check(script);
            }
        }
        finish();
        return findings;
    }

    /** A file's text stays in memory only for as long as a finding needs it. */
    private void check(Script script) {
        run(script, tally).ifPresent(file -> {
            findings.put(script, file.awaitsEnd() ? List.of() : rules.applyLevels(file.diagnostics()));
            if (file.awaitsEnd()) {
                awaitingEnd.put(script, file);
            }
        });
    }

    private void finish() {
        awaitingEnd.forEach((script, file) -> findings.put(script, rules.applyLevels(file.diagnostics())));
        awaitingEnd.clear();
    }

    private Optional<FileCheck> run(Script script, Tally counts) {
        try {
            return Optional.of(run(
                    reader.read(script), script.isContext() ? Placeholders.ALLOWED : settings.placeholders(), counts));
        } catch (IOException e) {
            failures.add(FileErrors.describe("cannot read", script.name(), e));
            state.apply(Directive.INCLUDE);
            return Optional.empty();
        }
    }

    private FileCheck run(Source source, Placeholders placeholders, Tally counts) throws IOException {
        state.connect(false);
        if (history != History.COMPLETE) {
            state.markGap();
        }
        FileCheck file =
                new FileCheck(source, settings.validator(), rules, state, counts, placeholders == Placeholders.REFUSED);
        if (SnapshotHeader.isSnapshot(source.text())) {
            SnapshotReader.restore(source, state);
            return file;
        }
        List<Section> sections = placeholders.sections(tools, source, file.unread());
        if (MigrationOrder.isDown(source.name())) {
            state.runAndUndo(() -> file.run(sections));
        } else {
            file.run(sections);
        }
        return file;
    }
}
