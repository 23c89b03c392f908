package dev.rwalter.lint.replay;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.lint.replay.Schemas.Located;
import dev.rwalter.lint.script.Tokens;
import dev.rwalter.validate.internal.RuleValidator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replays CREATE SINK and REPLACE SINK, and the connections that sinks refer to. */
final class SinkDefinitions {
    private static final String EXACTLY_ONCE = "is_exactly_once";
    private static final String AUTO_SCHEMA_CHANGE = "auto.schema.change";

    /** Beside the alterable keys, those that a rule or REPLACE SINK reads. Keeping no more bounds each later copy. */
    private static final Set<String> KEPT = Set.of("format_version", EXACTLY_ONCE, AUTO_SCHEMA_CHANGE);

    private final Relations relations;
    private final Settings settings;
    private final Release release;
    private final boolean hasTarget;

    final Doubts connectionDoubts;
    private final Names<WithOptions> connections;

    SinkDefinitions(Journal journal, Relations relations, Settings settings, RuleValidator validator) {
        this.relations = relations;
        this.settings = settings;
        this.release = validator.release();
        this.hasTarget = validator.hasTarget();
        connectionDoubts = new Doubts(journal, false);
        connections = Names.ofPlainValues(journal, connectionDoubts);
    }

    /** Whether a key's value is worth remembering for a sink of this connector. */
    static boolean isKept(String connector, String key) {
        ConnectorSpec spec = ConnectorSpec.named(connector);
        return KEPT.contains(key)
                || (spec != null
                        && spec.properties().stream().anyMatch(row -> row.key().equals(key)));
    }

    /** Replays what follows CREATE [OR REPLACE] SINK. */
    void create(Tokens tokens, Location origin, boolean orReplace) {
        boolean ifNotExists = tokens.accept("IF", "NOT", "EXISTS");
        ObjectName name = ObjectName.read(tokens);
        boolean intoTable = tokens.is("INTO");
        WithOptions options = WithOptions.readLast(tokens);
        String connector = intoTable ? Server.TABLE_CONNECTOR : options.values().get("connector");
        if ((intoTable && options.keys().contains("connector")) || isReserved(name) || needsDecoupling(connector)) {
            return;
        }
        if (!orReplace || !Feature.REPLACE_SINK.isIn(release)) {
            relations.create(name, Relation.sink(withSettings(facts(connector, options, origin))), ifNotExists);
        } else if (!hasTarget) {
            // The newest release refuses OR REPLACE, and the others ignore the words.
            relations.mayBeCreated(name);
        }
    }

    /** Replays what follows REPLACE SINK. */
    void replace(Tokens tokens, Location origin) {
        if (!Feature.REPLACE_SINK.isIn(release) || tokens.accept("IF", "NOT", "EXISTS")) {
            return;
        }
        ObjectName name = ObjectName.read(tokens);
        if (tokens.isAny("AS", "INTO")) {
            return;
        }
        WithOptions options = WithOptions.readLast(tokens);
        if (options.keys().contains("since_timestamp")
                || options.has("snapshot", "true")
                || options.has(AUTO_SCHEMA_CHANGE, "true")) {
            return;
        }
        SinkFacts facts = facts(options.values().get("connector"), options, origin);
        Located old = relations.locate(RelationKind.SINK, name);
        if (options.hides("snapshot") || options.hides(AUTO_SCHEMA_CHANGE)) {
            relations.forget(name);
        } else if (old != null) {
            replace(old, facts);
        } else if (name.isKnown()) {
            relations.replaceUnseen(name, Relation.sink(facts));
        } else {
            relations.forget(name);
        }
    }

    private void replace(Located old, SinkFacts facts) {
        SinkFacts before = old.relation().facts();
        if (before.isIntoTable() || "true".equalsIgnoreCase(before.properties().get(AUTO_SCHEMA_CHANGE))) {
            return;
        }
        // Whether the session's settings apply to the new job is not confirmed.
        SinkFacts after = Relation.withSharedSettings(facts.toBuilder(), before, withSettings(facts))
                .build();
        String exactlyOnce = before.properties().get(EXACTLY_ONCE);
        if (exactlyOnce == null && before.connector().equals(Optional.of("iceberg"))) {
            // Exactly-once is Iceberg's default and bars a replacement, but a placeholder may have turned it off.
            old.names().putEither(old.name(), Relation.sink(after));
        } else if (!"true".equalsIgnoreCase(exactlyOnce)) {
            relations.update(old, after);
        }
    }

    /** Connections go by their last name alone, so two of one name leave both unknown. */
    void createConnection(Tokens tokens) {
        tokens.accept("IF", "NOT", "EXISTS");
        ObjectName name = ObjectName.read(tokens);
        if (!name.isHidden()) {
            connections.create(name.name(), WithOptions.readLast(tokens), true);
            connectionDoubts.passTime();
        }
    }

    /** Replays what follows DROP CONNECTION or ALTER CONNECTION. */
    void changeConnection(Tokens tokens) {
        tokens.accept("IF", "EXISTS");
        ObjectName name = ObjectName.read(tokens);
        if (name.isHidden()) {
            connectionDoubts.forgetAll();
        } else {
            connections.remove(name.name());
        }
    }

    boolean isReserved(ObjectName name) {
        return name.name().startsWith(Server.ICEBERG_SINK_PREFIX) && Feature.ICEBERG_PREFIX_RESERVED.isIn(release);
    }

    private boolean needsDecoupling(@Nullable String connector) {
        ConnectorSpec spec = connector == null ? null : ConnectorSpec.named(connector.toLowerCase(Locale.ROOT));
        return spec != null
                && spec.mustDecoupleFrom() != null
                && release.isAtLeast(spec.mustDecoupleFrom())
                && settings.session().decoupling.get() == Session.Decoupling.OFF;
    }

    private SinkFacts facts(@Nullable String connector, WithOptions options, Location origin) {
        SinkFacts.Builder facts = SinkFacts.builder().origin(origin);
        Set<String> secretKeys = new HashSet<>(options.secretKeys());
        WithOptions connection = connections.remembered(options.values().getOrDefault(WithOptions.CONNECTION, ""));
        if (connection != null) {
            secretKeys.addAll(connection.secretKeys());
            facts.connectionKeys(connection.keys());
        }
        if (connector != null) {
            Map<String, String> kept = new HashMap<>(options.values());
            kept.keySet().removeIf(key -> !isKept(connector.toLowerCase(Locale.ROOT), key));
            facts.connector(connector).properties(kept);
        }
        return facts.secretKeys(secretKeys).build();
    }

    private SinkFacts withSettings(SinkFacts sink) {
        SinkFacts.Builder facts = sink.toBuilder();
        Session session = settings.session();
        Session.Decoupling decoupling = session.decoupling.get();
        ConnectorSpec connector = ConnectorSpec.named(sink.connector().orElse(""));
        if (decoupling == Session.Decoupling.ON || decoupling == Session.Decoupling.OFF) {
            facts.decoupled(decoupling == Session.Decoupling.ON);
        } else if (decoupling == Session.Decoupling.BY_CONNECTOR && connector != null) {
            facts.decoupled(connector.decoupledByDefault());
        }
        if (session.maxParallelism.get() != Session.UNKNOWN_PARALLELISM) {
            facts.maxParallelism(session.maxParallelism.get());
        }
        return facts.build();
    }
}
