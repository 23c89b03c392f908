package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Dependencies.Group;
import dev.rwalter.state.Relation.Links;
import dev.rwalter.state.Relation.Trait;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.state.names.Described;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fact;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the answers of the user's catalog into the entries that names have before the first statement. */
final class BaseCatalog {
    /** The user's catalog, behind a cache. */
    final Catalog catalog;

    final CatalogIndex index;

    /** The user's catalog, if it is from {@code catalogAfter}. It can then tell more of a relation than other catalogs. */
    private final @Nullable StateCatalog earlier;

    private final State.Start start;
    private final Release release;

    // These only remember what the catalog has answered, so no rollback needs to undo them.
    private final Set<String> soughtOnPath = new HashSet<>();
    private final Map<QualifiedName, Boolean> hasAllUpstreams = new HashMap<>();
    private final Map<String, Entry<Fact<String>>> schemas = new HashMap<>();

    private boolean isFrozen;

    BaseCatalog(Catalog catalog, State.Start start, Release release) {
        this.catalog = CachingCatalog.of(catalog);
        this.index = CatalogIndex.of(this.catalog);
        this.earlier = catalog instanceof StateCatalog after ? after : null;
        this.start = start;
        this.release = release;
    }

    /** Remembers no further answers. Any number of threads may then ask, and their questions take no memory. */
    void freeze() {
        isFrozen = true;
        if (catalog instanceof CachingCatalog cache) {
            cache.freeze();
        }
    }

    boolean knowsNothing() {
        return catalog.equals(Catalog.unknown());
    }

    Namespace.Base<Relation> relations(boolean areSinks) {
        return inSchemas(
                areSinks ? ObjectKind.SINK : ObjectKind.RELATION,
                name -> knowsNothing() ? absent(false) : relation(new Place(name.schema(), name.text(), areSinks)));
    }

    Namespace.Base<Fact<ConnectionFacts>> connections() {
        return inSchemas(
                ObjectKind.CONNECTION,
                name -> entryOf(catalog.connection(QualifiedName.of(name.schema(), name.text()))));
    }

    Namespace.Base<Fact<String>> secrets() {
        return inSchemas(
                ObjectKind.SECRET, name -> entryOf(catalog.secret(QualifiedName.of(name.schema(), name.text()))));
    }

    private <V extends Described<V>> Namespace.Base<V> inSchemas(ObjectKind kind, Function<Name, Entry<V>> entries) {
        return new Namespace.Base<>() {
            @Override
            public Entry<V> entry(Name name) {
                return entries.apply(name);
            }

            @Override
            public Stream<String> schemasWith(String text) {
                return index.schemasWith(kind, text);
            }
        };
    }

    /** Asks for a sink without a schema. It is taken to be in {@code public} unless its facts say otherwise. */
    Lookup<SinkFacts> sinkOnPath(String name) {
        if (!isFrozen) {
            soughtOnPath.add(name);
        }
        return catalog.sink(QualifiedName.of(name));
    }

    /** A catalog may know a sink only by the name without its schema, if that is how statements refer to it. */
    private Lookup<SinkFacts> sink(Place place) {
        if (isFrozen || soughtOnPath.contains(place.name())) {
            Lookup<SinkFacts> onPath = catalog.sink(QualifiedName.of(place.name()));
            if (onPath.value()
                    .filter(facts ->
                            facts.schema().orElse(Server.DEFAULT_SCHEMA).equals(place.schema()))
                    .isPresent()) {
                return onPath;
            }
        }
        return catalog.sink(QualifiedName.of(place.schema(), place.name()));
    }

