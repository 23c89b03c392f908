package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.Ddl.IfExists;
import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Event;
import dev.rwalter.state.UnseenChanges.Change;
import dev.rwalter.state.UnseenChanges.Scope;
import dev.rwalter.text.Placeholder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the statements so far have made of the user's catalog, which itself is never changed. Not thread-safe.
 *
 * <p>Where a branch or a hidden statement leaves open whether the server takes a statement, the state keeps only what holds
 * either way.
 */
public final class State {
    /**
     * What the user has said about how statements are run.
     *
     * @param isHistoryComplete whether what neither the catalog nor a statement shows does not exist
     * @param searchPath the schemas with which each session starts; empty for those of the catalog
     */
    public record Start(boolean isHistoryComplete, List<String> searchPath) {
        public static final Start BATCH = new Start(false, List.of());
    }

    private final Database database;
    private final Session session;
    private final Blocks blocks;
    private final Catalog catalog;

    public State(Catalog base, Optional<Release> target, Start start) {
        database = new Database(base, target, start);
        session = database.session;
        blocks = new Blocks(database);
        catalog = new StateCatalog(database);
    }

    /** Returns a view that always answers from the present state. */
    public Catalog catalog() {
        return catalog;
    }

    /** Returns the transaction that the session is certainly in. */
    public Ddl.Transaction transaction() {
        if (session.isReadOnly.get() == Answer.YES) {
            return Ddl.Transaction.READ_ONLY;
        }
        return session.isInTransaction.get() == Answer.YES ? Ddl.Transaction.OPEN : Ddl.Transaction.NONE;
    }

    /** Whether the statement with this node paused something that nothing has resumed or dropped since. */
    public boolean isStillPaused(RateLimit limit) {
        return database.pauses.isInForce(limit);
    }

    /** Returns the files that hold the definitions which a sink may have. */
    public List<String> filesThatDefine(QualifiedName sink) {
        return database.relations.find(sink, RelationKind.SINK).places().stream()
                .flatMap(place -> Relations.valueOf(place.entry()).files().stream())
                .toList();
    }

