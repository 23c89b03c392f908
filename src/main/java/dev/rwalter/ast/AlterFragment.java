package dev.rwalter.ast;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * {@code ALTER FRAGMENT id, ... clause}.
 *
 * @param ids the fragments as listed; that a rate limit takes only one is for the validator to say
 * @param clause the change
 */
public record AlterFragment(List<FragmentId> ids, FragmentClause clause) implements Statement {
    /** Refuses an empty list. */
    public AlterFragment {
        ids = List.copyOf(ids);
        Sql.require(!ids.isEmpty(), "ALTER FRAGMENT needs at least one id");
        requireNonNull(clause, "clause");
    }

    /** Alters one fragment. */
    public AlterFragment(long id, FragmentClause clause) {
        this(List.of(new FragmentId(id)), clause);
    }

    @Override
    public String toSql() {
        return "ALTER FRAGMENT " + Sql.join(", ", ids) + " " + clause.toSql();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visitAlterFragment(this);
    }
}
