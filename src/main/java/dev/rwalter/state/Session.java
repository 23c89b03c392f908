package dev.rwalter.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Matcher.quoteReplacement;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.Placeholder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The settings of the connection that runs the statements. A setting that is not known has a stand-in for its value. */
final class Session {
    private static final Map<String, String> SERVER_DEFAULTS = Map.of(
            Server.SEARCH_PATH,
            Server.USER_SCHEMA + ", " + Server.DEFAULT_SCHEMA,
            Server.SINK_DECOUPLE,
            "default",
            Server.MAX_PARALLELISM,
            Integer.toString(Server.DEFAULT_MAX_PARALLELISM),
            Server.DATABASE,
            "");
    private static final List<String> ON = List.of("true", "enable");
    private static final List<String> OFF = List.of("false", "disable");

    /** Begins the stand-in for a setting to which the arms of a branch gave different values. */
    private static final String EITHER = "either";

    final Cell<Answer> isInTransaction;
    final Cell<Answer> isReadOnly;

    private final Release release;
    private final Map<String, Cell<String>> defaults = new HashMap<>();
    private final Map<String, Cell<String>> values = new HashMap<>();
    private final Map<String, List<String>> schemasByPath = new ConcurrentHashMap<>();

    /** If the user's catalog does not say which schemas its search_path has, the value that stands for that path. */
    private final @Nullable String hiddenPath;

    /** The search_path that the user has given, which wins over that of a catalog or a snapshot; empty if there is none. */
    private final String givenPath;

    Session(Database database) {
        UndoLog log = database.log;
        Catalog catalog = database.base.catalog;
        release = database.release;
        isInTransaction = log.cell(Answer.NO, Answer::merge);
        isReadOnly = log.cell(Answer.NO, Answer::merge);
        Map<String, String> initial = new HashMap<>(SERVER_DEFAULTS);
        initial.replaceAll((name, otherwise) -> catalog.setting(name).orElse(otherwise));
        givenPath = String.join(", ", database.start.searchPath());
        hiddenPath = givenPath.isEmpty() ? hiddenPath(catalog) : null;
        initial.computeIfPresent(
                Server.SEARCH_PATH,
                (name, path) -> givenPath.isEmpty() ? requireNonNullElse(hiddenPath, path) : givenPath);
        initial.forEach((name, value) -> {
            defaults.put(name, log.cell(value, (first, second) -> Placeholder.fresh()));
            values.put(
                    name,
                    log.cell(
                            value,
                            (first, second) -> name.equals(Server.SEARCH_PATH)
                                    ? eitherPath(first, second, database)
                                    : EITHER + Placeholder.fresh()));
        });
    }

    /** Two search_paths that differ only in {@code "$user"} are as good as the one that has it. */
    private static String eitherPath(String first, String second, Database database) {
        String user = Server.USER_SCHEMA + ", ";
        return first.equals(user + second) ? first : second.equals(user + first) ? second : database.eitherSchema();
    }

    /**
     * Without a search_path, new objects are taken to go to {@code public}. With {@code "$user"} on it, they may go to any
     * schema. The closing comma keeps either value apart from every path that a SET can give.
     */
    private static @Nullable String hiddenPath(Catalog catalog) {
        String path = catalog.setting(Server.SEARCH_PATH).orElse(null);
        if (path == null) {
            return catalog.equals(Catalog.unknown()) ? null : Server.DEFAULT_SCHEMA + ", ";
        }
        return path.contains("$user")
                ? path.replaceAll("\"?\\$user\"?", quoteReplacement(Placeholder.fresh())) + ", "
                : null;
    }

    void setTransaction(Ddl.Transaction transaction) {
        isInTransaction.set(Answer.of(transaction != Ddl.Transaction.NONE));
        isReadOnly.set(Answer.of(transaction == Ddl.Transaction.READ_ONLY));
    }

    /**
     * Starts a new session.
     *
     * @param mayBeTheOld whether the tool may go on with the old session, so that what it set for new sinks is not known
     */
    void connect(boolean mayBeTheOld) {
        setTransaction(Ddl.Transaction.NONE);
        values.forEach((name, value) -> {
            boolean mayLast = mayBeTheOld && (name.equals(Server.SINK_DECOUPLE) || name.equals(Server.MAX_PARALLELISM));
            if (!value.get().equals(defaultOf(name))) {
                value.set(mayLast ? Placeholder.fresh() : defaultOf(name));
            }
        });
    }

