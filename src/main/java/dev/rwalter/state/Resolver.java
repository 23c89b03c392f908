package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Entry;
import dev.rwalter.state.names.Fact;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works out which object a name in a statement means, and into which schema a new object goes.
 *
 * <p>A schema is held by its id, which is the name that it had before any rename.
 */
final class Resolver {
    /**
     * A schema in which a name is sought.
     *
     * @param schema its id
     * @param isCertain false if the schema may not exist, or may not be on the search_path
     */
    record OnPath(String schema, boolean isCertain) {}

    /**
     * The places that a name may mean. If there are none, the server finds nothing.
     *
     * @param isCertain whether there is just one, and the statement is assumed to find it
     * @param mayBeUnseen whether the name may mean a relation that no statement or catalog has shown
     */
    record Found(List<Place> places, boolean isCertain, boolean mayBeUnseen) {}

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Schemas schemas;
    private final Session session;

    /** The schemas that are named after a user, and so may be what {@code "$user"} on the search_path means. */
    private final Cell<Set<String>> namedAfterUsers;

    private final InferredPath inferredPath;

    Resolver(UndoLog log, Namespaces namespaces, Schemas schemas, Session session, BaseCatalog base) {
        this.log = log;
        this.namespaces = namespaces;
        this.schemas = schemas;
        this.session = session;

        namedAfterUsers = log.cell(Set.of(), Resolver::union);
        inferredPath = new InferredPath(log, namespaces.sinks, base);
    }

    /**
     * Searches the path for a relation. The first known one is assumed to be the one that is meant: on the path {@code a, b},
     * {@code t} means a known {@code b.t}, though there may be an unseen {@code a.t}.
     *
     * @param kind null for any kind but a sink
     */
    Found find(QualifiedName name, @Nullable RelationKind kind) {
        boolean isSink = kind == RelationKind.SINK;
        List<OnPath> path = pathToFind(name, isSink ? ObjectKind.SINK : ObjectKind.RELATION);
        List<Place> known = new ArrayList<>(1);
        boolean findsKnown = false;
        for (OnPath step : path) {
            Place place = new Place(step.schema(), name.last().text(), isSink);
            Entry<Relation> entry = namespaces.entry(place);
            Answer isKnownHere = isConsidered(step, entry, kind).and(entry.meansKnownObject());
            if (isKnownHere.isPossible() && !known.contains(place)) {
                known.add(place);
            }
            findsKnown |= isKnownHere.isCertain();
            // If the relation may have been dropped, the name may mean one in a later schema.
            if (isKnownHere.isCertain() && !entry.isOccupiedInSomeCases()) {
                break;
            }
        }
        return findsKnown ? new Found(known, known.size() == 1, false) : findUnseenToo(name, kind, path, known);
    }

    /**
     * Continues a search that is not certain to find a known relation. If just one place may hold an unseen one, and nothing
     * shows that it does not, the statement is assumed to find that: {@code ALTER SINK s} alone means {@code public.s}.
     */
    private Found findUnseenToo(QualifiedName name, @Nullable RelationKind kind, List<OnPath> path, List<Place> known) {
        Set<Place> places = new LinkedHashSet<>(known);
        boolean mayBeUnseen = false;
        boolean mayFail = false;
        for (OnPath step : path) {
            Place place = new Place(step.schema(), name.last().text(), kind == RelationKind.SINK);
            Entry<Relation> entry = namespaces.entry(place);
            Answer isUnseenHere = isUnseenHere(name, place, entry);
            if (isUnseenHere.isPossible()) {
                places.add(place);
                mayBeUnseen = true;
                mayFail |= !isUnseenHere.and(isConsidered(step, entry, kind)).isCertain()
                        || entry.refusesUse().isPossible();
            }
        }
        return new Found(List.copyOf(places), mayBeUnseen && !mayFail && places.size() == 1, mayBeUnseen);
    }

