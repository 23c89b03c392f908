package dev.rwalter.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.text.Placeholder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The connection that runs the statements: its user, its transaction and its variables.
 *
 * <p>A variable has three values. The <em>built-in</em> one is compiled into the server, and {@code SET x TO DEFAULT} gives it.
 * The <em>start</em> value is the one with which each new connection begins. It comes from the user's catalog or from a snapshot,
 * which is a script that recreates a cluster, and is otherwise the built-in one. The <em>present</em> value is what SET changes.
 *
 * <p>A value is the empty text if nothing shows one.
 */
final class Session {
    /** The built-in values of the variables that rules read, apart from the search_path. */
    private static final Map<String, String> BUILT_IN = Map.of(
            Server.SHARED_SOURCE, "true",
            Server.BACKGROUND_DDL, "false",
            Server.SNAPSHOT_BACKFILL, "true",
            Server.SINK_DECOUPLE, "default",
            Server.MAX_PARALLELISM, Integer.toString(Server.DEFAULT_MAX_PARALLELISM),
            Server.DATABASE, "");

    /**
     * The variables that fix a new sink's or source's facts for good. Rules report errors from those facts, so these become hidden
     * whenever they may have changed.
     */
    private static final List<String> FIXED_AT_CREATION =
            List.of(Server.SINK_DECOUPLE, Server.MAX_PARALLELISM, Server.SHARED_SOURCE);

    private record Variable<T>(Cell<T> atStart, Cell<T> present) {
        boolean isChanged() {
            return !present.get().equals(atStart.get());
        }

        void returnToStart() {
            present.set(atStart.get());
        }

        void keepAsStart() {
            atStart.set(present.get());
        }

        void setBoth(T value) {
            atStart.set(value);
            present.set(value);
        }
    }

    private final UndoLog log;
    private final Catalog catalog;
    private final Release release;
    private final Supplier<String> newAmbiguousSchema;
    private final Map<String, Variable<Setting>> variables = new HashMap<>();
    private final Variable<SearchPath> path;
    private SearchPath builtInPath;

    /** The search_path of {@code --search-path}, which wins over that of a catalog or a snapshot. */
    private final Optional<SearchPath> givenPath;

    /** Who runs the statements, by {@code --run-as} or the catalog. */
    private final Optional<String> givenUser;

    private final Cell<Optional<String>> user;

    /** Who took the snapshot. If no user is known, {@code "$user"} on the search_path stands for this one. */
    private final Cell<Optional<String>> snapshotUser;

    private final Cell<Answer> isInTransaction;
    private final Cell<Answer> isReadOnly;

    /** {@code newAmbiguousSchema} makes the stand-in for a search_path that differs between the arms of a branch. */
    Session(UndoLog log, Catalog catalog, State.Start start, Release release, Supplier<String> newAmbiguousSchema) {
        this.log = log;
        this.catalog = catalog;
        this.release = release;
        this.newAmbiguousSchema = newAmbiguousSchema;
        BinaryOperator<Answer> either = Answer::merge;
        isInTransaction = log.cell(Answer.NO, either);
        isReadOnly = log.cell(Answer.NO, either);
        givenUser = Optional.ofNullable(start.user()).or(catalog::sessionUser);
        BinaryOperator<Optional<String>> unknownUser = (first, second) -> Optional.empty();
        user = log.cell(givenUser, unknownUser);
        snapshotUser = log.cell(Optional.empty(), unknownUser);
        givenPath = start.searchPath().isEmpty()
                ? Optional.empty()
                : Optional.of(SearchPath.of(String.join(", ", start.searchPath())));
        SearchPath firstPath = givenPath.orElse(SearchPath.of(catalog, givenUser.isPresent()));
        path = new Variable<>(
                log.cell(firstPath, (first, second) -> SearchPath.hidden()), log.cell(firstPath, this::eitherPath));
        // A catalog may find names on the built-in path without saying whom "$user" stands for. It then knows
        // that path better than its text tells, so SET search_path TO DEFAULT returns to asking the catalog.
        boolean startsBuiltIn = firstPath.isKnownOnlyToCatalog()
                && catalog.setting(Server.SEARCH_PATH)
                        .orElse(Server.DEFAULT_PATH)
                        .equals(Server.DEFAULT_PATH);
        builtInPath = startsBuiltIn ? firstPath : SearchPath.of(Server.DEFAULT_PATH);
        for (String name : BUILT_IN.keySet()) {
            variable(name);
        }
    }

    Optional<String> user() {
        return user.get();
    }

    /** Returns whom {@code "$user"} on the search_path stands for, if that is known. */
    Optional<String> userOnPath() {
        return user.get().isPresent() ? user.get() : snapshotUser.get();
    }

    SearchPath searchPath() {
        return path.present().get();
    }

    /** Returns the present value of a variable other than the search_path. It must be one that has a built-in value here. */
    Setting get(String name) {
        return requireNonNull(variables.get(name)).present().get();
    }

    /** Returns the present value of any variable, if it is known. */
    Optional<String> show(String name) {
        if (name.equals(Server.SEARCH_PATH)) {
            return searchPath().value();
        }
        return variables.containsKey(name) ? get(name).value() : catalog.setting(name);
    }

    /** Whether a name that begins with this database, or with none, may mean an object of the session's database. */
    boolean mayBeInThisDatabase(@Nullable String database) {
        return database == null
                || Placeholder.isIn(database)
                || get(Server.DATABASE).value().map(database::equals).orElse(true);
    }

