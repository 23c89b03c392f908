package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.SinkClause;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Directive;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.Placeholder;
import dev.rwalter.state.Uncertainty.Event;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A catalog that follows statements, on top of the user's, which it never changes. Not thread-safe. */
public final class State {
    private final Database database;
    private final Session session;
    private final Relations relations;
    private final Drops drops;
    private final Sinks sinks;
    private final Pauses pauses;
    private final Catalog catalog;
    private final boolean hasTarget;

    /** The blocks that are open: branches and macros. */
    private Deque<Directive> blocks = new ArrayDeque<>();

    private boolean isRestoring;

    /** With a complete history, what neither the catalog nor a statement shows does not exist. */
    public State(Catalog base, Optional<Release> target, boolean isHistoryComplete) {
        hasTarget = target.isPresent();
        database = new Database(base, target.orElse(Release.newest()), isHistoryComplete);
        session = database.session;
        relations = new Relations(database);
        drops = new Drops(database, relations);
        sinks = new Sinks(database, relations);
        pauses = new Pauses(database.log, relations);
        catalog = new StateCatalog(database, relations, sinks);
    }

    /** Returns a view that always answers from the present state. */
    public Catalog catalog() {
        return catalog;
    }

    public Ddl.Transaction transaction() {
        return session.transaction.get();
    }

    /** Whether this very node paused something that nothing has resumed or dropped since. */
    public boolean isStillPaused(RateLimit limit) {
        return pauses.isInForce(limit);
    }

    /** Starts a new session, which may be the last one again if a tool runs several files on one connection. */
    public void connect(boolean mayBeReused) {
        inSameDatabase(() -> session.connect(mayBeReused));
    }

    /** Time passes, in which anything may be created or dropped by hand. What is known of a sink stays. */
    public void markGap() {
        database.markGap();
    }

    /** Applies statements, closes the blocks that they leave open, and lets them close no others. */
    public void run(Runnable statements) {
        Deque<Directive> outer = blocks;
        blocks = new ArrayDeque<>();
        statements.run();
        while (!blocks.isEmpty()) {
            closeBlock();
        }
        blocks = outer;
    }

    /** Applies statements that may or may not run. */
    public void runPerhaps(Runnable statements) {
        database.log.beginBranch();
        run(statements);
        database.log.endBranch();
    }

    /** Applies statements, and then undoes them. */
    public void runAndUndo(Runnable statements) {
        database.log.checkpoint();
        run(statements);
        database.log.rollBack();
    }

    /** Applies statements that describe a cluster. None is refused, and the last settings are its defaults. */
    public void restore(SnapshotHeader header, Runnable statements) {
        isRestoring = true;
        run(statements);
        isRestoring = false;
        session.keepAsDefaults();
        database.showsSecrets.set(true);
        if (!header.hasAllRelations()) {
            database.sinks.markAll(Event.CREATED);
            database.otherRelations.markAll(Event.CREATED);
        }
        if (!header.hasAllSecrets()) {
            database.secrets.markAll(Event.CREATED);
        }
    }

    public void apply(Directive directive) {
        switch (directive) {
            case IF -> {
                blocks.push(directive);
                database.log.beginBranch();
            }
            case ELSE -> {
                apply(Directive.END_IF);
                apply(Directive.IF);
            }
            case MACRO -> {
                blocks.push(directive);
                database.log.checkpoint();
                database.markGap();
                database.markAll(Event.CREATED);
            }
            case END_IF, END_MACRO -> {
                if (blocks.peek() == (directive == Directive.END_IF ? Directive.IF : Directive.MACRO)) {
                    closeBlock();
                }
            }
            case INCLUDE -> {
                applyUnseen(Ddl.Unseen.CHANGE);
                session.set(Placeholder.fresh(), null);
            }
            case RECONNECT -> {
                connect(false);
                apply(new Ddl.SetVariable(Server.DATABASE, Placeholder.fresh()));
            }
            case BLOCK, END_BLOCK -> {}
        }
    }

    public void apply(Ddl ddl) {
        if (ddl instanceof Ddl.Transaction transaction) {
            session.transaction.set(transaction);
        } else if (ddl instanceof Ddl.SetVariable set) {
            inSameDatabase(() -> session.set(set.name(), set.value()));
        } else if (transaction() != Ddl.Transaction.READ_ONLY) {
            define(ddl);
        }
    }

    /** Applies an ALTER that the server takes. */
    public void apply(ParsedAlter parsed) {
        Statement statement = parsed.parsed().orElseThrow();
        if (statement instanceof AlterSink alter) {
            alterSink(alter.name(), alter.clause(), parsed);
        } else if (statement instanceof AlterFragment alter && alter.clause() instanceof SetFragmentRateLimit set) {
            FragmentId id = alter.ids().get(0);
            pauses.set(parsed.isKnown(id) ? id : new Object(), set.kind(), set.limit(), !parsed.isKnown(id));
        }
    }