    /** Whether the server searches a schema, and the relation there is of the kind that the statement asks for. */
    private static Answer isConsidered(OnPath step, Entry<Relation> entry, @Nullable RelationKind kind) {
        return Answer.yesOrMaybe(step.isCertain()).and(Relation.isOfKind(entry, kind));
    }

    /**
     * Whether a statement is assumed to find an unseen relation in a place. It is not if a relation of the other kind has the
     * name.
     */
    private Answer isUnseenHere(QualifiedName name, Place place, Entry<Relation> entry) {
        Answer isUnseen = entry.mayMeanUnseenObject()
                ? namespaces.entry(place.counterpart()).isOccupied().not()
                : Answer.NO;
        // An unknown search_path is held as one unknown schema, but may have several. So even if the
        // name is known to be free in that one, a relation in another may have it.
        boolean mayBeInAnotherSchema = name.schema().isEmpty()
                && place.inHiddenSchema()
                && !entry.meansKnownObject().isCertain();
        return mayBeInAnotherSchema ? isUnseen.or(Answer.MAYBE) : isUnseen;
    }

    /** Like {@link #find}, but not certain if the relation may be gone, as any may be after {@code DROP TABLE ${x}}. */
    Found findExisting(QualifiedName name, RelationKind kind) {
        Found found = find(name, kind);
        boolean isCertain =
                found.isCertain() && !namespaces.entry(found.places().get(0)).isOccupiedInSomeCases();
        return new Found(found.places(), isCertain, found.mayBeUnseen());
    }

    /** Applies an action to the relation that was found. If that is not certain, keeps what holds whichever is meant, or none. */
    void applyTo(Found found, Consumer<Place> action) {
        if (found.isCertain()) {
            action.accept(found.places().get(0));
        } else {
            applyToAny(found.places(), action);
        }
    }

    void applyTo(QualifiedName name, @Nullable RelationKind kind, Consumer<Place> action) {
        applyTo(find(name, kind), action);
    }

    private void applyToAny(List<Place> places, Consumer<Place> action) {
        if (!places.isEmpty()) {
            log.when(
                    Answer.MAYBE,
                    () -> action.accept(places.get(0)),
                    () -> applyToAny(places.subList(1, places.size()), action));
        }
    }

    /** Returns the names on the path that a connection's or a secret's name may mean, in order. */
    List<Name> candidates(QualifiedName name, Namespace<?> names) {
        return pathToFind(name, ObjectKind.RELATION).stream()
                .map(step -> new Name(step.schema(), name.last().text()))
                .filter(each -> !names.get(each).refusesUse().isCertain())
                .toList();
    }

