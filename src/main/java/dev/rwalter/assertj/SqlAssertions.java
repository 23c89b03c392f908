package dev.rwalter.assertj;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Statement;
import dev.rwalter.lint.Placeholders;
import java.nio.file.Path;

/** The entry points of the assertions. {@link SqlSoftAssertions} has the same. */
public final class SqlAssertions {
    private SqlAssertions() {}

    /** Asserts on one statement or a whole script, in which a CREATE SINK tells the connector to later statements. */
    public static SqlAssert assertThatSql(String sql) {
        requireNonNull(sql, "sql");
        return new SqlAssert(sql);
    }

    /** Asserts on a tree's SQL. Nothing in its names and values is taken for a placeholder. */
    public static SqlAssert assertThatSql(Statement statement) {
        return new SqlAssert(statement.toSql()).reading(Placeholders.TEXT);
    }

    /** Asserts on a folder of migrations, or on one file, as {@code rw-alter check} would check it. */
    public static SqlAssert assertThatMigrations(Path folder) {
        requireNonNull(folder, "folder");
        return new SqlAssert(folder, linter -> linter.check(folder));
    }

    /** Asserts on a folder such as {@code db/migration}, in every root and jar of the class path that has it. */
    public static SqlAssert assertThatMigrationsOnClassPath(String folder) {
        requireNonNull(folder, "folder");
        return new SqlAssert(folder, linter -> ClassPath.check(linter, folder));
    }
}
