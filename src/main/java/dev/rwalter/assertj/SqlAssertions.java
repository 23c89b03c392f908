package dev.rwalter.assertj;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** The entry points of the assertions. */
public final class SqlAssertions {
    private SqlAssertions() {}

    /** Asserts on one statement or a whole script, in which a CREATE SINK tells the connector to later statements. */
    public static SqlAssert assertThatSql(String sql) {
        requireNonNull(sql, "sql");
        return new SqlAssert(sql, null);
    }

    /** Asserts on a folder of migrations, or on one file, as {@code rw-alter check} would check it. */
    public static SqlAssert assertThatMigrations(Path folder) {
        requireNonNull(folder, "folder");
        return new SqlAssert("", folder);
    }
}
