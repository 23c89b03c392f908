package dev.rwalter.cli;

import static dev.rwalter.text.Display.code;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.jdbc.JdbcCatalog;
import dev.rwalter.text.Display;
import dev.rwalter.text.Masking;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.logging.LogManager;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flag {@code --url}: connects, reads the catalog, and keeps the password out of every message. */
final class ClusterUrl {
    static final String FLAG = "url";

    private static final String EXAMPLE = "jdbc:postgresql://host:4566/dev?user=ci";
    private static final String TIMEOUT_SECONDS = "10";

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
                .map(url -> load(url, System.getenv("PGPASSWORD")));
    }

    private static JdbcCatalog load(String url, @Nullable String password) {
        // The driver would take a password anywhere else for part of a name, and print it.
        if (!url.matches("jdbc:postgresql:[^?@=]*+(\\?(\\w++=[^&]*+&?+)*+)?+")
                || url.matches("(?i).*[^?&l]password=.*")) {
            throw new UsageException("--url: write it as in " + code(EXAMPLE)
                    + ", with any password in PGPASSWORD or after `&password=`");
        }
        Properties properties = new Properties();
        List.of("connectTimeout", "loginTimeout", "socketTimeout")
                .forEach(name -> properties.setProperty(name, TIMEOUT_SECONDS));
        if (password != null) {
            properties.setProperty("password", password);
        }
        // The driver logs a URL that it cannot parse.
        LogManager.getLogManager().reset();
        try (Connection connection = driverFor(url).connect(url, properties)) {
            return JdbcCatalog.load(connection);
        } catch (SQLException | RuntimeException e) {
            throw new UsageException(
                    "cannot read the cluster: " + Display.printable(withoutPasswords(cause(e), url, password)));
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

    /** The driver's own words often say only that something failed. */
    private static String cause(Exception failure) {
        Throwable cause = failure.getCause();
        String message =
                String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        if (cause instanceof SocketTimeoutException || message.contains("timed out")) {
            return "the server did not answer in time; `loginTimeout` and `socketTimeout` in the URL set the seconds";
        } else if (cause instanceof UnknownHostException) {
            return "the host's name is not known";
        }
        return cause instanceof EOFException
                ? "the server closed the connection"
                : cause instanceof IOException && !message.contains("refused")
                        ? message + " (" + cause.getMessage() + ")"
                        : message;
    }

    private static String withoutPasswords(String message, String url, @Nullable String password) {
        List<String> secrets = new ArrayList<>(Stream.ofNullable(password).toList());
        Pattern.compile("(?i)password=([^&]++)").matcher(url).results().forEach(match -> {
            secrets.add(match.group(1));
            secrets.add(URLDecoder.decode(match.group(1).replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8));
        });
        return secrets.stream()
                .filter(secret -> !secret.isEmpty())
                .reduce(message, (text, secret) -> text.replace(secret, Masking.MASK));
    }
}
