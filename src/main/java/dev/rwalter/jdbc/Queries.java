package dev.rwalter.jdbc;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs the SELECTs of one load. */
final class Queries {
    /** The class of SQLSTATE for a table or column that is not there, or not for this user. */
    private static final String CANNOT_READ = "42";

    /** Takes one row. */
    interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    Queries(Connection connection) {
        this.connection = connection;
    }

    void read(String sql, RowReader reader) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                reader.read(rows);
            }
        }
    }

    /** Returns whether the server has what the query asks for. In a transaction, a failure ends all further queries. */
    boolean readIfPresent(String sql, RowReader reader) throws SQLException {
        try {
            read(sql, reader);
            return true;
        } catch (SQLException e) {
            if (String.valueOf(e.getSQLState()).startsWith(CANNOT_READ) && connection.getAutoCommit()) {
                return false;
            }
            throw e;
        }
    }
}