    /** Sets a variable, to its default if the value is null. */
    void set(String name, @Nullable String value) {
        if (Placeholder.isIn(name)) {
            List.of(Server.SEARCH_PATH, Server.SINK_DECOUPLE, Server.MAX_PARALLELISM)
                    .forEach(each -> set(each, Placeholder.fresh()));
        } else if (!values.containsKey(name) || (name.equals(Server.DATABASE) && !Feature.USE_DATABASE.isIn(release))) {
            return;
        } else if (value == null || Placeholder.isIn(value) || isValid(name, value)) {
            cell(name).set(value == null ? defaultOf(name) : value);
        } else if (name.equals(Server.MAX_PARALLELISM) && !Feature.MAX_PARALLELISM_RANGE.isIn(release)) {
            cell(name).set(Placeholder.fresh());
        }
        if (name.equals(Server.DATABASE)) {
            set(Server.SEARCH_PATH, null);
        }
    }

    /** Follows ALTER SYSTEM SET, whose effect on new sessions is not confirmed. */
    void markDefaultUnknown(String name) {
        defaults.forEach((each, value) -> {
            boolean isFixed = each.equals(Server.DATABASE) || (each.equals(Server.SEARCH_PATH) && !givenPath.isEmpty());
            if (!isFixed && (each.equals(name) || Placeholder.isIn(name))) {
                value.set(Placeholder.fresh());
                set(each, null);
            }
        });
    }

    /** Has every later session start with the present settings. */
    void keepAsDefaults() {
        if (!givenPath.isEmpty()) {
            set(Server.SEARCH_PATH, givenPath);
        }
        defaults.forEach((name, value) -> value.set(get(name)));
    }

    static boolean follows(String name) {
        return SERVER_DEFAULTS.containsKey(name);
    }

    String get(String name) {
        return cell(name).get();
    }

    /** Returns a setting's value if it is known. */
    Optional<String> setting(String name) {
        return Optional.of(get(name))
                .filter(value -> !value.isEmpty() && !Placeholder.isIn(value) && !value.equals(hiddenPath));
    }

    /** Returns the schemas on the search_path, without {@code "$user"}. */
    List<String> searchPath() {
        return schemasByPath.computeIfAbsent(get(Server.SEARCH_PATH), Server::schemasOf);
    }

    boolean isPathHidden() {
        return get(Server.SEARCH_PATH).equals(hiddenPath);
    }

    boolean hasUnknownUserOnPath() {
        return get(Server.SEARCH_PATH).contains(Server.USER_SCHEMA);
    }

    /** Whether a name with this database in it may mean an object of the session's database. */
    boolean mayBeIn(@Nullable String database) {
        return database == null
                || Placeholder.isIn(database)
                || setting(Server.DATABASE).map(database::equals).orElse(true);
    }

    /** Whether {@code sink_decouple} is off. A placeholder is assumed to hold a value with which statements succeed. */
    Answer forbidsDecoupling() {
        String value = get(Server.SINK_DECOUPLE).toLowerCase(Locale.ROOT);
        return value.startsWith(EITHER) ? Answer.MAYBE : Answer.of(OFF.contains(value));
    }

    /** Adds the settings that a sink takes from the session that creates it. */
    SinkFacts.Builder addSettings(SinkFacts.Builder facts, @Nullable ConnectorSpec connector) {
        String decouple = get(Server.SINK_DECOUPLE).toLowerCase(Locale.ROOT);
        if (ON.contains(decouple) || OFF.contains(decouple)) {
            facts.decoupled(ON.contains(decouple));
        } else if (decouple.equals("default") && connector != null) {
            facts.decoupled(connector.decoupledByDefault());
        }
        String max = get(Server.MAX_PARALLELISM);
        return isValid(Server.MAX_PARALLELISM, max) ? facts.maxParallelism((int) Double.parseDouble(max)) : facts;
    }

    private static boolean isValid(String name, String value) {
        if (name.equals(Server.MAX_PARALLELISM)) {
            double number = Lexical.isDigits(value) ? Double.parseDouble(value) : 0;
            return number >= 2 && number <= Server.LARGEST_MAX_PARALLELISM;
        }
        String word = value.toLowerCase(Locale.ROOT);
        return !name.equals(Server.SINK_DECOUPLE) || ON.contains(word) || OFF.contains(word) || word.equals("default");
    }

    private Cell<String> cell(String name) {
        return requireNonNull(values.get(name));
    }

    private String defaultOf(String name) {
        return requireNonNull(defaults.get(name)).get();
    }
}
