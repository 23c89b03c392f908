package dev.rwalter.state;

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
import dev.rwalter.state.Relation.Links;
import dev.rwalter.state.Relation.Trait;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Entry;
import dev.rwalter.text.Placeholder;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Follows the statements that define a sink: CREATE SINK, REPLACE SINK, and the CREATE TABLE that brings one. */
final class Sinks {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Dependencies dependencies;
    private final Creates creates;
    private final Connections connections;
    private final Jobs jobs;
    private final JobSettings settings;
    private final Supplier<Optional<String>> creator;
    private final Optional<Release> target;
    private final Release release;

    /** {@code creator} gives the id of the session's user, if that is known. */
    Sinks(
            UndoLog log,
            Namespaces namespaces,
            Resolver resolver,
            Dependencies dependencies,
            Creates creates,
            Connections connections,
            Jobs jobs,
            JobSettings settings,
            Supplier<Optional<String>> creator,
            Optional<Release> target) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.dependencies = dependencies;
        this.creates = creates;
        this.connections = connections;
        this.jobs = jobs;
        this.settings = settings;
        this.creator = creator;
        this.target = target;
        this.release = target.orElse(Release.newest());
    }

    void create(Ddl.CreateSink create) {
        SinkFacts facts = factsOf(create);
        if (create.ifExists() == IfExists.REPLACE) {
            replace(create, facts);
        } else if (create.ifExists() == IfExists.OR_REPLACE && Feature.REPLACE_SINK.isIn(release)) {
            // The newest release refuses OR REPLACE, and the others ignore the words.
            if (target.isEmpty()) {
                namespaces
                        .sinks
                        .changes()
                        .markInEverySchema(Change.CREATED, create.name().last().text());
            }
        } else {
            log.when(
                    create.ifExists() == IfExists.RESTORE
                            ? Answer.YES
                            : isRefused(create, facts).not(),
                    () -> creates.create(
                            create.name(),
                            true,
                            create.ifExists() == IfExists.SKIP,
                            place -> define(place, create, facts)));
        }
    }

    /** Creates the sink that comes with a table whose engine is Iceberg. */
    void createEngineSink(Place table) {
        SinkFacts.Builder facts =
                settings.addTo(SinkFacts.builder().connector("iceberg"), ConnectorSpec.named("iceberg"));
        creator.get().ifPresent(facts::owner);
        Optional.ofNullable(log.statement()).ifPresent(facts::origin);
        creates.put(
                table.engineSink(),
                namespaces.entry(table.engineSink()),
                sink -> Relation.of(
                        RelationKind.SINK,
                        facts.build(),
                        dependencies.addUpstream(sink, table),
                        Links.NONE,
                        Set.of(Trait.ENGINE_SINK)),
                Change.CREATED);
    }

    /** Notes that a tool such as dbt creates a sink of this name, in a schema that is not known. */
    void mayExist(Ddl.MayExist sink) {
        namespaces.schemas.changes().markAll(Change.MAY_EXIST);
        namespaces.sinks.changes().markInEverySchema(Change.MAY_EXIST, sink.name());
        if (sink.isMadeHere()) {
            resolver.createOnPath(resolver.pathToCreate(QualifiedName.of(sink.name())), schema -> {
                Place place = new Place(schema, sink.name(), true);
                namespaces.set(place, Entry.unseen());
                if (namespaces.entry(place.counterpart()).isOccupied().isPossible()) {
                    namespaces.set(place.counterpart(), Entry.unseen());
                }
            });
        }
    }

    private SinkFacts factsOf(Ddl.CreateSink create) {
        Facts keys = new Facts().define(create.options());
        SinkFacts.Builder facts = SinkFacts.builder().origin(create.origin());
        if (create.ifExists() != IfExists.RESTORE) {
            creator.get().ifPresent(facts::owner);
        }
        String connector = create.into() == null ? null : Server.TABLE_CONNECTOR;
        for (Option option : create.options()) {
            if (option.value() instanceof OptionValue.Connection named) {
                ConnectionFacts connection =
                        connections.lookUp(named.name()).value().orElse(null);
                keys.define(connection);
                facts.connectionKeys(connection == null ? Set.of() : connection.keys());
            } else if (connector == null && option.key().text().equals("connector")) {
                connector = option.plainValue()
                        .filter(value -> !Placeholder.isIn(value))
                        .orElse(null);
            }
        }
        ConnectorSpec spec = connector == null ? null : ConnectorSpec.named(connector.toLowerCase(Locale.ROOT));
        return settings.addTo(keys.addTo(connector == null ? facts : facts.connector(connector)), spec)
                .build();
    }

    private Answer isRefused(Ddl.CreateSink create, SinkFacts facts) {
        if (Server.isReservedSinkName(create.name().last().text(), release)
                || (create.into() != null && facts.hasKey("connector"))) {
            return Answer.YES;
        }
        ConnectorSpec spec = ConnectorSpec.named(facts.connector().orElse(""));
        Release mustDecoupleFrom = spec == null ? null : spec.mustDecoupleFrom();
        return mustDecoupleFrom != null && release.isAtLeast(mustDecoupleFrom)
                ? settings.forbidsDecoupling()
                : Answer.NO;
    }

    private Relation define(Place place, Ddl.CreateSink create, SinkFacts facts) {
        Upstreams upstreams = dependencies.addUpstreams(place, create.upstreams());
        Links links = dependencies.addLinks(place, create.upstreams().connections(), create.into());
        boolean lacksBackfill = dependencies.allHave(Trait.NEEDS_NO_BACKFILL, upstreams);
        jobs.start(place, create.ifExists() != IfExists.RESTORE && mayRunInBackground(facts, upstreams));
        if (create.into() != null && !isTableKnown(links)) {
            upstreams = new Upstreams(upstreams.ids(), upstreams.areAll(), false);
        }
        SinkFacts all = lacksBackfill ? facts.toBuilder().lacksBackfill(true).build() : facts;
        // REPLACE SINK takes no snapshot.
        boolean usesSnapshot = create.ifExists() != IfExists.REPLACE && settings.mayUseSnapshotBackfill();
        Relation sink = Relation.of(
                RelationKind.SINK, all, upstreams, links, usesSnapshot ? Set.of() : Set.of(Trait.NO_SNAPSHOT_BACKFILL));
        boolean hasUnknownConnection = !facts.hasAllKeys()
                && create.options().stream().anyMatch(option -> option.value() instanceof OptionValue.Connection);
        return sink.thatMayRefuseIf(hasUnknownConnection);
    }

    private boolean mayRunInBackground(SinkFacts facts, Upstreams upstreams) {
        if (!settings.mayCreateInBackground()) {
            return false;
        }
        boolean hasSnapshot = !"false".equalsIgnoreCase(facts.properties().get("snapshot"));
        return (hasSnapshot ? Feature.BACKGROUND_SINKS : Feature.BACKGROUND_WITHOUT_SNAPSHOT).isIn(release)
                && !dependencies.allHave(Trait.CONSTANT, upstreams);
    }

    /** Whether it is known which table a sink writes into, and all that this table depends on. If not, any CASCADE may drop it. */
    private boolean isTableKnown(Links links) {
        return links.tables().stream()
                .anyMatch(id -> !namespaces.relation(dependencies.placeOf(id)).hasUnknownUpstream());
    }

    private void replace(Ddl.CreateSink create, SinkFacts facts) {
        if (!Feature.REPLACE_SINK.isIn(release) || facts.hasKey("since_timestamp")) {
            return;
        }
        Answer isAllowed = isTrue(facts, "snapshot")
                .or(isTrue(facts, Facts.AUTO_SCHEMA_CHANGE))
                .not();
        resolver.applyTo(resolver.findExisting(create.name(), RelationKind.SINK), place -> {
            Entry<Relation> old = namespaces.entry(place);
            Optional<Relation> before = Optional.ofNullable(old.object());
            SinkFacts oldFacts = before.map(Relation::sink).orElseGet(SinkFacts.builder()::build);
            // Whether the session's settings apply to the new job is not confirmed.
            SinkFacts.Builder after = new Facts(facts).addTo(Facts.sharedSettings(oldFacts, facts));
            after.origin(create.origin()).connectionKeys(facts.connectionKeys());
            facts.connector().ifPresent(after::connector);
            oldFacts.owner().ifPresent(after::owner);
            log.when(
                    isAllowed.and(
                            before.filter(Relation::mayRefuse).isPresent() ? Answer.MAYBE : canBeReplaced(oldFacts)),
                    () -> creates.put(place, old, same -> define(place, create, after.build()), Change.REPLACED));
        });
    }

    private static Answer canBeReplaced(SinkFacts sink) {
        // Exactly-once is Iceberg's default, but the facts may not show that it was turned off.
        Answer isExactlyOnce = sink.connector().orElse("").equals("iceberg") && !sink.hasKey(Facts.EXACTLY_ONCE)
                ? Answer.MAYBE
                : isTrue(sink, Facts.EXACTLY_ONCE);
        return Answer.of(sink.isIntoTable())
                .or(isTrue(sink, Facts.AUTO_SCHEMA_CHANGE))
                .or(isExactlyOnce)
                .not();
    }

    private static Answer isTrue(SinkFacts facts, String key) {
        return facts.unknownKeys().contains(key)
                ? Answer.MAYBE
                : Answer.of("true".equalsIgnoreCase(facts.properties().get(key)));
    }
}
