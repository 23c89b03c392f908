package dev.rwalter.lint.tools;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Flyway's file names say: which files it runs, and in which order. */
public final class Flyway {
    private static final Pattern NAME = Pattern.compile("(?s)(?:(V|[UB](?=.*__))(\\d++(?:[._]\\d++)*+)(?:__.*)?"
            + "|(R)__.*|((?:before|after)[A-Z][A-Za-z]*+|createSchema)(?:__.*)?)\\.[A-Za-z][\\w.]*+");

    /** The kinds of file, in the order in which they run. */
    enum Phase {
        BEFORE,
        VERSIONED,
        BETWEEN,
        REPEATABLE,
        AFTER,
        /** A callback of another command than {@code migrate}, or of a failure. */
        ASIDE
    }

    /**
     * One file with a name that Flyway knows.
     *
     * @param prefix V, U, B or R; empty for a callback
     * @param version sorts as versions do; empty if the file has none
     */
    public record Migration(String path, Phase phase, String prefix, String version) {
        public boolean isBaseline() {
            return prefix.equals("B");
        }

        public boolean runsBeforeVersions() {
            return phase == Phase.BEFORE;
        }

        /** Returns what Flyway refuses to find twice in one project: a version, or the name of a repeatable file. Else empty. */
        public String uniqueKey() {
            return prefix.equals("V") ? prefix + version : prefix.equals("R") ? FileNames.nameOf(path) : "";
        }
    }

    private Flyway() {}

    /** Whether a file is one of Flyway's that {@code migrate} does not run, so that later files see nothing of it. */
    public static boolean isUndone(String path) {
        Migration file = read(path).orElse(null);
        return file != null && (file.prefix().equals("U") || file.phase() == Phase.ASIDE);
    }

    /** Returns Flyway's files among some, in the order in which they run. Names of callbacks alone do not show Flyway. */
    public static List<Migration> inOrder(Collection<String> paths) {
        List<Migration> all =
                paths.stream().flatMap(path -> read(path).stream()).toList();
        if (all.stream().allMatch(each -> each.prefix().isEmpty())) {
            return List.of();
        }
        Comparator<Migration> order = Comparator.comparing(Migration::phase)
                .thenComparing(Migration::version)
                .thenComparingInt(each -> "VUB".indexOf(each.prefix()))
                .thenComparing(each -> FileNames.nameOf(each.path()));
        return all.stream().sorted(order).toList();
    }

    /** Returns nothing for a name that Flyway does not know. */
    public static Optional<Migration> read(String path) {
        Matcher parts = NAME.matcher(FileNames.nameOf(path));
        if (!parts.matches()) {
            return Optional.empty();
        } else if (parts.group(1) != null) {
            return Optional.of(new Migration(path, Phase.VERSIONED, parts.group(1), FileNames.version(parts.group(2))));
        }
        return Optional.of(
                parts.group(3) == null
                        ? new Migration(path, phaseOf(parts.group(4)), "", "")
                        : new Migration(path, Phase.REPEATABLE, "R", ""));
    }

    private static Phase phaseOf(String callback) {
        if (callback.matches(".*(Error|Undo|Clean|Info|Repair|Baseline).*")) {
            return Phase.ASIDE;
        } else if (callback.equals("afterVersioned") || callback.equals("beforeRepeatables")) {
            return Phase.BETWEEN;
        }
        return callback.startsWith("after") && !callback.equals("afterConnect") && !callback.equals("afterValidate")
                ? Phase.AFTER
                : Phase.BEFORE;
    }
}
