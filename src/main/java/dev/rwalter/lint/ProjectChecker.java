package dev.rwalter.lint;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.lint.tools.OtherLanguages;
import dev.rwalter.lint.tools.ScriptReader;
import dev.rwalter.script.Event;
import dev.rwalter.state.State;
import dev.rwalter.text.Display;
import dev.rwalter.text.FileErrors;
import dev.rwalter.text.Tokenizer;
import dev.rwalter.validate.Validator;
import dev.rwalter.validate.internal.StatementChecker;
import dev.rwalter.validate.internal.Tally;
import dev.rwalter.validate.rules.RuleSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs all the steps of a {@link FileOrder} once, on one state, and collects the findings of each file. */
final class ProjectChecker {
    final Map<SqlFile, List<Diagnostic>> findings = new LinkedHashMap<>();
    final Set<String> notices = new LinkedHashSet<>();

    /** How many files were checked. Those that were only searched for ALTERs do not count. */
    private int files;

    private int orderedFiles;

    private final Tally tally = new Tally();
    private final Linter.Settings settings;
    private final FileOrder order;
    private final FileTexts texts;
    private final Set<String> failures;
    private final RuleSet rules;
    private final State state;
    private final StatementChecker checker;
    private final ScriptReader tools;

    /** The files whose findings are not final yet. Only these, and those with findings, keep their text in memory. */
    private final Map<SqlFile, FileCheck> unfinished = new HashMap<>();

    /** A file that several environments share is checked in each. */
    private final Map<SqlFile, Integer> checksLeft = new HashMap<>();

    /** For each context file that defines nothing, the likely reason. */
    private final Map<SqlFile, String> emptyContext = new HashMap<>();

    private final Map<String, Hint> noticeHints = new HashMap<>();

    private @Nullable String firstGap;
    private boolean hasNotedApplied;

    ProjectChecker(Linter.Settings settings, FileOrder order, FileTexts texts, Set<String> failures) {
        this.settings = settings;
        this.order = order;
        this.texts = texts;
        this.failures = failures;
        Validator.Settings validator = settings.validator();
        rules = new RuleSet(validator);
        List<SqlFile> reported = Step.reportedIn(order.steps());
        reported.forEach(file -> checksLeft.merge(file, 1, Integer::sum));
        tools = new ScriptReader(
                settings.variables(), reported.stream().map(SqlFile::name).toList());
        state = new State(settings.catalog(), validator.target(), settings.start());
        checker = new StatementChecker(rules, state, settings.catalog());
    }

    void check() {
        run(order.steps(), true);
        checker.finish();
        unfinished.forEach(this::finish);
        files = findings.size();
        orderedFiles = (int)
                findings.keySet().stream().filter(order.ordered()::contains).count();
        order.contextPaths().forEach(this::noteIfEmpty);
        order.otherFiles().forEach(this::search);
    }

    /** Returns all that the check found, together with the changes that a fix has made or would make. */
    Report report(List<FixedFile> changes) {
        List<Diagnostic> diagnostics = new ArrayList<>();
        findings.values().forEach(diagnostics::addAll);
        return new Report(
                diagnostics,
                List.copyOf(failures),
                List.copyOf(notices),
                noticeHints,
                files,
                orderedFiles,
                tally,
                changes);
    }

    /** Unless {@code isChecking}, the steps are run only for what they leave in the state. */
    private void run(List<Step> steps, boolean isChecking) {
        for (Step step : steps) {
            if (step instanceof Step.Read read) {
                state.files().runFile(() -> read(read.file(), isChecking && read.isReported()));
            } else if (step instanceof Step.Gap gap) {
                firstGap = firstGap == null && isChecking ? gap.path() : firstGap;
                apply(Ddl.Client.GAP);
            } else if (step instanceof Step.Between between) {
                apply(between.event());
            } else if (step instanceof Step.Group group) {
                runGroup(group, isChecking);
            } else if (step instanceof Step.Undone undone && isChecking) {
                runAndUndo(() -> run(undone.steps(), true));
            } else if (step instanceof Step.Alone alone && isChecking) {
                runAndUndo(() -> checker.runToEnd(() -> run(List.of(alone.read()), true)));
            }
        }
    }

