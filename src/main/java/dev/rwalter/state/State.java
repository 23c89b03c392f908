package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Event;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the statements so far have made of the user's catalog, which itself is never changed. Not thread-safe.
 *
 * <p>Where a branch or a hidden statement leaves open whether the server takes a statement, the state keeps only what holds
 * either way. This class builds the parts, each from those before it, and hands each statement to the part that follows it.
 */
public final class State {
    /**
     * What the user has said about how statements are run.
     *
     * @param isHistoryComplete whether what neither the catalog nor a statement shows does not exist
     * @param searchPath the schemas with which each session starts; empty for those of the catalog
     * @param user who runs the statements; null for the catalog's {@linkplain Catalog#sessionUser user}
     */
    public record Start(
            boolean isHistoryComplete,
            List<String> searchPath,
            @Nullable String user) {}

    private final UndoLog log = new UndoLog();
    private final SinkNames sinkNames = new SinkNames();
    private final boolean isHistoryComplete;
    private final BaseCatalog base;
    private final Namespaces namespaces;
    private final Blocks blocks;
    private final Session session;
    private final Users users;
    private final Schemas schemas;
    private final Resolver resolver;
    private final Connections connections;
    private final Secrets secrets;
    private final Dependencies dependencies;
    private final Jobs jobs;
    private final Pauses pauses;
    private final Removals removals;
    private final Drops drops;
    private final Moves moves;
    private final Sinks sinks;
    private final SinkAlters sinkAlters;
    private final Relations relations;
    private final ClusterRelations clusterRelations;
    private final StateCatalog catalog;
    private final NameQueries queries;
    private final NamesToForget toForget;
    private final FileRuns files;

    /** All that has been applied, if the state is to be frozen. Otherwise it is null, since scripts are too large to keep that. */
    private @Nullable List<Batch.Applied> applied;

    public State(Catalog usersCatalog, Optional<Release> target, Start start) {
        Release release = target.orElse(Release.newest());
        isHistoryComplete = start.isHistoryComplete();
        base = new BaseCatalog(usersCatalog, start, release);
        namespaces = new Namespaces(log, base);
        blocks = new Blocks(log, namespaces, () -> forgetEverything(Change.REPLACED));
        files = new FileRuns(log, namespaces, isHistoryComplete);
        session = new Session(log, base.catalog, start, release, namespaces::newAmbiguousSchema);
        users = new Users(log, namespaces.users, base.catalog);
        schemas = new Schemas(log, namespaces);
        resolver = new Resolver(log, namespaces, schemas, session, base);
        connections = new Connections(log, namespaces, resolver);
        secrets = new Secrets(log, namespaces.secrets, resolver, base.catalog);
        dependencies = new Dependencies(log, namespaces, resolver, connections, base);
        jobs = new Jobs(log, namespaces, dependencies, base);
        pauses = new Pauses(log, namespaces, dependencies);
        removals = new Removals(log, namespaces, dependencies, jobs, pauses);
        drops = new Drops(log, namespaces, resolver, schemas, dependencies, connections, removals, base, release);
        Creates creates = new Creates(log, namespaces, resolver, dependencies, removals, pauses, sinkNames);
        JobSettings settings = new JobSettings(session);
        moves = new Moves(log, namespaces, resolver, schemas, dependencies, creates);
        sinks = new Sinks(
                log,
                namespaces,
                resolver,
                dependencies,
                creates,
                connections,
                jobs,
                settings,
                () -> session.user().map(users::idOf),
                target);
        sinkAlters = new SinkAlters(log, namespaces, resolver, users, connections, release);
        relations = new Relations(log, namespaces, resolver, dependencies, creates, settings, sinks);
        clusterRelations = new ClusterRelations(log, namespaces, resolver, dependencies, base.knowsNothing());
        queries = new NameQueries(namespaces, resolver, schemas, base.index, sinkNames);
        toForget = new NamesToForget(log, namespaces, resolver, schemas);
        catalog = new StateCatalog(
                base, namespaces, resolver, schemas, users, session, dependencies, jobs, connections, secrets);
    }

