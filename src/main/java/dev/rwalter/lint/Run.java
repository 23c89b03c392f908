package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.text.FileErrors;
import dev.rwalter.text.TextFile;
import dev.rwalter.validate.internal.Tally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One call of the linter: a pass over its scripts, or as many as their fixes need. */
final class Run {
    /** Each round removes a kind of mistake from every statement, so a handful is all that is ever needed. */
    private static final int MOST_FIX_ROUNDS = 32;

    private final LintSettings settings;

    private final List<Script> scripts;
    private final Set<String> failures;

    /** A pipe can be read only once, and a fix must start from the very text that was checked. */
    private final Map<Script, TextFile> originals = new HashMap<>();

    private boolean keepsOriginals;

    private record Result(Map<Script, List<Diagnostic>> findings, Tally tally) {}

    Run(LintSettings settings, List<Script> scripts, List<String> failures) {

        this.settings = settings;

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
                AtomicFile.replace(
                        requireNonNull(script.file()),
                        change.before().encode(),
                        change.after().encode());
                written.put(script, change);
            } catch (IOException e) {
                failures.add(FileErrors.describe("cannot fix", script.name(), e));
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
                    TextFile original = requireNonNull(originals.get(file.getKey()));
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

    private Result pass(Map<Script, Change> changes) {
        Pass pass = new Pass(settings, script -> read(script, changes), failures);
        return new Result(pass.check(scripts), pass.tally);
    }

    private Source read(Script script, Map<Script, Change> changes) throws IOException {
        TextFile decoded = changes.containsKey(script) ? changes.get(script).after() : originals.get(script);
        if (decoded == null) {
            decoded = script.read();
            if (keepsOriginals) {
                originals.put(script, decoded);
            }
        }
        return Source.of(script.name(), decoded.text());
    }

    private Report report(Result pass, Map<Script, Change> changes) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        pass.findings().values().forEach(diagnostics::addAll);
        return new Report(
                diagnostics,
                List.copyOf(failures),
                pass.findings().size(),
                pass.tally(),
                List.copyOf(changes.values()));
    }
}