    private void runGroup(Step.Group group, boolean isChecking) {
        List<Runnable> applied = new ArrayList<>();
        List<Runnable> checked = new ArrayList<>();
        for (List<Step> member : group.members()) {
            applied.add(() -> tools.withOwnVariables(() -> run(member, false)));
            checked.add(() -> tools.withOwnVariables(() -> checker.runToEnd(() -> run(member, true))));
        }
        if (group.areEnvironments()) {
            state.files().runEnvironments(applied, isChecking ? checked : List.of());
        } else {
            state.files().runUnordered(applied, isChecking ? checked : List.of());
        }
    }

    private void runAndUndo(Runnable files) {
        state.begin(Event.Begin.UNDONE);
        tools.withOwnVariables(files);
        state.end();
    }

    private void apply(Ddl.Client event) {
        state.apply(event, null);
    }

    /** Sends the events of one file through the checker. */
    private void read(SqlFile file, boolean isReported) {
        FileCheck check = null;
        try {
            Placeholders placeholders = file.isContext() ? Placeholders.ALLOWED : settings.placeholders();
            check = new FileCheck(tools.read(file.name(), texts.read(file), placeholders, file.isContext()));
            check.run(checker);
            if (file.isContext() && check.results.tally.definitions == 0) {
                emptyContext.put(file, whyEmpty(check.source().text()));
            }
            noteIfApplied(file, check.results.createdAgain);
        } catch (IOException e) {
            failures.add(FileErrors.describe("cannot read", file.name(), e));
            apply(Ddl.Client.INCLUDE);
        }
        apply(Ddl.Client.END_OF_FILE);
        if (check != null && isReported) {
            noteGap();
            keep(file, check, checksLeft.merge(file, -1, Integer::sum) == 0);
        }
    }

    /** A file that is checked in several environments gets the findings of all of them. */
    private void keep(SqlFile file, FileCheck check, boolean isLastCheck) {
        findings.putIfAbsent(file, List.of());
        Optional.ofNullable(unfinished.put(file, check)).ifPresent(check::addEarlierCheck);
        if (isLastCheck && !check.awaitsEnd()) {
            finish(file, requireNonNull(unfinished.remove(file)));
        }
        if (OtherLanguages.includes(file.name())) {
            notices.add(Display.printable(file.name()) + " is not SQL, so no statement in it was checked");
        }
    }

    private void finish(SqlFile file, FileCheck check) {
        findings.put(file, rules.applyLevels(check.finish(settings.validator())));
        tally.add(check.results.tally);
    }

    private void search(SqlFile file) {
        try {
            List<Diagnostic> found = OtherLanguages.search(file.name(), texts.readToSearch(file));
            tally.unchecked += found.size();
            findings.put(file, rules.applyLevels(found));
        } catch (IOException e) {
            // Nobody asked for this file to be checked, so one that cannot be read fails no run.
            notices.add(FileErrors.describe("did not search for ALTERs in", file.name(), e));
        }
    }

    /** Call for each checked file. A gap after the last of them changes no finding, and gets no note. */
    private void noteGap() {
        if (firstGap != null && settings.history() == History.PARTIAL) {
            notices.add("the migration " + Display.printable(new File(firstGap).getName())
                    + " is not read, so it is not known which names are taken or gone after it");
        }
    }

    /** Only the first such file is named, since all the files before the pending ones are likely to be the same. */
    private void noteIfApplied(SqlFile file, @Nullable QualifiedName createdAgain) {
        if (createdAgain != null && !hasNotedApplied) {
            hasNotedApplied = true;
            notices.add(Display.printable(file.name()) + " creates " + code(createdAgain.toSql())
                    + ", which the cluster or its snapshot has already. Check only the migrations that are still pending:"
                    + " those that have run give false errors");
        }
    }

    private static String whyEmpty(String text) {
        if (Tokenizer.of(text, 0, text.length()).atEnd()) {
            return "it holds no SQL";
        }
        return text.contains("CREATE SINK")
                ? "its CREATE SINK begins no statement, as in a table that psql prints"
                : "it has no CREATE statement";
    }

    private void noteIfEmpty(Path path, List<SqlFile> files) {
        if (!files.isEmpty() && emptyContext.keySet().containsAll(files)) {
            String notice = "the context " + Display.printable(path.toString()) + " defines nothing: "
                    + emptyContext.get(files.get(0));
            notices.add(notice);
            noticeHints.put(notice, new Hint(Hint.Kind.WRITE_SNAPSHOT));
        }
    }
}