    /** Returns the connection or the secret that a name means, if there is no doubt about it. */
    Optional<Name> findCertain(QualifiedName name, Namespace<?> names) {
        for (OnPath step : pathToFind(name, ObjectKind.RELATION)) {
            Name each = new Name(step.schema(), name.last().text());
            Answer isMeant = names.get(each).meansKnownObject();
            if (isMeant.isPossible()) {
                return isMeant.isCertain() && step.isCertain() ? Optional.of(each) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Returns what is known of the connection or the secret that a name means. */
    <T> Lookup<T> lookUp(QualifiedName name, Namespace<Fact<T>> names) {
        return findCertain(name, names)
                .map(each -> names.get(each).object())
                .map(Fact::fact)
                .map(Lookup::found)
                .orElseGet(() -> candidates(name, names).isEmpty() ? Lookup.missing() : Lookup.unknown());
    }

    /** Creates an object in the first existing schema on the path. {@code create} is given that schema's id. */
    void createOnPath(List<OnPath> path, Consumer<String> create) {
        if (!path.isEmpty()) {
            log.when(
                    Answer.yesOrMaybe(path.get(0).isCertain()),
                    () -> create.accept(path.get(0).schema()),
                    () -> createOnPath(path.subList(1, path.size()), create));
        }
    }

    /** Whether nothing shows that this schema exists and is on the path, so that a new object may go into another. */
    boolean isOnlyAssumed(String schema, List<OnPath> path) {
        return session.searchPath().isKnownOnlyToCatalog()
                || (path.size() > 1 && !schemas.entry(schemas.nameOf(schema)).isCertainlyOccupied());
    }

    /** Returns the schemas in which a new object of this name may be created, in order. */
    List<OnPath> pathToCreate(QualifiedName name) {
        List<OnPath> path = new ArrayList<>(2);
        if (session.mayBeInThisDatabase(name.database().orElse(null))) {
            SearchPath searchPath = session.searchPath();
            Optional<String> written = name.schema();
            Optional<String> user = session.userOnPath();
            for (String schema : written.isPresent() ? List.of(written.get()) : searchPath.schemas(user)) {
                // Few users have a schema of their own, so one that was never seen is assumed not to exist.
                boolean isUsersOwn = written.isEmpty()
                        && schema.equals(user.orElse(null))
                        && !searchPath.named().contains(schema);
                Answer exists = isUsersOwn ? schemas.entry(schema).meansKnownObject() : schemas.exists(schema);
                if (exists.isPossible()) {
                    path.add(new OnPath(schemas.idOf(schema), exists.isCertain()));
                }
            }
        }
        return path;
    }

    /**
     * Returns the schemas in which an existing object of this name is sought, in order. They are those in which it would be
     * created, and any others in which it may be found. All kinds but SINK are sought alike.
     */
    List<OnPath> pathToFind(QualifiedName name, ObjectKind kind) {
        boolean isSink = kind == ObjectKind.SINK;
        List<OnPath> path = pathToCreate(name);
        if (name.schema().isPresent()) {
            return path.isEmpty() ? schemaOfCatalogsRelation(name, isSink) : path;
        } else if (session.searchPath().isKnownOnlyToCatalog()) {
            return isSink && !Placeholder.isIn(name.last().text())
                    ? inferredPath.schemasFor(name.last().text(), path)
                    : path;
        } else if (session.userOnPath().isEmpty() && session.searchPath().hasUser()) {
            // Any of these may be "$user". They go first, since a search stops at the first certain find.
            for (String each : namedAfterUsers.get()) {
                if (schemas.exists(each).isPossible()) {
                    path.add(0, new OnPath(schemas.idOf(each), false));
                }
            }
        }
        return path;
    }

    /** Call when a statement has found a relation. If that is a sink, found by its bare name, its schema is on the path. */
    void noteFound(QualifiedName name, Place place) {
        if (name.schema().isEmpty() && place.isSink() && session.searchPath().isKnownOnlyToCatalog()) {
            inferredPath.noteOnPath(place.schema());
        }
    }

    /** Takes over what an earlier batch has shown about the search_path. */
    void continueFrom(Resolver earlier) {
        namedAfterUsers.set(earlier.namedAfterUsers.get());
    }

    /** Call when a user or a schema has got a name. */
    void noteUserOrSchema(String name) {
        if (namespaces.users.get(Name.global(name)).meansKnownObject().isPossible()
                && schemas.entry(name).meansKnownObject().isPossible()) {
            namedAfterUsers.set(union(namedAfterUsers.get(), Set.of(name)));
        }
    }

    /** For a name whose schema counts as missing. If the catalog lists the relation, it only failed to list the schema. */
    private List<OnPath> schemaOfCatalogsRelation(QualifiedName name, boolean isSink) {
        String schema = name.schema().orElseThrow();
        Place place = new Place(schemas.idOf(schema), name.last().text(), isSink);
        boolean isInCatalog = !namespaces.schemas.wasSet(Name.global(schema))
                && session.mayBeInThisDatabase(name.database().orElse(null))
                && namespaces.entry(place).isInCatalog().isPossible();
        return isInCatalog ? List.of(new OnPath(place.schema(), true)) : List.of();
    }

    static Set<String> union(Set<String> first, Set<String> second) {
        Set<String> both = new LinkedHashSet<>(first);
        both.addAll(second);
        return both;
    }
}
