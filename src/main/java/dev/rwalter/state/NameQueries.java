package dev.rwalter.state;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.state.Resolver.OnPath;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fate;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the rules may ask about a name in a script or a batch, beyond what a {@link Catalog} can tell. */
public final class NameQueries {
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Schemas schemas;
    private final CatalogIndex index;
    private final SinkNames givenToSinks;

    NameQueries(Namespaces namespaces, Resolver resolver, Schemas schemas, CatalogIndex index, SinkNames givenToSinks) {
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.schemas = schemas;
        this.index = index;
        this.givenToSinks = givenToSinks;
    }

    /** Returns the names that a word may be a slip for, among those of the catalog's sinks and those that statements gave. */
    public List<String> sinksOneSlipFrom(String word) {
        return SinkNames.oneSlipFrom(word, index.sinkNames(), givenToSinks);
    }

    /** Returns the schemas that may hold a sink of this name. The stream is lazy, and leaves out those that never had one. */
    public Stream<String> schemasWithSink(String name) {
        return namespaces.sinks.schemasWith(name).map(schemas::nameOf);
    }

    /** Whether no statement has shown a sink that a name may mean, or hidden what the name means. */
    public boolean isNeverShown(QualifiedName sink) {
        return placesOf(sink).stream()
                .allMatch(place ->
                        !place.inHiddenSchema() && namespaces.entry(place).object() == null);
    }

    /** Whether a sink is known to be that of a table with the Iceberg engine, whatever its name is now. */
    public boolean isEngineSink(QualifiedName sink) {
        return has(sink, Relation.Trait.ENGINE_SINK);
    }

    /** Whether a sink is known to have been created without snapshot backfill. */
    public boolean lacksSnapshotBackfill(QualifiedName sink) {
        return has(sink, Relation.Trait.NO_SNAPSHOT_BACKFILL);
    }

    /** Returns the files that hold the definitions which a sink may have. */
    public List<String> filesThatDefine(QualifiedName sink) {
        return placesOf(sink).stream()
                .flatMap(place -> namespaces.relation(place).files().stream())
                .toList();
    }

    /** Returns the statement that took a name; or else the one that freed it, or freed the name of its schema. */
    public Optional<Location> originOf(ObjectKind kind, QualifiedName name) {
        List<Entry<?>> entries = new ArrayList<>();
        for (Name each : meanings(kind, name)) {
            entries.add(namespaces.of(kind).get(each));
            if (kind == ObjectKind.SINK) {
                entries.add(namespaces.otherRelations.get(each));
            }
        }
        name.schema()
                .map(schemas::entry)
                .filter(schema -> schema.refusesUse().isCertain())
                .ifPresent(entries::add);
        return entries.stream()
                .filter(Entry::isCertainlyOccupied)
                .findFirst()
                .or(() ->
                        entries.stream().filter(entry -> entry.origin() != null).findFirst())
                .map(Entry::origin);
    }

    /** Says what became of an object whose name a statement freed, as in "it was renamed to `b`"; nothing if none did. */
    public Optional<String> fateOf(ObjectKind kind, QualifiedName name) {
        boolean withSchema = name.schema().isPresent();
        return meanings(kind, name).stream()
                .flatMap(each -> fateOf(namespaces.of(kind), each, withSchema).stream())
                .findFirst()
                .map(fate -> "it was " + fate)
                .or(() -> name.schema()
                        .flatMap(schema -> fateOf(namespaces.schemas, Name.global(schema), false))
                        .map(fate -> "its schema was " + fate));
    }

    private Optional<String> fateOf(Namespace<?> namespace, Name old, boolean withSchema) {
        Entry<?> entry = namespace.get(old);
        Fate fate = entry.fate();
        Name newName = fate == null ? null : fate.newName();
        if (!entry.isFreed()) {
            return Optional.empty();
        } else if (newName == null) {
            return Optional.of(fate == null ? "dropped, renamed or moved" : "dropped");
        }
        boolean isMoved = !newName.schema().equals(old.schema());
        String shown = (isMoved || withSchema ? schemas.qualified(newName) : QualifiedName.of(newName.text())).toSql();
        return Optional.of((isMoved ? "moved" : "renamed") + (Placeholder.isIn(shown) ? "" : " to " + code(shown)));
    }

    /** Returns a name in each schema in which a statement would seek it. */
    private List<Name> meanings(ObjectKind kind, QualifiedName name) {
        String last = name.last().text();
        return kind == ObjectKind.USER || kind == ObjectKind.SCHEMA
                ? List.of(Name.global(last))
                : resolver.pathToFind(name, kind).stream()
                        .map(OnPath::schema)
                        .map(schema -> new Name(schema, last))
                        .toList();
    }

    private boolean has(QualifiedName sink, Relation.Trait trait) {
        List<Place> places = placesOf(sink);
        return !places.isEmpty()
                && places.stream().allMatch(place -> namespaces.relation(place).has(trait));
    }

    private List<Place> placesOf(QualifiedName sink) {
        return resolver.find(sink, RelationKind.SINK).places();
    }
}
