package dev.rwalter.assertj;

import dev.rwalter.ast.Statement;
import java.nio.file.Path;
import org.assertj.core.api.SoftAssertions;

/**
 * AssertJ's soft assertions, with those of {@link SqlAssertions}. {@code assertAll()} reports all that failed. The
 * methods that a {@link SqlAssert} inherits, such as {@code isEqualTo}, still fail at once.
 */
// As in SqlAssert.
@SuppressWarnings("exports")
public final class SqlSoftAssertions extends SoftAssertions {
    /** Starts with no failure. */
    public SqlSoftAssertions() {}

    /** As {@link SqlAssertions#assertThatSql(String)}. */
    public SqlAssert assertThatSql(String sql) {
        return SqlAssertions.assertThatSql(sql).reportingTo(this);
    }

    /** As {@link SqlAssertions#assertThatSql(Statement)}. */
    public SqlAssert assertThatSql(Statement statement) {
        return SqlAssertions.assertThatSql(statement).reportingTo(this);
    }

    /** As {@link SqlAssertions#assertThatMigrations(Path)}. */
    public SqlAssert assertThatMigrations(Path folder) {
        return SqlAssertions.assertThatMigrations(folder).reportingTo(this);
    }

    /** As {@link SqlAssertions#assertThatMigrationsOnClassPath(String)}. */
    public SqlAssert assertThatMigrationsOnClassPath(String folder) {
        return SqlAssertions.assertThatMigrationsOnClassPath(folder).reportingTo(this);
    }
}
