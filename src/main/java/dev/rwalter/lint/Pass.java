package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.lint.tools.Dbt;
import dev.rwalter.lint.tools.Flyway;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.lint.tools.Step;
import dev.rwalter.script.Directive;
import dev.rwalter.state.State;
import dev.rwalter.text.Display;
import dev.rwalter.text.FileErrors;
import dev.rwalter.text.Tokenizer;
import dev.rwalter.validate.internal.RuleSet;
import dev.rwalter.validate.internal.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the scripts of a run once, in order, on one state. */
final class Pass {
    /** Far more than the models of a dbt project nest, and little enough for the stack. */
    private static final int DEEPEST_REFERENCE = 200;

    /** Reads a script, or says why it cannot. */
    interface Reader {
        Source read(Script script) throws IOException;
    }

    final Tally tally = new Tally();
    final Map<Script, List<Diagnostic>> findings = new LinkedHashMap<>();
    final Set<String> notices = new LinkedHashSet<>();

    private final LintSettings settings;
    private final Reader reader;
    private final Set<String> failures;
    private final RuleSet rules;
    private final State state;
    private final ScriptReader tools = new ScriptReader();

    private final Set<Script> started = new HashSet<>();
    /** Those of them that the state has. A file that several projects share is applied in each, and checked in the first. */
    private Set<Script> applied = new HashSet<>();

    private final Map<Script, String> contextWithoutEffect = new HashMap<>();
    private Map<String, List<Script>> byModel = Map.of();
    private Map<Script, FileCheck> awaitingEnd = new LinkedHashMap<>();

    Pass(LintSettings settings, Reader reader, Set<String> failures) {
        this.settings = settings;
        this.reader = reader;
        this.failures = failures;
        rules = new RuleSet(settings.validator());
        state = new State(
                settings.validator().catalog(), settings.validator().target(), settings.history() == History.COMPLETE);
    }

    void check(Plan plan) {
        run(Flyway.plan(plan.context(), Script::name), false);
        plan.byContextPath().forEach(this::noteIfWithoutEffect);
        if (settings.history() != History.NONE) {
            byModel = plan.scripts().stream().collect(groupingBy(script -> Dbt.modelOf(script.name())));
        }
        withOwnEnd(() -> run(Flyway.plan(plan.scripts(), Script::name), settings.history() == History.PARTIAL));
    }

    private void run(List<Step<Script>> steps, boolean separatesProjects) {
        for (Step<Script> step : steps) {
            if (step instanceof Step.File<Script> file) {
                if (settings.history() == History.NONE && !file.file().isContext()) {
                    state.runAndUndo(() -> withOwnEnd(() -> run(file.file(), false, 0)));
                } else {
                    run(file.file(), file.sharesSession(), 0);
                }
            } else if (step instanceof Step.Undone<Script> undone) {
                state.runAndUndo(() -> run(undone.steps(), false));
            } else if (step instanceof Step.Project<Script> project && separatesProjects) {
                Set<Script> outside = applied;
                applied = new HashSet<>();
                state.runAndUndo(() -> withOwnEnd(() -> run(project.steps(), false)));
                applied = outside;
            } else if (step instanceof Step.Project<Script> project) {
                run(project.steps(), false);
                state.markGap();
            }
        }
    }

    /** Runs files, and then settles those of their findings that depend on how things end. */
    private void withOwnEnd(Runnable files) {
        Map<Script, FileCheck> outer = awaitingEnd;
        awaitingEnd = new LinkedHashMap<>();
        files.run();
        awaitingEnd.forEach((script, file) -> findings.put(script, rules.applyLevels(file.diagnostics())));
        awaitingEnd = outer;
    }

    private void run(Script script, boolean sharesSession, int depth) {
        if (!applied.add(script)) {
            return;
        }
        boolean isRepeated = !started.add(script);
        try {
            Source source = reader.read(script);
            for (String model : depth < DEEPEST_REFERENCE ? Dbt.references(source.text()) : List.<String>of()) {
                if (byModel.getOrDefault(model, List.of()).size() == 1) {
                    run(requireNonNull(byModel.get(model)).get(0), false, depth + 1);
                }
            }
            state.connect(sharesSession);
            if (settings.history() != History.COMPLETE) {
                state.markGap();
            }
            if (script.isContext() || isRepeated) {
                applyContext(script, source);
            } else {
                check(script, source);
            }
        } catch (IOException e) {
            failures.add(FileErrors.describe("cannot read", script.name(), e));
            state.apply(Directive.INCLUDE);
        }
    }

    private void applyContext(Script script, Source source) throws IOException {
        Tally counts = new Tally();
        new FileCheck(source, settings.validator(), Placeholders.ALLOWED, rules, state, counts).run(tools);
        if (counts.definitions == 0) {
            contextWithoutEffect.put(
                    script,
                    Tokenizer.of(source.text(), 0, source.text().length()).atEnd()
                            ? "it holds no SQL"
                            : source.text().contains("CREATE SINK")
                                    ? "its CREATE SINK begins no statement, as in a table that psql prints"
                                    : "it has no CREATE statement");
        }
    }

    /** A file's text stays in memory only for as long as a finding needs it. */
    private void check(Script script, Source source) throws IOException {
        FileCheck file = new FileCheck(source, settings.validator(), settings.placeholders(), rules, state, tally);
        file.run(tools);
        findings.put(script, file.awaitsEnd() ? List.of() : rules.applyLevels(file.diagnostics()));
        if (file.awaitsEnd()) {
            awaitingEnd.put(script, file);
        }
        if (ScriptReader.isOtherLanguage(script.name())) {
            notices.add(Display.printable(script.name()) + " is not SQL, so no statement in it was checked");
        }
    }

    private void noteIfWithoutEffect(Path path, List<Script> files) {
        if (!files.isEmpty() && contextWithoutEffect.keySet().containsAll(files)) {
            notices.add("the context " + Display.printable(path.toString()) + " defines nothing: "
                    + contextWithoutEffect.get(files.get(0)) + "; `rw-alter snapshot` writes a context from a cluster");
        }
    }
}
