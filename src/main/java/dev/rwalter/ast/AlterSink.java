package dev.rwalter.ast;

import static java.util.Objects.requireNonNull;

/**
 * {@code ALTER SINK name clause}.
 *
 * @param name the sink
 * @param clause the change
 */
public record AlterSink(QualifiedName name, SinkClause clause) implements Statement {
    /** Refuses null. */
    public AlterSink {
        requireNonNull(name, "name");
        requireNonNull(clause, "clause");
    }

    /** Alters the sink with exactly this unqualified name. */
    public AlterSink(String name, SinkClause clause) {
        this(QualifiedName.of(name), clause);
    }

    @Override
    public String toSql() {
        return "ALTER SINK " + name.toSql() + " " + clause.toSql();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visitAlterSink(this);
    }
}