    private Entry<Relation> relation(Place place) {
        if (earlier != null) {
            return earlier.entryForNextBatch(place);
        }
        QualifiedName name = QualifiedName.of(place.schema(), place.name());
        Lookup<SinkFacts> sink = place.isSink() ? sink(place) : Lookup.unknown();
        if (sink.isMissing()) {
            return absent(true);
        }
        Lookup<RelationKind> holder =
                sink.value().isPresent() ? Lookup.found(RelationKind.SINK) : catalog.relation(name);
        RelationKind kind = holder.value().orElse(null);
        if (kind == null || (kind == RelationKind.SINK) != place.isSink()) {
            return absent(kind != null || holder.isMissing());
        }
        SinkFacts facts = place.isSink() ? sink.value().orElseGet(SinkFacts.builder()::build) : null;
        Optional<List<QualifiedName>> reads = catalog.upstreams(name);
        boolean isTableKnown = facts == null
                || !facts.isIntoTable()
                || facts.targetTable().filter(this::hasAllUpstreams).isPresent();

        Upstreams upstreams = new Upstreams(
                reads.orElse(List.of()).stream()
                        .map(each -> placeOf(each, false))
                        .toList(),
                reads.isPresent(),
                hasAllUpstreams(name) && isTableKnown);
        Set<Trait> traits = EnumSet.of(Trait.IN_CATALOG);

        if (kind == RelationKind.VIEW && reads.filter(List::isEmpty).isPresent()) {
            traits.addAll(List.of(Trait.NEEDS_NO_BACKFILL, Trait.CONSTANT));
        } else if (facts != null
                && place.name().startsWith(Server.ICEBERG_SINK_PREFIX)
                && facts.connector().equals(Optional.of("iceberg"))) {
            traits.add(Trait.ENGINE_SINK);
        }
        return Entry.inCatalog(Relation.of(kind, facts, upstreams, links(name, kind, facts), traits));
    }

    private Links links(QualifiedName name, RelationKind kind, @Nullable SinkFacts sink) {
        if (kind != RelationKind.SINK && kind != RelationKind.SOURCE && kind != RelationKind.TABLE) {
            return Links.NONE;
        }
        Optional<List<QualifiedName>> connections = catalog.connectionsOf(name);
        Optional<QualifiedName> table = Optional.ofNullable(sink).flatMap(SinkFacts::targetTable);
        return new Links(
                table.stream().map(each -> placeOf(each, false)).toList(),
                connections.orElse(List.of()).stream()
                        .map(each -> new Name(schemaOf(each), each.last().text()))
                        .toList(),
                connections.isPresent() && (sink == null || !sink.isIntoTable() || table.isPresent()));
    }

    /** Returns the id of the relation that has this name in the catalog. */
    Place idOf(QualifiedName relation) {
        return placeOf(relation, catalog.sink(relation).value().isPresent());
    }

    /** Nearly every statement asks for a schema, so the entry is kept. */
    Entry<Fact<String>> schema(Name name) {
        Entry<Fact<String>> entry = schemas.get(name.text());
        if (entry == null) {
            entry = askForSchema(name.text());
            if (!isFrozen) {
                schemas.put(name.text(), entry);
            }
        }
        return entry;
    }

    private Entry<Fact<String>> askForSchema(String name) {
        boolean isBuiltIn = name.equals(Server.DEFAULT_SCHEMA) || Server.SYSTEM_SCHEMAS.contains(name);
        Lookup<String> answer = catalog.schema(name);
        if (start.searchPath().contains(name) && answer.equals(Lookup.unknown()) && !isBuiltIn) {
            // A migration tool may create its default schema itself.
            return Entry.unseen();
        }
        return clusterWide(
                answer, isBuiltIn, new Fact<>(catalog.schemaOwner(name).orElse(null)));
    }

    Entry<Fact<Boolean>> user(Name name) {
        boolean isAdmin = catalog.isAdmin(name.text());
        if (isAdmin && !Feature.ADMIN_USERS.isIn(release)) {
            // A catalog may list the built-in admin without knowing that the target is too old to have it.
            return absent(catalog.coverage() == Coverage.ALL);
        }
        return clusterWide(catalog.user(name.text()), Server.BUILT_IN_USERS.contains(name.text()), new Fact<>(isAdmin));
    }

    /** Returns the listed relations that belong under a key. The first call goes through all of them. */
    List<Place> dependentsOf(Dependencies.Key key) {
        return index.dependentsOf(key, () -> {
            Map<Dependencies.Key, List<Place>> all = new HashMap<>();
            allRelations()
                    .forEach(place -> keysOf(relation(place).object())
                            .forEach(each -> all.computeIfAbsent(each, unused -> new ArrayList<>())
                                    .add(place)));
            return all;
        });
    }

