package dev.rwalter.jdbc;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * A connection that answers from {@code answers.json}: what PostgreSQL returned for each query over the recorded rows.
 * Any method that a load has no business calling fails.
 */
public final class RecordedServer {
    static final Path CLUSTERS = Path.of(System.getProperty("basedir", "."), "src/test/resources/recorded/clusters");

    final Map<String, List<List<String>>> answers;
    private final Map<String, SQLException> failures = new HashMap<>();
    final List<String> queries = new ArrayList<>();

    /** Null until the owner of a connection sets one. */
    public Integer readTimeoutMillis;

    public RecordedServer() throws IOException {
        this("quiet");
    }

    /** {@code cluster} names a folder in {@link #CLUSTERS}. */
    public RecordedServer(String cluster) throws IOException {
        this(new ObjectMapper()
                .readValue(
                        CLUSTERS.resolve(cluster + "/answers.json").toFile(),
                        new TypeReference<Map<String, List<List<String>>>>() {}));
    }

    RecordedServer(Map<String, List<List<String>>> answers) {
        this.answers = new HashMap<>(answers);
        setSession("PostgreSQL 13.14.0-RisingWave-3.0.3 (unknown)", "root");
    }

    public static JdbcCatalog catalogOf(String cluster) {
        try {
            return new RecordedServer(cluster).load();
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    JdbcCatalog load() throws SQLException {
        return JdbcCatalog.load(connection());
    }

    /** A query goes by the table that it reads. */
    static String subject(String sql) {
        return sql.contains("connector_props")
                ? "connector_props"
                : sql.contains(" FROM ") ? sql.replaceAll(".* FROM \\w+\\.(\\w+).*", "$1") : "session";
    }

    public void add(String subject, String... row) {
        answers.computeIfAbsent(subject, none -> new ArrayList<>()).add(Arrays.asList(row));
    }

    /** Makes a query fail in RisingWave's manner, with the deepest cause last. */
    public void fail(String subject, String sqlState, String... causes) {
        StringBuilder message = new StringBuilder(
                "ERROR: Failed to prepare the statement\n\nCaused by these errors (recent errors listed first):\n");
        for (int i = 0; i < causes.length; i++) {
            message.append("  ").append(i + 1).append(": ").append(causes[i]).append('\n');
        }
        fail(subject, new SQLException(message.toString(), sqlState));
    }

    void fail(String subject, SQLException failure) {
        failures.put(subject, failure);
    }

    void setSession(String version, String user) {
        answers.put("session", List.of(List.of(version, user, "dev")));
    }

    public Connection connection() {
        Statement statement = proxy(Statement.class, (self, method, args) -> switch (method.getName()) {
            case "executeQuery" -> answer((String) args[0]);
            case "close" -> null;
            default -> throw new AssertionError(method);
        });
        return proxy(Connection.class, (self, method, args) -> switch (method.getName()) {
            case "createStatement" -> statement;
            default -> throw new AssertionError(method);
        });
    }

    /** A connection for a caller that owns it, and so may also set its timeout and close it. */
    public Connection connectionToClose() {
        Connection connection = connection();
        return proxy(Connection.class, (self, method, args) -> switch (method.getName()) {
            case "setNetworkTimeout" -> {
                readTimeoutMillis = (Integer) args[1];
                yield null;
            }
            case "close" -> null;
            default -> method.invoke(connection, args);
        });
    }

    /** A connection whose {@code commit} stands for sending a statement, which makes this change to the answers. */
    public Connection connectionThatChanges(Runnable change) {
        Connection connection = connection();
        return proxy(Connection.class, (self, method, args) -> {
            if (method.getName().equals("commit")) {
                change.run();
                return null;
            }
            return method.invoke(connection, args);
        });
    }

    private ResultSet answer(String sql) throws SQLException {
        queries.add(sql);
        if (failures.containsKey(subject(sql))) {
            throw failures.get(subject(sql));
        }
        return proxy(
                ResultSet.class,
                new Rows(answers.getOrDefault(subject(sql), List.of()).iterator()));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(RecordedServer.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static final class Rows implements InvocationHandler {
        private final Iterator<List<String>> rows;
        private List<String> row;
        private String cell;

        Rows(Iterator<List<String>> rows) {
            this.rows = rows;
        }

        @Override
        public Object invoke(Object self, Method method, Object[] args) {
            cell = args == null ? cell : row.get((int) args[0] - 1);
            return switch (method.getName()) {
                case "next" -> {
                    row = rows.hasNext() ? rows.next() : null;
                    yield row != null;
                }
                case "getString" -> cell;
                case "getBoolean" -> "t".equals(cell);
                case "getLong" -> cell == null ? 0L : Long.parseLong(cell);
                case "getInt" -> cell == null ? 0 : Integer.parseInt(cell);
                case "wasNull" -> cell == null;
                case "close" -> null;
                default -> throw new AssertionError(method);
            };
        }
    }
}