    /** Returns the state before a batch, which has no blocks. The time for that does not depend on what the catalog holds. */
    public static State ofBatch(Catalog catalog, Optional<Release> target) {
        State state = new State(catalog, target, new Start(false, List.of(), null));
        Batch.before(catalog).map(Batch::state).ifPresent(earlier -> {
            state.session.continueFrom(earlier.session);
            state.resolver.continueFrom(earlier.resolver);
        });
        return state;
    }

    /** Returns the catalog that is left once {@code batch} has applied its statements to a state. It never changes. */
    public static Catalog catalogAfter(Catalog catalog, Optional<Release> target, Consumer<State> batch) {
        Optional<Batch> earlier = Batch.before(catalog);
        Catalog start = earlier.map(Batch::start).orElse(catalog);
        List<Batch.Applied> applied = new ArrayList<>();
        State state = ofBatch(start, target);
        state.applied = applied;
        earlier.ifPresent(before -> before.changes().forEach(each -> state.apply(each.ddl(), each.statement())));
        batch.accept(state);
        state.base.freeze();
        state.catalog.batch = new Batch(start, applied, state, new CatalogIndex(state.catalog));
        return state.catalog;
    }

    /** Returns a view that always answers from the present state. */
    public Catalog catalog() {
        return catalog;
    }

    /** Returns the names of one kind that fit, in no order. {@code fits} is given the schema, if there is one, and the name. */
    public Set<QualifiedName> names(ObjectKind kind, BiPredicate<String, String> fits) {
        return catalog.names(kind, fits);
    }

    public NameQueries queries() {
        return queries;
    }

    /** Returns the schemas in which a name without one is sought. */
    public List<String> searchPath() {
        return session.searchPath().schemas(session.userOnPath());
    }

    /** Returns the transaction that the session is certainly in. */
    public Ddl.Transaction transaction() {
        return session.transaction();
    }

    /** Whether the statement with this node paused something that nothing has resumed or dropped since. */
    public boolean isStillPaused(RateLimit limit) {
        return pauses.isInForce(limit);
    }

    /** Returns the present name of the sink that the statement with this node paused; nothing if that is not known. */
    public Optional<QualifiedName> pausedSink(RateLimit limit) {
        return pauses.sinkOf(limit)
                .map(sink -> schemas.qualified(sink.key()))
                .filter(name -> !Placeholder.isIn(name.toSql()));
    }

    /** Makes a name unknown from the end of the present file. See {@link NamesToForget}. */
    public void forgetAfterThisFile(ObjectKind kind, QualifiedName name) {
        toForget.add(kind, name);
    }

    public FileRuns files() {
        return files;
    }

    /** Returns the name that a CREATE would give, if the cluster or its snapshot has a relation there; else null. */
    public @Nullable QualifiedName nameThatClusterHas(Ddl ddl) {
        return clusterRelations.createdAgainBy(ddl);
    }

    /** Opens a block. Each must be closed with {@link #end}. */
    public void begin(Event.Begin kind) {
        blocks.begin(kind);
    }

    /** Ends the first arm of the innermost branch, and starts the second from the state before the branch. */
    public void otherwise() {
        blocks.otherwise();
    }

    public void end() {
        blocks.end();
    }

    /**
     * Does what the server would do with a statement, which may be nothing.
     *
     * @param statement where it is written; null for a change that comes from no statement
     */
    public void apply(Ddl ddl, @Nullable Supplier<Location> statement) {
        if (applied != null) {
            applied.add(new Batch.Applied(ddl, statement));
        }
        log.setStatement(statement);
        Setting database = session.get(Server.DATABASE);
        run(ddl);
        if (!session.get(Server.DATABASE).equals(database)) {
            // DATABASE_CHANGED makes every name unseen, but outlasts a branch only if both arms change the
            // database. REPLACED_HERE outlasts it if either does, and leaves every name in doubt.
            namespaces.markDatabase(Change.REPLACED_HERE);
            namespaces.markDatabase(Change.DATABASE_CHANGED);
        }
    }

