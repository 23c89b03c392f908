package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.Ddl.IfExists;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Placeholder;
import dev.rwalter.state.Uncertainty.Event;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Creates and replaces sinks, and keeps their facts. */
final class Sinks {
    private static final String AUTO_SCHEMA_CHANGE = "auto.schema.change";

    private final Database database;
    private final Relations relations;

    Sinks(Database database, Relations relations) {
        this.database = database;
        this.relations = relations;
    }

    /** What is known now of the sink in a place; null if it is only implied. */
    @Nullable
    SinkFacts factsAt(Place place) {
        Relation sink = place.holder();
        if (sink == null || sink.version == null) {
            return null;
        }
        SinkFacts facts = sink.version.get().facts();
        if (database.sinks.mayBeAlteredSince(place.name(), sink.version.get().time())) {
            facts = Facts.withoutValues(facts);
        }
        String schema = place.schema().name.get();
        return facts.schema().orElse(schema).equals(schema)
                ? facts
                : facts.toBuilder().schema(schema).build();
    }

    /** {@code exists} says that the sink was created on the server, whatever today's release would say to that. */
    void create(Ddl.CreateSink create, boolean hasTarget, boolean exists) {
        SinkFacts facts = define(create);
        if (create.ifExists() == IfExists.REPLACE) {
            replace(create, facts);
        } else if (create.ifExists() == IfExists.OR_REPLACE && Feature.REPLACE_SINK.isIn(database.release)) {
            // The newest release refuses OR REPLACE, and the others ignore the words.
            if (!hasTarget) {
                database.sinks.markInAnySchema(
                        Event.CREATED, create.name().last().text());
            }
        } else if (exists || !isRefused(create, facts)) {
            Place place = relations.placeFor(create.name(), RelationKind.SINK);
            if (place != null) {
                relations.add(newSink(place, create, facts), create.ifExists() == IfExists.SKIP);
            }
        }
    }

    void change(QualifiedName name, UnaryOperator<SinkFacts> change) {
        Place place = relations.find(name, RelationKind.SINK);
        SinkFacts facts = place == null ? null : factsAt(place);
        boolean inUnknownSchema = database.path(name, true).stream().anyMatch(Schema::isUnknown);
        database.sinks.markAliases(Event.ALTERED, name.last().text(), inUnknownSchema);
        if (place != null && facts != null) {
            requireNonNull(requireNonNull(place.holder()).version)
                    .set(new Relation.Version(change.apply(facts), database.log.tick()));
        }
    }

    /** Forgets the sink of a name, and any other that the name may mean. */
    void forget(QualifiedName name) {
        database.sinks.markInAnySchema(Event.REPLACED, name.last().text());
        Place place = relations.find(name, RelationKind.SINK);
        if (place != null) {
            place.namespace().set(place.name(), null, false);
        }
    }

    boolean isReserved(QualifiedName name) {
        return name.last().text().startsWith(Server.ICEBERG_SINK_PREFIX)
                && Feature.ICEBERG_PREFIX_RESERVED.isIn(database.release);
    }

    private SinkFacts define(Ddl.CreateSink create) {
        Facts keys = new Facts().define(create.options());
        SinkFacts.Builder facts = SinkFacts.builder().origin(create.origin());
        String connector = create.into() == null ? null : Server.TABLE_CONNECTOR;
        for (Option option : create.options()) {
            if (option.value() instanceof OptionValue.Connection named) {
                ConnectionFacts connection = database.find(named.name(), schema -> schema.connections)
                        .value()
                        .orElse(null);
                keys.define(connection);
                facts.connectionKeys(connection == null ? Set.of() : connection.keys());
            } else if (connector == null && option.key().text().equals("connector")) {
                connector = option.plainValue()
                        .filter(value -> !Placeholder.isIn(value))
                        .orElse(null);
            }
        }
        ConnectorSpec spec = connector == null ? null : ConnectorSpec.named(connector.toLowerCase(Locale.ROOT));
        return database.session
                .addSettings(keys.addTo(connector == null ? facts : facts.connector(connector)), spec)
                .build();
    }

    private boolean isRefused(Ddl.CreateSink create, SinkFacts facts) {
        ConnectorSpec spec = ConnectorSpec.named(facts.connector().orElse(""));
        Release mustDecoupleFrom = spec == null ? null : spec.mustDecoupleFrom();
        return isReserved(create.name())
                || (create.into() != null && facts.hasKey("connector"))
                || (mustDecoupleFrom != null
                        && database.release.isAtLeast(mustDecoupleFrom)
                        && !facts.decoupled().orElse(true));
    }

    private Relation newSink(Place place, Ddl.CreateSink create, SinkFacts facts) {
        SinkFacts placed = facts.toBuilder().schema(place.schema().name.get()).build();
        database.sinks.markAliases(Event.CREATED, place.name(), place.schema().isUnknown());
        Relation sink =
                new Relation(database.log, place, RelationKind.SINK, new Relation.Version(placed, database.log.tick()));
        relations.readFrom(sink, create.upstreams());
        Place table = create.into() == null ? null : relations.findOrImply(create.into(), null);
        sink.target = table == null ? null : table.holder();
        if (sink.target != null) {
            sink.readFrom(sink.target);
        }
        return sink;
    }

    private void replace(Ddl.CreateSink create, SinkFacts facts) {
        if (!Feature.REPLACE_SINK.isIn(database.release)
                || facts.hasKey("since_timestamp")
                || isTrue(facts, "snapshot")
                || isTrue(facts, AUTO_SCHEMA_CHANGE)) {
            return;
        }
        Place place = relations.findOrImply(create.name(), RelationKind.SINK);
        if (place == null) {
            return;
        }
        SinkFacts before = factsAt(place);
        if (facts.unknownKeys().contains("snapshot")
                || facts.unknownKeys().contains(AUTO_SCHEMA_CHANGE)
                || (before == null && database.path(create.name(), true).size() > 1)) {
            forget(create.name());
            return;
        }
        before = before == null ? SinkFacts.builder().build() : before;
        if (before.isIntoTable() || isTrue(before, AUTO_SCHEMA_CHANGE) || isTrue(before, "is_exactly_once")) {
            return;
        }
        // Whether the session's settings apply to the new job is not confirmed.
        SinkFacts.Builder after = new Facts(facts).addTo(Facts.sharedSettings(before, facts));
        after.origin(create.origin()).connectionKeys(facts.connectionKeys());
        facts.connector().ifPresent(after::connector);
        before.owner().ifPresent(after::owner);
        Relation sink = newSink(place, create, after.build());
        // Exactly-once is Iceberg's default and bars a replacement, but it may have been turned off.
        boolean mayBeRefused = before.connector().orElse("").equals("iceberg")
                && !before.properties().containsKey("is_exactly_once");
        relations.add(sink, mayBeRefused);
    }

    private static boolean isTrue(SinkFacts facts, String key) {
        return "true".equalsIgnoreCase(facts.properties().get(key));
    }
}
