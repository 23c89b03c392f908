package dev.rwalter.lint.replay;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.engine.Release;
import dev.rwalter.lint.replay.Schemas.Located;
import dev.rwalter.lint.script.AlterReader;
import dev.rwalter.lint.script.RawStatement;
import dev.rwalter.lint.script.ScriptListener.Event;
import dev.rwalter.lint.script.Tokens;
import dev.rwalter.validate.internal.RuleValidator;
import dev.rwalter.validate.internal.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The database and the session as a run of scripts leaves them. Not thread-safe: each run has its own. */
public final class Replay {
    private final RuleValidator validator;
    private final boolean complete;
    private final Journal journal = new Journal();
    private final Pauses pauses = new Pauses();
    private final Settings settings;
    private final Schemas schemas;
    private final Relations relations;
    private final Users users;
    private final SinkDefinitions sinks;
    private final Ddl ddl;
    private final Catalog catalog;

    private boolean inContext;
    private boolean inDownMigration;

    /** Starts with an empty database if the history is complete, else with one of which nothing is known. */
    public Replay(RuleValidator validator, boolean complete) {
        this.validator = validator;
        this.complete = complete;
        settings = new Settings(journal, validator.release());
        schemas = new Schemas(journal, settings, complete);
        relations = new Relations(schemas);
        users = new Users(journal, complete);
        sinks = new SinkDefinitions(journal, relations, settings, validator);
        ddl = new Ddl(schemas, relations, users, settings, sinks, pauses, validator.release());
        catalog = new ReplayedCatalog(schemas, users, settings, validator.catalog());
    }

    /** Replays one file on a new connection. */
    public void file(boolean isContext, boolean isDownMigration, Runnable statements) {
        inContext = isContext;
        settings.connect();
        if (!complete) {
            List.of(schemas.schemaDoubts, schemas.relationDoubts, users.doubts).forEach(Doubts::passTime);
        }
        setDown(isDownMigration);
        statements.run();
        setDown(false);
        journal.endAllBranches();
    }

    /** Replays something that later files will know nothing of. */
    public void alone(Runnable file) {
        journal.checkpoint();
        file.run();
        reportPauses();
        journal.rollBack();
    }

    /** Hands each pause that was never lifted to the report of the file that made it. */
    public void reportPauses() {
        pauses.flush();
    }

    public void event(Event event) {
        switch (event) {
            case BRANCH_BEGINS -> journal.beginBranch();
            case BRANCH_ENDS -> journal.endBranch();
            case DOWN_SECTION -> setDown(true);
            case UP_SECTION -> setDown(false);
            case RECONNECT -> {
                settings.connect();
                settings.session().database.set(settings.session().unnamed());
            }
            case UNSEEN_STATEMENTS -> {
                schemas.forgetAll();
                users.doubts.forgetAll();
                sinks.connectionDoubts.forgetAll();
                settings.forget(ObjectName.HIDDEN);
                pauses.forgetAll();
            }
        }
    }

    /** Follows a statement that is not ours. */
    public void other(RawStatement statement) {
        ddl.replay(statement);
    }

    /** Casts doubt on what an ALTER of hidden shape may have done. */
    public void unchecked(RawStatement statement) {
        pauses.forgetAll();
        Tokens tokens = statement.tokens();
        if (!tokens.accept("ALTER", "FRAGMENT")) {
            schemas.followSession();
            if (tokens.accept("ALTER", "SINK")) {
                relations.forget(ObjectName.read(tokens));
                schemas.relationDoubts.mayAdd();
            } else {
                schemas.forgetAll();
            }
        }
    }

    /** Judges an ALTER that has a tree, and follows it if the server takes it. Returns the release that it needs. */
    public Release alter(AlterReader.Reading reading, Consumer<Diagnostic> report) {
        schemas.followSession();
        Statement statement = reading.parsed().orElseThrow();
        Session.Transaction transaction = settings.session().transaction.get();
        Verdict verdict = validator.judge(reading.parsed(), catalog, reading.isKnown());
        verdict.diagnostics().forEach(report);
        AlterInTransaction.check(reading.parsed(), transaction).ifPresent(report);
        if (!verdict.refused() && !AlterInTransaction.isRefused(statement, transaction)) {
            if (statement instanceof AlterSink alter) {
                follow(alter, reading, report);
            } else if (statement instanceof AlterFragment alter) {
                pauses.fragmentAltered(reading, alter, report);
            }
        }
        return verdict.minimumRelease();
    }

    private void follow(AlterSink alter, AlterReader.Reading reading, Consumer<Diagnostic> report) {
        ObjectName name = ObjectName.of(alter.name(), reading::knows);
        Located sink = relations.locate(RelationKind.SINK, name);
        ObjectName resolved = sink == null || Session.isUnnamed(sink.schema())
                ? name
                : new ObjectName(ObjectName.ABSENT, sink.schema(), sink.name());
        pauses.sinkAltered(reading, alter.clause(), resolved, report);
        if (alter.clause() instanceof RenameTo rename) {
            relations.rename(
                    RelationKind.SINK,
                    name,
                    ObjectName.of(rename.name(), reading::knows).name());
        } else if (alter.clause() instanceof SetSchema set) {
            relations.move(
                    RelationKind.SINK,
                    name,
                    ObjectName.of(set.schema(), reading::knows).name());
        } else if (alter.clause() instanceof SwapWith swap) {
            relations.swap(RelationKind.SINK, name, ObjectName.of(swap.other(), reading::knows));
        } else if (alter.clause() instanceof ConnectorWith with) {
            if (sink != null) {
                relations.update(sink, changed(sink.relation().facts(), with, reading));
            } else if (name.isKnown()) {
                schemas.relationDoubts.touch(name.name());
            } else {
                schemas.forgetAllProperties();
            }
        }
    }

    private static SinkFacts changed(SinkFacts facts, ConnectorWith with, AlterReader.Reading reading) {
        Map<String, String> properties = new HashMap<>(facts.properties());
        Set<String> secretKeys = new HashSet<>(facts.secretKeys());
        for (Option option : with.options()) {
            String key = option.key().text();
            if (!reading.knows(option.key())) {
                properties.clear();
            } else if (!reading.knows(option.value())) {
                properties.remove(key);
            } else if (SinkDefinitions.isKept(facts.connector().orElse(""), key)) {
                option.plainValue().ifPresent(value -> properties.put(key, value));
            }
            // A plain value is stored beside the secret, so the key is no longer missing.
            option.plainValue().ifPresent(value -> secretKeys.remove(key));
        }
        return facts.toBuilder().properties(properties).secretKeys(secretKeys).build();
    }

    private void setDown(boolean down) {
        if (down && !inDownMigration) {
            journal.checkpoint();
        } else if (!down && inDownMigration) {
            journal.rollBack();
        }
        inDownMigration = down;
        pauses.listen(!down && !inContext);
    }
}