    Answer isReadOnly() {
        return isReadOnly.get();
    }

    /** Returns the transaction that the session is certainly in. */
    Ddl.Transaction transaction() {
        if (isReadOnly.get().isCertain()) {
            return Ddl.Transaction.READ_ONLY;
        }
        return isInTransaction.get().isCertain() ? Ddl.Transaction.OPEN : Ddl.Transaction.NONE;
    }

    void setTransaction(Ddl.Transaction transaction) {
        isInTransaction.set(Answer.of(transaction != Ddl.Transaction.NONE));
        isReadOnly.set(Answer.of(transaction == Ddl.Transaction.READ_ONLY));
    }

    /** Takes over the transaction and the variables of a session that an earlier batch has left. */
    void continueFrom(Session earlier) {
        isInTransaction.set(earlier.isInTransaction.get());
        isReadOnly.set(earlier.isReadOnly.get());
        builtInPath = earlier.builtInPath;
        path.present().set(earlier.searchPath());
        BUILT_IN.keySet().forEach(name -> variable(name).present().set(earlier.get(name)));
    }

    /** Follows SET. A null value is DEFAULT. */
    void set(String name, @Nullable String value) {
        if (Placeholder.isIn(name)) {
            forgetVariables();
        } else if (name.equals(Server.SEARCH_PATH)) {
            path.present().set(value == null ? builtInPath : SearchPath.of(value));
        } else if (name.equals(Server.DATABASE)) {
            use(Setting.of(requireNonNullElse(value, "")));
        } else if (value == null || Placeholder.isIn(value) || JobSettings.isValid(name, value)) {
            variable(name).present().set(Setting.of(value == null ? BUILT_IN.getOrDefault(name, "") : value));
        } else if (name.equals(Server.MAX_PARALLELISM) && !Feature.MAX_PARALLELISM_RANGE.isIn(release)) {
            // This release takes a value that is out of range, and what a sink then gets is not known.
            variable(name).present().set(Setting.hidden());
        }
        // The server refuses any other value, and the variable keeps the one that it had.
    }

    /** Hides the search_path and the variables in {@link #FIXED_AT_CREATION}, since an unread statement may have set them. */
    void forgetVariables() {
        path.present().set(SearchPath.hidden());
        FIXED_AT_CREATION.forEach(name -> variable(name).present().set(Setting.hidden()));
    }

    /**
     * Follows ALTER SYSTEM SET. Which connections it affects was not tried on a server, so the start and present values are
     * hidden.
     */
    void alterSystem(String name) {
        boolean mayBeAny = Placeholder.isIn(name);
        variables.forEach((each, variable) -> {
            if ((mayBeAny || each.equals(name)) && !each.equals(Server.DATABASE)) {
                variable.setBoth(Setting.hidden());
            }
        });
        if ((mayBeAny || name.equals(Server.SEARCH_PATH)) && givenPath.isEmpty()) {
            path.setBoth(SearchPath.hidden());
        }
    }

    /** Call at the end of a snapshot. Its SET statements show the cluster's start values, so the present ones become those. */
    void endSnapshot(@Nullable String takenBy) {
        snapshotUser.set(givenUser.isEmpty() ? Optional.ofNullable(takenBy) : Optional.empty());
        givenPath.ifPresent(path.present()::set);
        path.keepAsStart();
        variables.values().forEach(Variable::keepAsStart);
    }

    /**
     * Call between two files. The next is assumed to get a new connection. But the migration tool may keep the old one, so a
     * variable in {@link #FIXED_AT_CREATION} that was changed becomes hidden.
     */
    void startNextFile() {
        connect(givenUser, FIXED_AT_CREATION);
    }

    /** Follows psql's {@code \connect}, whose database and user are not read. */
    void reconnect() {
        connect(Optional.empty(), List.of());
        variable(Server.DATABASE).present().set(Setting.hidden());
    }

    private void connect(Optional<String> newUser, List<String> unknownIfChanged) {
        setTransaction(Ddl.Transaction.NONE);
        user.set(newUser);
        path.returnToStart();
        variables.forEach((name, variable) -> {
            if (variable.isChanged()) {
                variable.present()
                        .set(
                                unknownIfChanged.contains(name)
                                        ? Setting.hidden()
                                        : variable.atStart().get());
            }
        });
    }

    /** Follows USE, which moves to another database and also resets the search_path. */
    private void use(Setting database) {
        if (Feature.USE_DATABASE.isIn(release)) {
            variable(Server.DATABASE).present().set(database);
            path.present().set(builtInPath);
        }
    }

    private Variable<Setting> variable(String name) {
        return variables.computeIfAbsent(name, unused -> {
            Setting first = Setting.of(catalog.setting(name).orElse(BUILT_IN.getOrDefault(name, "")));
            // A hidden value is assumed to be one with which statements succeed. An ambiguous one is not.
            return new Variable<>(
                    log.cell(first, (one, other) -> Setting.hidden()),
                    log.cell(first, (one, other) -> new Setting.Ambiguous()));
        });
    }

    /** Few users have a schema of their own, so two paths that differ only in {@code "$user"} count as the one that has it. */
    private SearchPath eitherPath(SearchPath first, SearchPath second) {
        return first.addsUserTo(second)
                ? first
                : second.addsUserTo(first) ? second : SearchPath.of(newAmbiguousSchema.get());
    }
}
