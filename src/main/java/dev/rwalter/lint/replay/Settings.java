package dev.rwalter.lint.replay;

import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.lint.script.TokenKind;
import dev.rwalter.lint.script.Tokens;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Replays the statements that change a session. */
final class Settings {
    private static final String SEARCH_PATH = "search_path";
    private static final String SINK_DECOUPLE = "sink_decouple";
    private static final String MAX_PARALLELISM = "streaming_max_parallelism";
    private static final List<String> FOLLOWED = List.of(SEARCH_PATH, SINK_DECOUPLE, MAX_PARALLELISM);

    private final Journal journal;
    private final Release release;

    /** The settings whose default ALTER SYSTEM may have changed. */
    private final Journal.Cell<List<String>> changedDefaults;

    private Session session;

    Settings(Journal journal, Release release) {
        this.journal = journal;
        this.release = release;
        changedDefaults = journal.cell(List.of(), (before, after) -> after);
        session = new Session(journal);
    }

    Session session() {
        return session;
    }

    void connect() {
        session = new Session(journal);
        changedDefaults.get().forEach(this::forget);
    }

    /** Replays what follows SET. LOCAL makes no difference to the server. */
    void set(Tokens tokens) {
        if (tokens.isAny("SESSION", "LOCAL")) {
            tokens.advance();
        }

        String name = settingName(tokens);
        if (!tokens.accept('=') && !tokens.accept("TO")) {
            forget(name);
        } else if (name.equals("database")) {
            use(tokens);
        } else if (name.equals(ObjectName.HIDDEN)
                || isTemplated(tokens.copy())
                || (tokens.is("DEFAULT") && changedDefaults.get().contains(name))) {
            forget(name);
        } else if (name.equals(SEARCH_PATH)) {
            session.searchPath.set(tokens.is("DEFAULT") ? Session.DEFAULT_PATH : path(tokens));
        } else if (name.equals(SINK_DECOUPLE)) {
            setDecoupling(tokens.unquoted());
        } else if (name.equals(MAX_PARALLELISM)) {
            setMaxParallelism(tokens);
        }
    }

    /** Replays what follows RESET or {@code set_config(}, whose effects are not confirmed. */
    void doubt(Tokens tokens) {
        forget(tokens.is("ALL") ? ObjectName.HIDDEN : settingName(tokens));
    }

    /** Replays what follows ALTER SYSTEM SET. */
    void setDefault(Tokens tokens) {
        String name = settingName(tokens);
        changedDefaults.set(FOLLOWED.stream()
                .filter(each -> each.equals(name)
                        || name.equals(ObjectName.HIDDEN)
                        || changedDefaults.get().contains(each))
                .toList());
        forget(name);
    }

    void use(Tokens tokens) {
        if (Feature.USE_DATABASE.isIn(release)) {
            session.database.set(tokens.isTemplated() ? session.unnamed() : tokens.folded());
            session.searchPath.set(Session.DEFAULT_PATH);
        }
    }

    /** Forgets one setting, or all for a hidden name. */
    void forget(String name) {
        switch (name) {
            case SEARCH_PATH -> session.searchPath.set(List.of(session.unnamed()));
            case SINK_DECOUPLE -> session.decoupling.set(Session.Decoupling.UNKNOWN);
            case MAX_PARALLELISM -> session.maxParallelism.set(Session.UNKNOWN_PARALLELISM);
            case ObjectName.HIDDEN -> FOLLOWED.forEach(this::forget);
            default -> {}
        }
    }

    private static String settingName(Tokens tokens) {
        String name =
                tokens.isTemplated() ? ObjectName.HIDDEN : tokens.unquoted().toLowerCase(Locale.ROOT);
        tokens.advance();
        return name;
    }

    private static boolean isTemplated(Tokens tokens) {
        while (!tokens.atEnd() && !tokens.isTemplated() && tokens.kind() != TokenKind.TAG) {
            tokens.advance();
        }
        return !tokens.atEnd();
    }

    /** Unlike PostgreSQL, the server folds no item, and splits the joined list again at each comma and space. */
    private static List<String> path(Tokens tokens) {
        List<String> schemas = new ArrayList<>();
        do {
            schemas.addAll(List.of(tokens.unquoted().split(", ", -1)));
            tokens.advance();
        } while (tokens.accept(','));
        schemas.removeIf(schema -> schema.isEmpty()
                || schema.equals("\"$user\"")
                || schema.equals("$user")
                || Server.SYSTEM_SCHEMAS.contains(schema));
        return schemas;
    }

    private void setDecoupling(String value) {
        session.decoupling.set(
                switch (value.toLowerCase(Locale.ROOT)) {
                    case "true", "enable" -> Session.Decoupling.ON;
                    case "false", "disable" -> Session.Decoupling.OFF;
                    case "default" -> Session.Decoupling.BY_CONNECTOR;
                    default -> session.decoupling.get();
                });
    }

    private void setMaxParallelism(Tokens tokens) {
        String text = tokens.unquoted();
        double value = tokens.is("DEFAULT")
                ? Server.DEFAULT_MAX_PARALLELISM
                : Lexical.isDigits(text) ? Double.parseDouble(text) : 0;
        if (value >= 2 && value <= Server.LARGEST_MAX_PARALLELISM) {
            session.maxParallelism.set((int) value);
        } else if (!Feature.MAX_PARALLELISM_RANGE.isIn(release)) {
            forget(MAX_PARALLELISM);
        }
    }
}