    private void run(Ddl ddl) {
        if (ddl instanceof Ddl.Perhaps perhaps) {
            log.when(Answer.MAYBE, () -> run(perhaps.ddl()));
        } else if (ddl instanceof Ddl.Wait wait) {
            await(wait.sink());
        } else if (ddl instanceof Ddl.CancelJobs) {
            jobs.unready().forEach(removals::perhapsRemove);
        } else if (ddl instanceof Ddl.Transaction transaction) {
            session.setTransaction(transaction);
        } else if (ddl instanceof Ddl.SetVariable set) {
            session.set(set.name(), set.value());
        } else if (ddl instanceof Ddl.Client client) {
            applyClient(client);
        } else if (ddl instanceof Ddl.EndOfSnapshot end) {
            session.endSnapshot(end.user());
            clusterRelations.endSnapshot(end.header().hasAllRelations());
            secrets.endSnapshot(end.header().hasAllSecrets());
        } else if (ddl instanceof Ddl.SetProperties set) {
            sinkAlters.setProperties(set);
        } else if (ddl instanceof Ddl.LimitSink limit) {
            resolver.applyTo(limit.sink(), RelationKind.SINK, sink -> pauses.limitSink(sink, limit));
        } else if (ddl instanceof Ddl.LimitFragment limit) {
            pauses.limitFragment(limit);
        } else if (!blocks.areTooDeep()) {
            // The statements above are those that the server also runs in a READ ONLY transaction.
            log.when(session.isReadOnly().not(), () -> define(ddl));
        }
    }

    private void await(@Nullable QualifiedName sink) {
        if (sink == null) {
            jobs.awaitAll();
        } else {
            resolver.applyTo(sink, RelationKind.SINK, jobs::await);
        }
    }

    private void applyClient(Ddl.Client client) {
        switch (client) {
            case INCLUDE -> forgetEverything(Change.REPLACED);
            case INCLUDE_OF_CHECKED_FILE -> forgetEverything(Change.REPLACED_HERE);
            case RECONNECT -> session.reconnect();
            case END_OF_FILE -> {
                toForget.endFile();
                session.startNextFile();
                jobs.endFile();
                markInPartialHistory(Change.FILE_ENDED);
            }
            case END_OF_CONTEXT -> jobs.countAllAsReady();
            case GAP -> {
                jobs.countAllAsReady();
                markInPartialHistory(Change.UNREAD_FILE);
            }
        }
    }

    private void markInPartialHistory(Change change) {
        if (!isHistoryComplete) {
            namespaces.markAll(change);
        }
    }

    /** Notes that statements ran which cannot be seen, as in an included file. */
    private void forgetEverything(Change change) {
        namespaces.markAll(change);
        pauses.noteHiddenResume();
        jobs.countAllAsReady();
        session.forgetVariables();
    }

