package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.replay.Replay;
import dev.rwalter.lint.script.Decoded;
import dev.rwalter.lint.script.Failures;
import dev.rwalter.lint.script.ScriptListener;
import dev.rwalter.lint.script.ScriptScanner;
import dev.rwalter.validate.internal.RuleValidator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One call of the linter: a pass over its scripts, or as many as their fixes need. */
final class Run {
    /** Each round removes a kind of mistake from every statement, so a handful is all that is ever needed. */
    private static final int MOST_FIX_ROUNDS = 32;

    private final RuleValidator validator;
    private final History history;
    private final List<Script> context;
    private final List<Script> scripts;
    private final Set<String> failures;

    /** A pipe can be read only once, and a fix must start from the very text that was checked. */
    private final Map<Script, Decoded> originals = new HashMap<>();

    private boolean keepsOriginals;

    private record Pass(Map<Script, List<Diagnostic>> findings, Tally tally) {}

    Run(RuleValidator validator, History history, List<Script> context, List<Script> scripts, List<String> failures) {
        this.validator = validator;
        this.history = history;
        this.context = context;
        this.scripts = scripts;
        this.failures = new LinkedHashSet<>(failures);
    }

    Report check() {
        return report(pass(Map.of()), Map.of());
    }

    Report preview() {
        Map<Script, Change> changes = findFixes();
        return report(pass(Map.of()), changes);
    }

    Report fix() {
        Map<Script, Change> written = new LinkedHashMap<>();
        findFixes().forEach((script, change) -> {
            try {
                script.write(change);
                written.put(script, change);
            } catch (IOException e) {
                failures.add(Failures.describe("cannot fix", script.name(), e));
            }
        });
        return report(pass(written), written);
    }

    /** A fix can bring another to light, so this checks again until none is left. */
    Map<Script, Change> findFixes() {
        keepsOriginals = true;
        Map<Script, Change> changes = new LinkedHashMap<>();
        boolean changed = true;
        for (int round = 0; changed && round < MOST_FIX_ROUNDS; round++) {
            changed = false;
            for (Map.Entry<Script, List<Diagnostic>> file :
                    pass(changes).findings().entrySet()) {
                Fix fix = combined(file.getValue());
                if (!fix.edits().isEmpty()) {
                    Decoded original = requireNonNull(originals.get(file.getKey()));
                    String fixed = fix.applyTo(file.getValue().get(0).source().text());
                    changes.put(file.getKey(), new Change(file.getKey().name(), original, original.withText(fixed)));
                    changed = true;
                }
            }
        }
        return changes;
    }

    /** A fix that overlaps an earlier one waits for the next round. */
    private static Fix combined(List<Diagnostic> findings) {
        List<Fix.Edit> edits = new ArrayList<>();
        for (Diagnostic finding : findings) {
            List<Fix.Edit> more = finding.fix().map(Fix::edits).orElse(List.of());
            if (!more.isEmpty()
                    && (edits.isEmpty()
                            || more.get(0).span().start()
                                    >= edits.get(edits.size() - 1).span().end())) {
                edits.addAll(more);
            }
        }
        return new Fix(edits);
    }

    private Pass pass(Map<Script, Change> changes) {
        Replay replay = new Replay(validator, history == History.COMPLETE);
        for (Script script : context) {
            read(script, changes).ifPresent(source -> replay(replay, source, true, new Tally(), new FileFindings()));
        }
        Tally tally = new Tally();
        Map<Script, FileFindings> files = new LinkedHashMap<>();
        for (Script script : scripts) {
            read(script, changes)
                    .ifPresentOrElse(
                            source -> {
                                FileFindings findings = new FileFindings();
                                files.put(script, findings);
                                tally.files++;
                                if (history == History.NONE) {
                                    replay.alone(() -> replay(replay, source, false, tally, findings));
                                } else {
                                    replay(replay, source, false, tally, findings);
                                }
                            },
                            () -> replay.event(ScriptListener.Event.UNSEEN_STATEMENTS));
        }
        replay.reportPauses();
        Map<Script, List<Diagnostic>> findings = new LinkedHashMap<>();
        files.forEach((script, found) -> findings.put(script, validator.applyLevels(found.unsuppressed())));
        return new Pass(findings, tally);
    }

    private static void replay(Replay replay, Source source, boolean isContext, Tally tally, FileFindings findings) {
        replay.file(
                isContext,
                MigrationOrder.isDown(source.name()),
                () -> ScriptScanner.scan(source, new FileCheck(source, replay, tally, findings)));
    }

    private Optional<Source> read(Script script, Map<Script, Change> changes) {
        try {
            Decoded decoded = changes.containsKey(script) ? changes.get(script).after() : originals.get(script);
            if (decoded == null) {
                decoded = script.read();
                if (keepsOriginals) {
                    originals.put(script, decoded);
                }
            }
            return Optional.of(Source.of(script.name(), decoded.text()));
        } catch (IOException e) {
            failures.add(Failures.describe("cannot read", script.name(), e));
            return Optional.empty();
        }
    }

    private Report report(Pass pass, Map<Script, Change> changes) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        pass.findings().values().forEach(diagnostics::addAll);
        return new Report(diagnostics, List.copyOf(failures), pass.tally(), List.copyOf(changes.values()));
    }
}
