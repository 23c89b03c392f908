package dev.rwalter.cli;

import static dev.rwalter.text.Display.code;
import static java.util.stream.Collectors.joining;

import dev.rwalter.jdbc.JdbcCatalog;
import dev.rwalter.text.Display;
import dev.rwalter.text.Masking;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flag {@code --url}: connects, reads the catalog, and keeps the password out of every message. */
final class ClusterUrl {
    static final String FLAG = "url";

    private static final String EXAMPLE = "jdbc:postgresql://host:4566/dev?user=ci";
    private static final int TIMEOUT_SECONDS = 10;

    private ClusterUrl() {}

    static OptionSpec option() {
        return Command.option(
                FLAG,
                "JDBC_URL",
                "The cluster to read, as in " + EXAMPLE + ". The password comes from PGPASSWORD, .pgpass or the URL.");
    }

    /** Returns nothing if the flag is not given. */
    static Optional<JdbcCatalog> load(ParseResult arguments) {
        return Command.valuesWithPasswords(arguments, FLAG).stream()
                .reduce((earlier, later) -> later)
                .map(url -> url.replaceAll("(?<=[?&])password=?(&|$)", "")) // an empty password counts as none
                .map(url -> load(url, System.getenv("PGPASSWORD")));
    }

    private static JdbcCatalog load(String url, @Nullable String password) {
        // The driver would take a password anywhere else for part of a name, and print it.
        if (!url.matches("jdbc:postgresql:[^?@=]*+(\\?(\\w++(=[^&]*+)?+&?+)*+)?+")
                || url.matches("(?i).*[^?&l]password=.*")) {
            throw new UsageException("--url: write it as in " + code(EXAMPLE)
                    + ", with any password in PGPASSWORD or after `&password=`");
        }
        Properties properties = new Properties();
        properties.setProperty("loginTimeout", Integer.toString(TIMEOUT_SECONDS));
        // The default of 5 seconds would end a login before loginTimeout. With 0, a socketTimeout in the URL would not
        // apply.
        properties.setProperty("sslResponseTimeout", Integer.toString(Integer.MAX_VALUE));
        if (password != null && !password.isEmpty()) {
            properties.setProperty("password", password);
        }
        // The driver logs a URL that it cannot parse.
        LogManager.getLogManager().reset();
        try (Connection connection = driverFor(url).connect(url, properties)) {
            if (!url.matches(".*[?&]socketTimeout=.*")) {
                // Set only after the login, which it would otherwise end before a longer loginTimeout.
                connection.setNetworkTimeout(Runnable::run, TIMEOUT_SECONDS * 1000);
            }
            return JdbcCatalog.load(connection);
        } catch (SQLException | RuntimeException e) {
            throw new UsageException("cannot read the cluster: " + Display.printable(Masking.mask(cause(e))));
        }
    }

    private static Driver driverFor(String url) throws SQLException {
        if (DriverManager.drivers().findAny().isEmpty()) {
            throw new SQLException("the PostgreSQL driver is not on the class path; use the cli jar");
        }
        try {
            return DriverManager.getDriver(url);
        } catch (SQLException noneTakesIt) {
            throw new SQLException("the URL is malformed; write it as in " + code(EXAMPLE), noneTakesIt);
        }
    }

    /**
     * The driver's own words often say only that something failed. The password is not sought in them: neither the driver nor
     * the server repeats it, and masking a word that equals it would give it away.
     */
    private static String cause(Exception failure) {
        Throwable cause = failure.getCause();
        String message = withServersCauses(String.valueOf(failure.getMessage()));
        if (cause instanceof SocketTimeoutException || message.equals("Connection attempt timed out.")) {
            return "the server did not answer in time; `connectTimeout`, `loginTimeout` and `socketTimeout` in the URL set the seconds";
        } else if (cause instanceof UnknownHostException) {
            return "the host's name is not known";
        } else if (message.startsWith("The server requested") && message.contains("password")) {
            return "the server asks for a password; put it in PGPASSWORD or .pgpass";
        }
        return cause instanceof EOFException
                ? "the server closed the connection"
                : cause instanceof IOException && !message.contains("refused")
                        ? message + " (" + cause.getMessage() + ")"
                        : message;
    }

    /** RisingWave's first line says only that a statement failed. Its causes follow a line that begins "Caused by". */
    private static String withServersCauses(String message) {
        Stream<String> causes = message.lines()
                .dropWhile(line -> !line.startsWith("Caused by"))
                .skip(1)
                .takeWhile(line -> !line.isBlank())
                .map(line -> line.strip().replaceFirst("^\\d+: ", ""));
        return Stream.concat(message.lines().limit(1), causes).collect(joining(": "));
    }
}