    private void alterSink(QualifiedName name, SinkClause clause, ParsedAlter parsed) {
        if (clause instanceof RenameTo rename) {
            relations.rename(new Ddl.RenameRelation(
                    RelationKind.SINK, name, rename.name().last().text()));
        } else if (clause instanceof SetSchema set) {
            relations.move(new Ddl.MoveRelation(
                    RelationKind.SINK, name, set.schema().last().text()));
        } else if (clause instanceof SwapWith swap) {
            relations.swap(new Ddl.SwapRelations(RelationKind.SINK, name, swap.other()));
        } else if (clause instanceof OwnerTo owner) {
            sinks.change(
                    name, facts -> facts.toBuilder().owner(owner.user().text()).build());
        } else if (clause instanceof ConnectorWith with) {
            List<Option> options =
                    with.options().stream().map(parsed::withStandIns).toList();
            sinks.change(
                    name,
                    facts -> new Facts(facts)
                            .alter(options)
                            .addTo(facts.toBuilder())
                            .build());
        } else if (clause instanceof SetRateLimit set) {
            Place place = relations.findOrImply(name, RelationKind.SINK);
            if (place != null) {
                boolean isTemplated = place.schema().isUnknown() || Placeholder.isIn(place.name());
                pauses.set(requireNonNull(place.holder()), set.kind(), set.limit(), isTemplated);
            }
        }
    }

    private void define(Ddl ddl) {
        if (ddl instanceof Ddl.CreateRelation create) {
            relations.create(create);
        } else if (ddl instanceof Ddl.CreateSink create) {
            sinks.create(create, hasTarget, isRestoring);
        } else if (ddl instanceof Ddl.DropRelation drop) {
            if (drop.kind() != RelationKind.SINK || !sinks.isReserved(drop.name())) {
                drops.dropRelation(drop);
            }
            if (Placeholder.isIn(drop.name().toSql())) {
                pauses.markAllUnknown();
            }
        } else if (ddl instanceof Ddl.RenameRelation rename) {
            relations.rename(rename);
        } else if (ddl instanceof Ddl.MoveRelation move) {
            relations.move(move);
        } else if (ddl instanceof Ddl.SwapRelations swap) {
            relations.swap(swap);
        } else if (ddl instanceof Ddl.UnseenAlter alter) {
            sinks.forget(alter.sink());
            database.sinks.markAll(Event.CREATED);
            pauses.markAllUnknown();
        } else if (ddl instanceof Ddl.MayExist name) {
            database.sinks.markInAnySchema(Event.CREATED, name.sink());
        } else if (ddl instanceof Ddl.CreateUser user) {
            database.createUser(user.name(), user.isAdmin());
        } else if (ddl instanceof Ddl.SetAdmin set
                && !database.users.get(set.user()).isFree()) {
            database.users.put(set.user(), set.isAdmin());
        } else if (ddl instanceof Ddl.Create create) {
            database.create(create);
        } else if (ddl instanceof Ddl.Change change) {
            database.change(change);
        } else if (ddl instanceof Ddl.Drop drop) {
            dropObject(drop);
        } else if (ddl instanceof Ddl.SetDefault set) {
            session.markDefaultUnknown(set.name());
        } else if (ddl instanceof Ddl.Unseen unseen) {
            applyUnseen(unseen);
        }
    }

    private void dropObject(Ddl.Drop drop) {
        if (drop.kind() == ObjectKind.SCHEMA) {
            drops.dropSchema(drop.name().last().text(), drop.cascade());
            return;
        }
        database.drop(drop);
        if (drop.cascade()) {
            applyUnseen(Ddl.Unseen.CASCADE);
        }
    }

    private void applyUnseen(Ddl.Unseen unseen) {
        switch (unseen) {
            case CREATE -> database.markAll(Event.CREATED);
            case CASCADE -> drops.markAnyDropped();
            case CHANGE -> database.markAll(Event.REPLACED);
            case FRAGMENT -> {}
        }
        if (unseen != Ddl.Unseen.CREATE) {
            pauses.markAllUnknown();
        }
    }

    private void closeBlock() {
        if (blocks.pop() == Directive.IF) {
            database.log.endBranch();
        } else {
            database.log.rollBack();
        }
    }

    /** If a change moves the session to another database, what was known is of no more use. */
    private void inSameDatabase(Runnable change) {
        String before = session.get(Server.DATABASE);
        change.run();
        if (!before.equals(session.get(Server.DATABASE))) {
            database.markContents(Event.REPLACED);
        }
    }
}
