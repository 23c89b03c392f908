package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Placeholder;
import dev.rwalter.state.Uncertainty.Event;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Drops relations and schemas, and with CASCADE what depends on them. */
final class Drops {
    private final Database database;
    private final Relations relations;

    Drops(Database database, Relations relations) {
        this.database = database;
        this.relations = relations;
    }

    void dropRelation(Ddl.DropRelation drop) {
        boolean isSink = drop.kind() == RelationKind.SINK;
        String name = drop.name().last().text();
        Place place = relations.find(drop.name(), drop.kind());
        List<Schema> path = database.path(drop.name(), isSink);
        if (isSink) {
            if (place != null || path.size() == 1 || (!path.isEmpty() && Placeholder.isIn(name))) {
                (place == null ? path.get(0).sinks : place.namespace()).remove(name);
            }
            return;
        }
        database.loadBaseCatalog();
        boolean mayBeForgotten = path.stream().anyMatch(schema -> schema.otherRelations.mayHideObject(name));
        boolean mayBeAlias =
                Placeholder.isIn(drop.name().toSql()) || path.stream().anyMatch(Schema::isUnknown);
        if (drop.cascade() && (mayBeForgotten || mayBeAlias || drop.kind() == RelationKind.INDEX)) {
            // The planner may have had any job read an index in the place of its table.
            markAnyDropped();
        }
        place = place == null ? relations.findOrImply(drop.name(), drop.kind()) : place;
        if (place != null) {
            drop(place, drop.cascade());
        }
    }

    /** Whether a dependent in another schema is dropped too, or stops the statement, is not confirmed. */
    void dropSchema(String name, boolean cascade) {
        Schema schema = Server.SYSTEM_SCHEMAS.contains(name) ? null : database.open(name);
        if (schema == null || (cascade && !Feature.DROP_SCHEMA_CASCADE.isIn(database.release))) {
            return;
        }
        database.loadBaseCatalog();
        List<Place> contents = Stream.of(true, false)
                .flatMap(isSink -> (isSink ? schema.sinks : schema.otherRelations)
                        .names().stream().map(each -> new Place(schema, each, isSink)))
                .filter(place -> place.holder() != null)
                .toList();
        if (!cascade && contents.stream().anyMatch(relations::isTaken)) {
            return;
        }
        boolean isListed = schema.isFullyKnown || database.base.catalog.coverage() == Coverage.ALL;
        if (cascade && (!isListed || !contents.isEmpty())) {
            relations.lastCascade.set(database.log.tick());
            contents.forEach(place -> requireNonNull(place.holder()).markUpstreamUnknown());
        }
        if (schema.isUnknown()) {
            markAnyDropped();
        }
        database.schemas.remove(name);
        contents.forEach(place -> place.namespace().set(place.name(), null, true));
    }

    /** Something that is not followed is dropped, with all that depends on it. */
    void markAnyDropped() {
        database.sinks.markPlainNames(Event.DROPPED);
        database.otherRelations.markPlainNames(Event.DROPPED);
        relations.lastCascade.set(database.log.tick());
    }

    private void drop(Place place, boolean cascade) {
        Relation relation = requireNonNull(place.holder());
        if (!cascade
                && relation.dependents.stream().anyMatch(each -> each.kind != RelationKind.INDEX && each.isInPlace())) {
            // The server refuses this, unless the dependent was dropped by hand.
            place.namespace().set(place.name(), relation, false);
            return;
        }
        place.namespace().remove(place.name());
        if (cascade) {
            relations.lastCascade.set(database.log.tick());
        }
        Set<Relation> dropped = new HashSet<>(List.of(relation));
        for (Deque<Relation> open = new ArrayDeque<>(dropped); !open.isEmpty(); ) {
            Relation upstream = open.pop();
            for (Relation dependent : upstream.dependents) {
                // Whether a sink goes with the table that it writes into is not confirmed.
                if (!dependent.isInPlace() || upstream.equals(dependent.target)) {
                    dependent.markUpstreamUnknown();
                } else if (dropped.add(dependent)) {
                    Place its = dependent.place.get();
                    its.namespace().set(its.name(), null, true);
                    open.add(dependent);
                }
            }
        }
    }
}
