package dev.rwalter.lint;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.lint.tools.Section;
import dev.rwalter.script.Directive;
import dev.rwalter.state.State;
import dev.rwalter.validate.Validator;
import dev.rwalter.validate.internal.RuleSet;
import dev.rwalter.validate.internal.Tally;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the scripts of a run once, in order, on one state. */
final class Pass {
    /** Reads a script, or says why it cannot. */
    interface Reader {
        Optional<Source> read(Script script);
    }

    final Tally tally = new Tally();

    private final Validator.Settings settings;
    private final History history;
    private final RuleSet rules;
    private final State state;
    private final Reader reader;
    private final ScriptReader tools = new ScriptReader();
    private final Map<Script, List<Diagnostic>> findings = new LinkedHashMap<>();
    private final Map<Script, FileCheck> awaitingEnd = new LinkedHashMap<>();

    Pass(Validator.Settings settings, History history, Reader reader) {
        this.settings = settings;
        this.history = history;
        this.reader = reader;
        rules = new RuleSet(settings);
        state = new State(settings.catalog(), settings.target(), history == History.COMPLETE);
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
        Source source = reader.read(script).orElse(null);
        if (source == null) {
            state.apply(Directive.INCLUDE);
            return Optional.empty();
        }
        state.connect(false);
        if (history != History.COMPLETE) {
            state.markGap();
        }
        FileCheck file = new FileCheck(source, settings, rules, state, counts);
        List<Section> sections = tools.read(source, file.unread());
        if (MigrationOrder.isDown(source.name())) {
            state.runAndUndo(() -> file.run(sections));
        } else {
            file.run(sections);
        }
        return Optional.of(file);
    }
}
