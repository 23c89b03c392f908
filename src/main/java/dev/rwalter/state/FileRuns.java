package dev.rwalter.state;

import dev.rwalter.state.log.FileGroup.Sharing;
import dev.rwalter.state.log.OpenGroups;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import java.util.List;

/** Runs files, and groups of files that have no order. Each member of a group is a file or a whole history. */
public final class FileRuns {
    /** Each survey follows an object through one more file that renames it. The limit keeps the time linear. */
    private static final int MOST_SURVEYS = 4;

    private final OpenGroups groups;
    private final Namespaces namespaces;
    private final boolean isHistoryComplete;

    FileRuns(UndoLog log, Namespaces namespaces, boolean isHistoryComplete) {
        this.groups = log.files();
        this.namespaces = namespaces;
        this.isHistoryComplete = isHistoryComplete;
    }

    /** Runs the statements of one file. No other file runs in between them. */
    public void runFile(Runnable statements) {
        groups.runFile(statements);
    }

    /**
     * Runs members that share a database, so that any file of one may run between two files of another.
     *
     * <p>Unchecked runs, called surveys, come first. One shows what each member does alone. The next shows what it does to the
     * objects of the others, as when a teardown's CASCADE reaches the sinks of the migrations, and so on until nothing is new.
     * A group inside another's survey gets only one, since the time would otherwise multiply with each level of folders.
     *
     * @param uncheckedRuns for each member, runs its files without reporting on them
     * @param checkedRuns for each member in the same order, checks its files; empty if none is to be checked
     */
    public void runUnordered(List<Runnable> uncheckedRuns, List<Runnable> checkedRuns) {
        run(Sharing.EVERYTHING, groups.isSurveying() ? 1 : MOST_SURVEYS, uncheckedRuns, checkedRuns);
    }

    /**
     * Like {@link #runUnordered}, for environments such as {@code dev} and {@code prod}, each of which must work on its own. They
     * may still share a database, so in a complete history what one creates may exist in another.
     */
    public void runEnvironments(List<Runnable> uncheckedRuns, List<Runnable> checkedRuns) {
        run(isHistoryComplete ? Sharing.CREATIONS : Sharing.NOTHING, 1, uncheckedRuns, checkedRuns);
    }

    private void run(Sharing sharing, int mostSurveys, List<Runnable> uncheckedRuns, List<Runnable> checkedRuns) {
        groups.runGroup(sharing, group -> {
            boolean mayFindMore = true;
            for (int i = 0; mayFindMore && i < mostSurveys; i++) {
                // A statement must not count as refused for a name that another member turns out to create.
                mayFindMore = group.survey(uncheckedRuns, () -> namespaces.markAll(Change.MAY_EXIST));
            }
            group.check(checkedRuns);
        });
    }
}
