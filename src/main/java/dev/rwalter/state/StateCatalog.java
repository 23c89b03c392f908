package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Relation.Links;
import dev.rwalter.state.Relation.Upstreams;
import dev.rwalter.state.Resolver.OnPath;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers the rules' questions from the state. Asking changes no fact, so many threads may ask a state that has stopped changing. */
final class StateCatalog implements Catalog {
    private final BaseCatalog base;
    private final Namespaces namespaces;
    private final Resolver resolver;
    private final Schemas schemas;
    private final Users users;
    private final Session session;
    private final Dependencies dependencies;
    private final Jobs jobs;
    private final Connections connections;
    private final Secrets secrets;

    /** How a batch led to this state; null until the batch has ended. */
    @Nullable
    Batch batch;

    StateCatalog(
            BaseCatalog base,
            Namespaces namespaces,
            Resolver resolver,
            Schemas schemas,
            Users users,
            Session session,
            Dependencies dependencies,
            Jobs jobs,
            Connections connections,
            Secrets secrets) {
        this.base = base;
        this.namespaces = namespaces;
        this.resolver = resolver;
        this.schemas = schemas;
        this.users = users;
        this.session = session;
        this.dependencies = dependencies;
        this.jobs = jobs;
        this.connections = connections;
        this.secrets = secrets;
    }

    /** A sink that may be missing is still found, since a statement on a missing sink fails as well. */
    @Override
    public Lookup<SinkFacts> sink(QualifiedName name) {
        Resolver.Found found = resolver.find(name, RelationKind.SINK);
        SinkFacts common = null;
        for (Place place : found.places()) {
            SinkFacts facts = found.mayBeUnseen() ? null : factsAt(place);
            if (facts == null) {
                return Lookup.unknown();
            }
            common = common == null ? facts : Facts.common(common, facts);
        }
        if (common != null) {
            return Lookup.found(common);
        }
        List<OnPath> path = resolver.pathToFind(name, ObjectKind.SINK);
        if (path.stream()
                .anyMatch(step -> namespaces
                        .sinks
                        .get(new Name(step.schema(), name.last().text()))
                        .isFreed())) {
            // The name was right once, so a similar one would be that of another sink.
            return Lookup.missing();
        }
        return missing(path.stream()
                .flatMap(step -> namespaces
                        .sinks
                        .nearMiss(new Name(step.schema(), name.last().text()))
                        .stream())
                .findFirst()
                .or(() -> Placeholder.isIn(name.toSql())
                        ? Optional.empty()
                        : base.catalog.sink(name).similarName()));
    }

    /** Returns the facts of the sink in a place, with the names that its schema and owner have now; null if none are known. */
    private @Nullable SinkFacts factsAt(Place place) {
        Relation relation = namespaces.entry(place).object();
        if (relation == null || relation.sink() == null) {
            return null;
        }
        SinkFacts stored = connections.withChanges(relation.sink(), relation.links());
        SinkFacts.Builder facts = stored.toBuilder().schema(schemas.nameOf(place.schema()));
        stored.owner().map(users::nameOf).ifPresent(facts::owner);
        relation.links().tables().forEach(id -> facts.targetTable(nameOf(id)));
        jobs.isReady(place, stored).ifPresent(facts::ready);
        return facts.build();
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName name) {
        boolean isMissing = true;
        for (OnPath step : resolver.pathToFind(name, ObjectKind.RELATION)) {
            for (boolean isSink : List.of(true, false)) {
                Entry<Relation> entry =
                        namespaces.entry(new Place(step.schema(), name.last().text(), isSink));
                RelationKind kind =
                        isSink ? RelationKind.SINK : Relation.in(entry).kind();
                if (entry.isCertainlyOccupied() && kind != null) {
                    return Lookup.found(kind);
                }
                isMissing &= entry.refusesUse().isCertain();
            }
        }
        return isMissing ? Lookup.missing() : Lookup.unknown();
    }

    @Override
    public Lookup<String> schema(String name) {
        return find(name, namespaces.schemas, base.catalog::schema);
    }

    @Override
    public Lookup<String> user(String name) {
        return find(name, namespaces.users, base.catalog::user);
    }

    @Override
    public boolean isAdmin(String user) {
        return users.isAdmin(user).isCertain();
    }