    private void define(Ddl ddl) {
        if (ddl instanceof Ddl.CreateRelation create) {
            relations.create(create);
        } else if (ddl instanceof Ddl.CreateSink create) {
            sinks.create(create);
        } else if (ddl instanceof Ddl.DropRelation drop) {
            if (Placeholder.isIn(drop.name().toSql())) {
                pauses.noteHiddenResume();
            }
            drops.dropRelation(drop);
        } else if (ddl instanceof Ddl.RenameRelation rename) {
            moves.rename(rename);
        } else if (ddl instanceof Ddl.MoveRelation move) {
            moves.setSchema(move);
        } else if (ddl instanceof Ddl.SwapRelations swap) {
            moves.swap(swap);
        } else if (ddl instanceof Ddl.SetOwner set) {
            sinkAlters.setOwner(set);
        } else if (ddl instanceof Ddl.SetTableOwner set) {
            sinkAlters.setOwner(set);
        } else if (ddl instanceof Ddl.LacksBackfill lacks) {
            sinkAlters.markWithoutBackfill(lacks.sink());
        } else if (ddl instanceof Ddl.DropConnector drop) {
            relations.dropConnector(drop.table());
        } else if (ddl instanceof Ddl.AlterConnection alter) {
            connections.alter(alter.name(), alter.options());
        } else if (ddl instanceof Ddl.HiddenClause alter) {
            sinkAlters.followHiddenClause(alter.sink());
            pauses.noteHiddenResume();
        } else if (ddl instanceof Ddl.MayExist sink) {
            sinkNames.add(sink.name());
            sinks.mayExist(sink);
        } else if (ddl instanceof Ddl.CreateUser user) {
            users.create(user.name(), user.isAdmin());
            resolver.noteUserOrSchema(user.name());
        } else if (ddl instanceof Ddl.SetAdmin set) {
            users.setAdmin(set.user(), set.isAdmin());
            resolver.noteUserOrSchema(set.user());
        } else if (ddl instanceof Ddl.Create create) {
            create(create);
        } else if (ddl instanceof Ddl.RestoreSchema schema) {
            createSchema(schema.name());
        } else if (ddl instanceof Ddl.Change change) {
            change(change.kind(), change.name(), change.newName());
        } else if (ddl instanceof Ddl.Drop drop) {
            drop(drop);
        } else if (ddl instanceof Ddl.SetDefault set) {
            session.alterSystem(set.name());
        } else if (ddl instanceof Ddl.Hidden hidden) {
            applyHidden(hidden);
        } else {
            throw new IllegalStateException(
                    "State does not follow " + ddl.getClass().getSimpleName());
        }
    }

    private void create(Ddl.Create create) {
        String name = create.name().last().text();
        if (create.kind() == ObjectKind.CONNECTION) {
            connections.create(create);
        } else if (create.kind() == ObjectKind.SECRET) {
            secrets.create(create.name());
        } else if (!name.startsWith(Server.RESERVED_SCHEMA_PREFIX)) {
            createSchema(name);
        }
    }

    private void createSchema(String name) {
        schemas.create(name);
        resolver.noteUserOrSchema(name);
    }

    private void change(ObjectKind kind, QualifiedName qualified, @Nullable String newName) {
        String name = qualified.last().text();
        if (kind == ObjectKind.CONNECTION) {
            connections.forget(qualified);
        } else if (kind == ObjectKind.SCHEMA && newName == null) {
            schemas.forgetOwner(name);
        } else if (kind == ObjectKind.SCHEMA && newName != null) {
            schemas.rename(name, newName);
            resolver.noteUserOrSchema(newName);
        } else if (kind == ObjectKind.USER) {
            users.alter(name);
            if (newName != null) {
                users.rename(name, newName);
                resolver.noteUserOrSchema(newName);
            }
        }
    }

    private void drop(Ddl.Drop drop) {
        if (drop.kind() == ObjectKind.SCHEMA) {
            drops.dropSchema(drop.name().last().text(), drop.cascade());
        } else if (drop.kind() == ObjectKind.USER) {
            users.drop(drop.name().last().text());
        } else if (drop.kind() == ObjectKind.CONNECTION) {
            drops.dropConnection(drop);
        } else {
            drops.dropSecret(drop.name());
            if (drop.cascade()) {
                applyHidden(Ddl.Hidden.CASCADE);
            }
        }
    }

    private void applyHidden(Ddl.Hidden hidden) {
        switch (hidden) {
            case CREATE -> namespaces.markAll(Change.CREATED);
            case CASCADE -> removals.markCascade(/* hasUnknownDependents= */ true);
            case CHANGE -> namespaces.markAll(Change.REPLACED);
            case FRAGMENT -> {}
        }
        if (hidden != Ddl.Hidden.CREATE) {
            pauses.noteHiddenResume();
        }
    }
}