    /** Returns the keys under which a relation is a dependent. */
    static List<Dependencies.Key> keysOf(@Nullable Relation relation) {
        if (relation == null) {
            return List.of();
        }
        Links links = relation.links();
        List<Dependencies.Key> keys = new ArrayList<>(relation.upstreams().ids());
        keys.addAll(links.tables());
        links.connections().forEach(connection -> keys.add(new Dependencies.UsersOf(connection)));
        if (!links.areAll()) {
            keys.add(Group.USE_UNKNOWN_CONNECTION);
        }
        if (relation.sink() != null && relation.sink().isIntoTable()) {
            keys.add(Group.WRITE_INTO_A_TABLE);
            if (links.tables().isEmpty()) {
                keys.add(Group.WRITE_INTO_UNKNOWN_TABLE);
            }
        }
        if (relation.sink() != null && !relation.sink().ready().orElse(true)) {
            keys.add(Group.NOT_READY);
        }
        return keys;
    }

    /** Whether there is no relation but those that the catalog lists and the scripts create. */
    boolean showsAllRelations() {
        return catalog.coverage() == Coverage.ALL || areOtherNamesFree();
    }

    /** Returns every relation that the catalog lists. */
    Stream<Place> allRelations() {
        return Stream.concat(
                catalog.names(ObjectKind.SINK).stream().map(name -> placeOf(name, true)),
                catalog.names(ObjectKind.RELATION).stream().map(name -> placeOf(name, false)));
    }

    private static Place placeOf(QualifiedName name, boolean isSink) {
        return new Place(schemaOf(name), name.last().text(), isSink);
    }

    /** Before the first statement, a schema's id is its name. */
    static String schemaOf(QualifiedName name) {
        return name.schema().orElse(Server.DEFAULT_SCHEMA);
    }

    /** Whether {@link #dependentsOf} leads to this relation from everything that it depends on, however indirectly. */
    private boolean hasAllUpstreams(QualifiedName relation) {
        Set<QualifiedName> seen = new HashSet<>(List.of(relation));
        Deque<QualifiedName> open = new ArrayDeque<>(seen);
        boolean hasAll = catalog.coverage() == Coverage.ALL;
        while (hasAll && !open.isEmpty()) {
            QualifiedName next = open.pop();
            Boolean known = hasAllUpstreams.get(next);
            Optional<List<QualifiedName>> upstreams = known == null ? catalog.upstreams(next) : Optional.empty();
            hasAll = known == null ? upstreams.isPresent() : known;
            upstreams.orElse(List.of()).stream().filter(seen::add).forEach(open::push);
        }
        if (!isFrozen) {
            for (QualifiedName each : hasAll ? seen : Set.of(relation)) {
                hasAllUpstreams.put(each, hasAll);
            }
        }
        return hasAll;
    }

    /** Every user sees all schemas and users, so a complete history covers them whatever the catalog's coverage is. */
    private <T> Entry<Fact<T>> clusterWide(Lookup<String> answer, boolean isBuiltIn, Fact<T> object) {
        if (answer.value().isPresent() || (isBuiltIn && !answer.isMissing())) {
            return Entry.inCatalog(object);
        }
        return answer.isMissing() || start.isHistoryComplete() ? Entry.neverExisted() : Entry.unseen();
    }

    private <T> Entry<Fact<T>> entryOf(Lookup<T> answer) {
        return answer.value()
                .map(value -> Entry.inCatalog(new Fact<>(value)))
                .orElseGet(() -> absent(answer.isMissing()));
    }

    private <V extends Described<V>> Entry<V> absent(boolean isMissing) {
        return isMissing || areOtherNamesFree() ? Entry.neverExisted() : Entry.unseen();
    }

    private boolean areOtherNamesFree() {
        return start.isHistoryComplete() && catalog.coverage() != Coverage.VISIBLE;
    }
}