    /** Only the user's catalog knows fragments. Statements can drop, rename and await their jobs. */
    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        Lookup<FragmentFacts> listed = base.catalog.fragment(id);
        FragmentFacts facts = listed.value().orElse(null);
        if (facts == null || facts.job().isEmpty()) {
            return listed;
        }
        Place job = base.idOf(facts.job().get());
        if (jobs.wasDropped(job)) {
            return Lookup.missing();
        }
        FragmentFacts renamed = facts.withJob(nameOf(job));
        return Lookup.found(
                facts.jobReady().isPresent() && jobs.wasAwaited(job) ? renamed.withJobReady(true) : renamed);
    }

    @Override
    public List<Long> fragmentIds() {
        return base.catalog.fragmentIds().stream()
                .filter(id -> !fragment(id).isMissing())
                .toList();
    }

    @Override
    public Optional<String> schemaOwner(String schema) {
        return schemas.ownerIdOf(schema).map(users::nameOf);
    }

    @Override
    public Optional<String> sessionUser() {
        return session.user();
    }

    @Override
    public Optional<Boolean> isSuperuser(String user) {
        return users.isSuperuser(user);
    }

    @Override
    public Lookup<String> secret(QualifiedName name) {
        return secrets.lookUp(name);
    }

    @Override
    public Lookup<ConnectionFacts> connection(QualifiedName name) {
        return connections.lookUp(name);
    }

    @Override
    public Optional<List<QualifiedName>> upstreams(QualifiedName name) {
        return relations(name)
                .map(Relation::upstreams)
                .reduce(Upstreams::common)
                .filter(Upstreams::areAll)
                .map(upstreams -> upstreams.ids().stream().map(this::nameOf).toList());
    }

    @Override
    public Optional<List<QualifiedName>> connectionsOf(QualifiedName name) {
        return relations(name)
                .map(Relation::links)
                .reduce(Links::common)
                .filter(Links::areAll)
                .map(links ->
                        links.connections().stream().map(schemas::qualified).toList());
    }

    /** Returns the relations that a name may mean. A sink comes before any other kind. */
    private Stream<Relation> relations(QualifiedName name) {
        Resolver.Found sink = resolver.find(name, RelationKind.SINK);
        Resolver.Found found = sink.places().isEmpty() || sink.mayBeUnseen() ? resolver.find(name, null) : sink;
        return found.places().stream().map(namespaces::relation);
    }

    @Override
    public Coverage coverage() {
        boolean mayLackSome = !namespaces.sinks.changes().isEmpty()
                || !namespaces.otherRelations.changes().isEmpty();
        return base.catalog.coverage() == Coverage.ALL && mayLackSome ? Coverage.VISIBLE : base.catalog.coverage();
    }

    @Override
    public Optional<String> setting(String name) {
        return session.show(name);
    }

    @Override
    public List<QualifiedName> names(ObjectKind kind) {
        return names(kind, (schema, name) -> true).stream()
                .sorted(Comparator.<QualifiedName, String>comparing(
                                name -> name.schema().orElse(""))
                        .thenComparing(name -> name.last().text()))
                .toList();
    }

    /** Returns the names of one kind that fit, in no order. Nothing is looked up for the others. */
    Set<QualifiedName> names(ObjectKind kind, BiPredicate<String, String> fits) {
        Set<QualifiedName> names = new HashSet<>();
        for (QualifiedName listed : base.catalog.names(kind)) {
            addIfKnown(
                    kind,
                    new Name(
                            hasSchema(kind) ? BaseCatalog.schemaOf(listed) : "",
                            listed.last().text()),
                    fits,
                    names);
        }
        namespaces.of(kind).namesSet().forEach(name -> addIfKnown(kind, name, fits, names));
        if (kind == ObjectKind.SCHEMA && schema(Server.DEFAULT_SCHEMA).value().isPresent()) {
            addIfKnown(kind, Name.global(Server.DEFAULT_SCHEMA), fits, names);
        }
        return names;
    }

    private void addIfKnown(ObjectKind kind, Name name, BiPredicate<String, String> fits, Set<QualifiedName> names) {
        String schema = schemas.nameOf(name.schema());
        if (fits.test(schema, name.text()) && !Placeholder.isIn(name.text()) && !Placeholder.isIn(schema)) {
            Namespace<?> namespace = namespaces.of(kind);
            // A catalog may list a name, and still not answer when it is asked for it.
            if (namespace.isUntouched(name)
                    || namespace.get(name).meansKnownObject().isCertain()) {
                names.add(hasSchema(kind) ? QualifiedName.of(schema, name.text()) : QualifiedName.of(name.text()));
            }
        }
    }

    /** Returns an entry for a state that starts where this one has ended. There, the ids are the names that things have now. */
    Entry<Relation> entryForNextBatch(Place named) {
        Place place = named.inSchema(schemas.idOf(named.schema()));
        Entry<Relation> entry = namespaces.entry(place);
        Relation relation = entry.object();
        if (relation == null) {
            return entry.asFirst(null);
        }
        Upstreams reads = relation.upstreams();
        Links links = relation.links();
        List<Name> usedConnections = links.connections().stream()
                .map(each -> new Name(schemas.nameOf(each.schema()), each.text()))
                .toList();
        Relation renamed = relation.withUpstreams(
                        new Upstreams(namesOf(reads.ids()), reads.areAll(), reads.areAllTheWayUp()))
                .withLinks(new Links(namesOf(links.tables()), usedConnections, links.areAll()));
        SinkFacts facts = factsAt(place);
        return entry.asFirst(facts == null ? renamed : renamed.withSink(facts));
    }

    private List<Place> namesOf(List<Place> ids) {
        return ids.stream()
                .map(dependencies::placeOf)
                .map(place -> place.inSchema(schemas.nameOf(place.schema())))
                .toList();
    }

    /** Returns the name that the relation with an id has now. */
    private QualifiedName nameOf(Place id) {
        return schemas.qualified(dependencies.placeOf(id).key());
    }

    private static boolean hasSchema(ObjectKind kind) {
        return kind != ObjectKind.USER && kind != ObjectKind.SCHEMA;
    }

    private static Lookup<String> find(String name, Namespace<?> names, Function<String, Lookup<String>> base) {
        Entry<?> entry = names.get(Name.global(name));
        if (!entry.refusesUse().isCertain()) {
            return entry.isCertainlyOccupied() ? Lookup.found(name) : Lookup.unknown();
        }
        return entry.isFreed()
                ? Lookup.missing()
                : missing(names.nearMiss(Name.global(name))
                        .or(() -> base.apply(name).similarName()));
    }

    private static <T> Lookup<T> missing(Optional<String> similarName) {
        return similarName.map(Lookup::<T>missing).orElse(Lookup.missing());
    }
}
