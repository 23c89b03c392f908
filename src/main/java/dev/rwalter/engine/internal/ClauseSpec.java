package dev.rwalter.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.engine.Release;
import dev.rwalter.text.Tsv;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code clauses.tsv}.
 *
 * @param since the first release that runs the clause; null if none does
 * @param documented whether a reference page shows it
 * @param words its keywords, from ALTER on
 * @param hint what a user must know of it that no page says
 */
public record ClauseSpec(
        @Nullable Release since,
        boolean documented,
        String words,
        @Nullable String hint) {
    private static final Map<String, ClauseSpec> BY_NAME = new LinkedHashMap<>();

    static {
        for (String[] row : Tsv.rows("clauses.tsv")) {
            Release since = row[1].equals("never") ? null : Table.release(row[1]);
            BY_NAME.put(row[0], new ClauseSpec(since, row[2].equals("yes"), row[3], Table.optionalText(row[4])));
        }
    }

    public static Collection<ClauseSpec> all() {
        return BY_NAME.values();
    }

    public static ClauseSpec of(Clause clause) {
        RateLimitKind kind = clause instanceof SetRateLimit set
                ? set.kind()
                : clause instanceof SetFragmentRateLimit set ? set.kind() : null;
        String name = clause.getClass().getSimpleName();
        return named(kind == null ? name : name + " " + kind);
    }

    public boolean isIn(Release release) {
        return since != null && release.isAtLeast(since);
    }

    /** Returns the keywords after the sink's name or the fragment's ids. */
    public String ownWords() {
        return words.split(" ", 3)[2];
    }

    static ClauseSpec named(String name) {
        return requireNonNull(BY_NAME.get(name), () -> "clauses.tsv has no row for " + name);
    }
}
