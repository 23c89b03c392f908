package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Placeholder;
import dev.rwalter.text.Lexical;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The settings of the connection that runs the statements. One that is not known has a stand-in for its value. */
final class Session {
    private static final Map<String, String> SERVER_DEFAULTS = Map.of(
            Server.SEARCH_PATH,
            Server.DEFAULT_SCHEMA,
            Server.SINK_DECOUPLE,
            "default",
            Server.MAX_PARALLELISM,
            Integer.toString(Server.DEFAULT_MAX_PARALLELISM),
            Server.DATABASE,
            "");
    private static final List<String> ON = List.of("true", "enable");
    private static final List<String> OFF = List.of("false", "disable");

    final UndoLog.Cell<Ddl.Transaction> transaction;

    private final Release release;
    private final Map<String, UndoLog.Cell<String>> defaults = new HashMap<>();
    private final Map<String, UndoLog.Cell<String>> values = new HashMap<>();
    private Map.Entry<String, List<String>> lastPath = Map.entry("", List.of());

    Session(UndoLog log, Catalog catalog, Release release) {
        this.release = release;
        transaction = log.cell(Ddl.Transaction.NONE, (before, after) -> Ddl.Transaction.NONE);
        SERVER_DEFAULTS.forEach((name, otherwise) -> {
            String value = catalog.setting(name).orElse(otherwise);
            defaults.put(name, log.cell(value, (before, after) -> Placeholder.fresh()));
            values.put(name, log.cell(value, (before, after) -> Placeholder.fresh()));
        });
    }

    /** Starts a new session. If it may be the old one after all, what that one changed is not known. */
    void connect(boolean mayBeReused) {
        transaction.set(Ddl.Transaction.NONE);
        values.forEach((name, value) -> {
            boolean mayCarryOver =
                    mayBeReused && (name.equals(Server.SINK_DECOUPLE) || name.equals(Server.MAX_PARALLELISM));
            if (!value.get().equals(defaultOf(name))) {
                value.set(mayCarryOver ? Placeholder.fresh() : defaultOf(name));
            }
        });
    }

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

    /** What ALTER SYSTEM does to new sessions is not confirmed. */
    void markDefaultUnknown(String name) {
        defaults.forEach((each, value) -> {
            if (!each.equals(Server.DATABASE) && (each.equals(name) || Placeholder.isIn(name))) {
                value.set(Placeholder.fresh());
                set(each, null);
            }
        });
    }

    void keepAsDefaults() {
        defaults.forEach((name, value) -> value.set(get(name)));
    }

    static boolean follows(String name) {
        return SERVER_DEFAULTS.containsKey(name);
    }

    String get(String name) {
        return cell(name).get();
    }

    Optional<String> setting(String name) {
        return Optional.ofNullable(values.get(name))
                .map(UndoLog.Cell::get)
                .filter(value -> !value.isEmpty() && !Placeholder.isIn(value));
    }

    /** Without {@code "$user"}, which is taken to name no schema. */
    List<String> searchPath() {
        String text = get(Server.SEARCH_PATH);
        if (!text.equals(lastPath.getKey())) {
            lastPath = Map.entry(text, Server.schemasOf(text));
        }
        return lastPath.getValue();
    }

    boolean hasInitialPath() {
        return get(Server.SEARCH_PATH).equals(defaultOf(Server.SEARCH_PATH));
    }

    boolean mayBeIn(@Nullable String database) {
        return database == null
                || Placeholder.isIn(database)
                || setting(Server.DATABASE).map(database::equals).orElse(true);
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

    private UndoLog.Cell<String> cell(String name) {
        return requireNonNull(values.get(name));
    }

    private String defaultOf(String name) {
        return requireNonNull(defaults.get(name)).get();
    }
}