    /** Returns the name that a CREATE would give, if the cluster or its snapshot has a relation there; else null. */
    public @Nullable QualifiedName nameThatClusterHas(Ddl ddl) {
        if (ddl instanceof Ddl.CreateSink sink && sink.ifExists() == IfExists.FAIL) {
            return database.relations.isInCluster(sink.name(), true) ? sink.name() : null;
        }
        return ddl instanceof Ddl.CreateRelation create
                        && !create.ifNotExists()
                        && database.relations.isInCluster(create.name(), false)
                ? create.name()
                : null;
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

    /** Does what the server would do with a statement, which may be nothing. */
    public void apply(Ddl ddl) {
        String databaseBefore = session.get(Server.DATABASE);
        if (ddl instanceof Ddl.Transaction transaction) {
            session.setTransaction(transaction);
        } else if (ddl instanceof Ddl.SetVariable set) {
            session.set(set.name(), set.value());
        } else if (ddl instanceof Ddl.Client client) {
            applyClient(client);
        } else if (ddl instanceof Ddl.EndOfSnapshot end) {
            endSnapshot(end.header());
        } else if (ddl instanceof Ddl.SetProperties set) {
            database.sinks.setProperties(set);
        } else if (ddl instanceof Ddl.LimitSink limit) {
            database.pauses.limitSink(limit);
        } else if (ddl instanceof Ddl.LimitFragment limit) {
            database.pauses.limitFragment(limit);
        } else {
            // The statements above are those that the server also runs in a READ ONLY transaction.
            database.log.when(session.isReadOnly.get().not(), () -> define(ddl));
        }
        if (!databaseBefore.equals(session.get(Server.DATABASE))) {
            // If only one arm of a branch gets here, FORGOTTEN does not last, and REPLACED does.
            database.markContents(Change.REPLACED);
            database.markContents(Change.FORGOTTEN);
        }
    }

    private void applyClient(Ddl.Client client) {
        switch (client) {
            case INCLUDE -> database.markEverythingUnknown();
            case RECONNECT -> {
                session.connect(false);
                session.set(Server.DATABASE, Placeholder.fresh());
            }
            case END_OF_FILE -> {
                session.connect(true);
                if (!database.base.isHistoryComplete) {
                    database.markAll(Change.FILE_ENDED);
                }
            }
        }
    }

    private void endSnapshot(SnapshotHeader header) {
        session.keepAsDefaults();
        database.relations.noteSnapshot();
        database.connectionsAndSecrets.showsSecrets.set(true);
        if (!header.hasAllRelations()) {
            database.sinkChanges.mark(Change.MAY_EXIST, Scope.ALL);
            database.relationChanges.mark(Change.MAY_EXIST, Scope.ALL);
        }
        if (!header.hasAllSecrets()) {
            database.secretChanges.mark(Change.MAY_EXIST, Scope.ALL);
        }
    }

    private void define(Ddl ddl) {
        if (ddl instanceof Ddl.CreateRelation create) {
            database.relations.create(create);
        } else if (ddl instanceof Ddl.CreateSink create) {
            database.sinks.create(create);
        } else if (ddl instanceof Ddl.DropRelation drop) {
            database.drops.dropRelation(drop);
        } else if (ddl instanceof Ddl.RenameRelation rename) {
            database.relations.rename(rename);
        } else if (ddl instanceof Ddl.MoveRelation move) {
            database.relations.setSchema(move);
        } else if (ddl instanceof Ddl.SwapRelations swap) {
            database.relations.swap(swap);
        } else if (ddl instanceof Ddl.SetOwner set) {
            database.sinks.setOwner(set);
        } else if (ddl instanceof Ddl.UnseenAlter alter) {
            database.sinkChanges.mark(Change.CREATED, Scope.ALL);
            database.sinks.forget(alter.sink());
            database.pauses.markAllUnknown();
        } else if (ddl instanceof Ddl.MayExist sink) {
            database.sinks.mayExist(sink);
        } else if (ddl instanceof Ddl.CreateUser user) {
            database.users.create(user.name(), user.isAdmin());
        } else if (ddl instanceof Ddl.SetAdmin set) {
            database.users.setAdmin(set.user(), set.isAdmin());
        } else if (ddl instanceof Ddl.Create create) {
            create(create);
        } else if (ddl instanceof Ddl.Change change) {
            change(change);
        } else if (ddl instanceof Ddl.Drop drop) {
            drop(drop);
        } else if (ddl instanceof Ddl.SetDefault set) {
            session.markDefaultUnknown(set.name());
        } else if (ddl instanceof Ddl.Unseen unseen) {
            applyUnseen(unseen);
        }
    }

    private void create(Ddl.Create create) {
        if (create.kind() == ObjectKind.SCHEMA) {
            database.schemas.create(create.name().last().text());
        } else {
            database.connectionsAndSecrets.create(create);
        }
    }

    private void change(Ddl.Change change) {
        String name = change.name().last().text();
        if (change.kind() == ObjectKind.CONNECTION) {
            database.connectionsAndSecrets.alterConnection(change.name());
        } else if (change.newName() != null && change.kind() == ObjectKind.SCHEMA) {
            database.schemas.rename(name, change.newName());
        } else if (change.newName() != null && change.kind() == ObjectKind.USER) {
            database.users.rename(name, change.newName());
        }
    }

    private void drop(Ddl.Drop drop) {
        if (drop.kind() == ObjectKind.SCHEMA) {
            database.drops.dropSchema(drop.name().last().text(), drop.cascade());
        } else if (drop.kind() == ObjectKind.USER) {
            database.users.names.drop(drop.name().last().text());
        } else {
            database.connectionsAndSecrets.drop(drop);
            if (drop.cascade()) {
                applyUnseen(Ddl.Unseen.CASCADE);
            }
        }
    }

    private void applyUnseen(Ddl.Unseen unseen) {
        switch (unseen) {
            case CREATE -> database.markAll(Change.CREATED);
            case CASCADE -> database.drops.markAnyDropped();
            case CHANGE -> database.markAll(Change.REPLACED);
            case FRAGMENT -> {}
        }
        if (unseen != Ddl.Unseen.CREATE) {
            database.pauses.markAllUnknown();
        }
    }
}
