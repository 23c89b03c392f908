package dev.rwalter.state;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.Entry.Fact;
import dev.rwalter.state.Entry.Status;
import dev.rwalter.state.UnseenChanges.Change;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which schemas exist, and in which of them a name is sought. */
final class Schemas {
    /**
     * A schema in which a name is sought.
     *
     * @param isCertain false if the schema may not exist, or may not be on the search_path
     */
    record OnPath(Schema schema, boolean isCertain) {}

    /** The fact of a schema is its owner, by the user's id from {@link Renames}. */
    final Namespace<Fact<String>> names;

    private final Database database;
    private final Renames<String> renames;
    private final Map<String, Schema> known = new ConcurrentHashMap<>();
    private final Map<String, Schema> unknown = new ConcurrentHashMap<>();

    /** The schemas that are named after a user, and so may be what {@code "$user"} on the search_path means. */
    private final Cell<Set<String>> namedAfterUsers;

    /** Where the user's catalog hides its search_path: the schemas in which it found a sink that was then renamed. */
    private final Cell<Set<Schema>> shownOnPath;

    Schemas(Database database) {
        this.database = database;
        UndoLog log = database.log;
        names = new Namespace<>(log, new UnseenChanges<>(log, new Fact<>(null)), false, database.base::schema);
        renames = new Renames<>(log, database::eitherSchema);
        namedAfterUsers = log.cell(Set.of(), Schemas::union);
        shownOnPath = log.cell(
                Set.of(),
                (first, second) -> first.stream().filter(second::contains).collect(toSet()));
    }

    /** Returns the schema that has a name now, or that would have it if it existed. */
    Schema named(String name) {
        return withId(renames.idOf(name));
    }

    Schema withId(String id) {
        Schema schema = known.get(id);
        return schema != null
                ? schema
                : (Placeholder.isIn(id) ? unknown : known).computeIfAbsent(id, unused -> new Schema(database, id));
    }

    String nameOf(Schema schema) {
        return renames.nameOf(schema.id);
    }

    /** Returns the schemas that the user's catalog lists or that statements have used, but for the unknown ones. */
    Collection<Schema> allKnown() {
        withId(Server.DEFAULT_SCHEMA);
        database.base
                .catalog
                .names(ObjectKind.SCHEMA)
                .forEach(name -> withId(name.last().text()));
        return known.values();
    }

    /** Whether a statement can use a schema. One that was never seen is assumed to exist. */
    Answer exists(String name) {
        return names.get(name).isFree().not();
    }

    Optional<String> ownerOf(String name) {
        Entry<Fact<String>> entry = names.get(name);
        return Optional.ofNullable(entry.isKnown() == Answer.YES ? entry.value() : null)
                .map(Fact::fact)
                .map(database.users.renames::nameOf);
    }

    /** Returns the schemas in which a new object of this name may be created. It goes into the first that exists. */
    List<OnPath> pathToCreate(QualifiedName name) {
        List<OnPath> path = new ArrayList<>(2);
        if (database.session.mayBeIn(name.database().orElse(null))) {
            for (String schema : name.schema().map(List::of).orElseGet(database.session::searchPath)) {
                // Few users have a schema of their own, so one that was never seen is assumed not to exist.
                boolean isOwn = name.schema().isEmpty() && database.session.isOnPathAsUser(schema);
                Answer exists = isOwn ? names.get(schema).isKnown() : exists(schema);
                if (exists != Answer.NO) {
                    path.add(new OnPath(named(schema), exists == Answer.YES));
                }
            }
        }
        return path;
    }

    /** Returns the schemas in which an existing object of this name is sought, in order. */
    List<OnPath> pathToFind(QualifiedName name, boolean isSink) {
        List<OnPath> path = pathToCreate(name);
        String schema = name.schema().orElse(null);
        if (schema != null) {
            // A catalog may know a sink and nothing of its schema.
            boolean isOnlyShownBySink = path.isEmpty()
                    && !names.wasSet(schema)
                    && database.session.mayBeIn(name.database().orElse(null))
                    && new Place(named(schema), name.last().text(), isSink)
                            .entry()
                            .mayBe(Status.LISTED);
            return isOnlyShownBySink ? List.of(new OnPath(named(schema), true)) : path;
        } else if (database.session.isPathHidden()) {
            return isSink && !Placeholder.isIn(name.last().text()) ? hiddenPath(name, path) : path;
        } else if (database.session.hasUnknownUserOnPath()) {
            for (String each : namedAfterUsers.get()) {
                if (exists(each) != Answer.NO) {
                    path.add(new OnPath(named(each), false));
                }
            }
        }
        return path;
    }

    /** Notes that a statement found a sink in this schema without naming the schema. */
    void noteOnPath(Schema schema) {
        if (database.session.isPathHidden()) {
            shownOnPath.set(union(shownOnPath.get(), Set.of(schema)));
        }
    }

    /** Call when a user or a schema gets a name. */
    void noteIfNamedAfterUser(String name) {
        if (database.users.names.get(name).isKnown() != Answer.NO
                && names.get(name).isKnown() != Answer.NO) {
            namedAfterUsers.set(union(namedAfterUsers.get(), Set.of(name)));
        }
    }

    void create(String name) {
        Entry<Fact<String>> entry = names.get(name);
        if (entry.isTaken() != Answer.YES) {
            database.log.when(entry.isFree(), named(name)::empty);
            names.create(name, new Fact<>(null));
            noteIfNamedAfterUser(name);
        }
    }

    void rename(String name, String newName) {
        Answer succeeds = exists(name).and(names.get(newName).isTaken().not());
        database.log.when(Server.SYSTEM_SCHEMAS.contains(name) ? Answer.NO : succeeds, () -> {
            Fact<String> owner = requireNonNullElse(names.get(name).value(), names.changes.unknown);
            renames.exchange(name, newName);
            names.drop(name);
            names.create(newName, owner);
            noteIfNamedAfterUser(newName);
            if (Placeholder.isIn(name) || Placeholder.isIn(newName)) {
                database.markContents(Change.REPLACED);
            }
        });
    }

    /**
     * Works out where a sink is sought when only the user's catalog knows the search_path. The catalog says where it finds
     * the name. Any schema in which a statement has changed that name may come before.
     *
     * @param assumed the schemas into which new objects are assumed to go
     */
    private List<OnPath> hiddenPath(QualifiedName name, List<OnPath> assumed) {
        String last = name.last().text();
        Lookup<SinkFacts> answer = database.base.sinkOnPath(name);
        Schema home = answer.value()
                .map(facts -> withId(facts.schema().orElse(Server.DEFAULT_SCHEMA)))
                .orElse(null);
        List<OnPath> path = new ArrayList<>();
        Set<Schema> others = new LinkedHashSet<>(known.values());
        assumed.forEach(each -> others.add(each.schema()));
        for (Schema schema : others) {
            if (schema.sinks.wasSet(last) && !schema.equals(home)) {
                boolean isOnPath = shownOnPath.get().contains(schema) || assumed.contains(new OnPath(schema, true));
                path.add(new OnPath(schema, isOnPath && home == null));
            }
        }
        path.sort(Comparator.comparing(OnPath::isCertain));
        if (home != null) {
            path.add(new OnPath(home, true));
        }
        if (!answer.isMissing()) {
            assumed.stream()
                    .filter(each -> !each.schema().isUnknown() && !path.contains(each))
                    .forEach(path::add);
        }
        return path;
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        Set<T> both = new LinkedHashSet<>(first);
        both.addAll(second);
        return both;
    }
}
