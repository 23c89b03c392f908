package dev.rwalter.lint;

import dev.rwalter.ddl.Ddl;
import java.util.ArrayList;
import java.util.List;

/** One thing that a run does. Some steps hold others. */
sealed interface Step {
    /** Reads a file. Unless it is reported on, it only changes the state. */
    record Read(SqlFile file, boolean isReported) implements Step {}

    /** A migration that would run here, and is not read. */
    record Gap(String path) implements Step {}

    /** Something that happens between two files. */
    record Between(Ddl.Client event) implements Step {}

    /** Steps that are checked and then undone, such as a rollback. */
    record Undone(List<Step> steps) implements Step {}

    /** Like {@link Undone}, for a file that is a deployment of its own. A pause that it leaves is reported. */
    record Alone(Read read) implements Step {}

    /**
     * Files and histories that have no order among each other.
     *
     * @param areEnvironments whether each member has its own database, so that they do not affect each other
     */
    record Group(List<List<Step>> members, boolean areEnvironments) implements Step {}

    /** Returns the files that are reported on, once for each time that one is checked. */
    static List<SqlFile> reportedIn(List<Step> steps) {
        List<SqlFile> files = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Read read && read.isReported()) {
                files.add(read.file());
            } else if (step instanceof Alone alone) {
                files.add(alone.read().file());
            } else if (step instanceof Undone undone) {
                files.addAll(reportedIn(undone.steps()));
            } else if (step instanceof Group group) {
                group.members().forEach(member -> files.addAll(reportedIn(member)));
            }
        }
        return files;
    }
}
