package dev.rwalter.state;

import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.Relation.Links;
import dev.rwalter.state.Relation.Trait;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Entry;
import dev.rwalter.text.Placeholder;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Defines the relations that are not sinks. All that is kept of one is its kind, its upstreams (the relations that it reads), its
 * links (the connections that it uses), and its traits (whether a sink that reads it needs a backfill).
 */
final class Relations {
    private final UndoLog log;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Dependencies dependencies;
    private final Creates creates;
    private final JobSettings settings;
    private final Sinks sinks;

    Relations(
            UndoLog log,
            Namespaces namespaces,
            Resolver resolver,
            Dependencies dependencies,
            Creates creates,
            JobSettings settings,
            Sinks sinks) {
        this.log = log;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.dependencies = dependencies;
        this.creates = creates;
        this.settings = settings;
        this.sinks = sinks;
    }

    void create(Ddl.CreateRelation create) {
        Function<Place, Relation> define = place -> define(place, create);
        if (create.kind() != RelationKind.INDEX) {
            creates.create(create.name(), /* isSink= */ false, create.ifNotExists(), define);
            return;
        }
        // An index goes into the schema of its table. A placeholder for the table's name may hold a schema
        // too, so that placeholder then stands for the index's schema.
        resolver.applyTo(
                create.upstreams().names().get(0),
                /* kind= */ null,
                table -> {
                    String schema = Placeholder.isIn(table.name()) ? table.name() : table.schema();
                    Place index = new Place(schema, create.name().last().text(), /* isSink= */ false);
                    creates.createAt(index, create.ifNotExists(), define);
                });
    }

    /** Follows ALTER TABLE ... DROP CONNECTOR, after which the table uses no connection. */
    void dropConnector(QualifiedName table) {
        resolver.applyTo(table, RelationKind.TABLE, place -> {
            Entry<Relation> entry = namespaces.entry(place);
            Relation relation = entry.object();
            if (relation != null) {
                namespaces.set(place, entry.withObject(relation.withLinks(Links.NONE)));
            }
        });
    }

    private Relation define(Place place, Ddl.CreateRelation create) {
        String engine = create.engine();
        if (engine != null) {
            log.when(
                    Placeholder.isIn(engine) ? Answer.MAYBE : Answer.of(engine.equals("iceberg")),
                    () -> sinks.createEngineSink(place));
        }
        if (create.kind() == RelationKind.TABLE && create.upstreams().isNone()) {
            return Relation.PLAIN_TABLE;
        }
        Upstreams upstreams = dependencies.addUpstreams(place, create.upstreams());
        Links links = dependencies.addLinks(place, create.upstreams().connections(), /* into= */ null);
        return Relation.of(create.kind(), /* sink= */ null, upstreams, links, traits(create, upstreams));
    }

    private Set<Trait> traits(Ddl.CreateRelation create, Upstreams upstreams) {
        if (create.kind() == RelationKind.VIEW) {
            // A view stores nothing, so reading it is reading its upstreams.
            return Stream.of(Trait.NEEDS_NO_BACKFILL, Trait.CONSTANT)
                    .filter(trait -> dependencies.allHave(trait, upstreams))
                    .collect(toSet());
        }
        String connector = create.connector();
        return connector != null && settings.isUnsharedSource(connector) ? Set.of(Trait.NEEDS_NO_BACKFILL) : Set.of();
    }
}
