package dev.rwalter.state;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.script.Placeholder;
import dev.rwalter.state.Uncertainty.Event;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schemas and users, and how a name finds its schema. Only the database that the session is in is followed. */
final class Database {
    final UndoLog log = new UndoLog();
    final Uncertainty sinks = new Uncertainty(log);
    final Uncertainty otherRelations = new Uncertainty(log);
    final Uncertainty connections = new Uncertainty(log);
    final Uncertainty secrets = new Uncertainty(log);
    final Release release;
    final BaseCatalog base;
    final Session session;
    final Namespace<Schema> schemas;

    /** Whether each user is an admin. */
    final Namespace<Boolean> users;

    /** Teams keep secrets out of their scripts, so a history covers them only once it has one. */
    final UndoLog.Cell<Boolean> showsSecrets = log.cell(false);

    private final Uncertainty schemaNames = new Uncertainty(log);
    private final Uncertainty userNames = new Uncertainty(log);
    private final boolean isHistoryComplete;
    private final Map<String, Schema> initialSchemas = new HashMap<>();

    /** Whether a schema has the name of a user, and so may be what {@code "$user"} on the search_path means. */
    private final UndoLog.Cell<Boolean> hasUsersSchema = log.cell(false);

    private final Map<String, Relation> lastSinkNamed = new HashMap<>();

    Database(Catalog catalog, Release release, boolean isHistoryComplete) {
        this.release = release;
        this.isHistoryComplete = isHistoryComplete;
        base = new BaseCatalog(catalog, log);
        session = new Session(log, base.catalog, release);
        schemas = new Namespace<>(log, schemaNames, false, this::initialSchemaEntry, Namespace::ifEqual);
        users = new Namespace<>(log, userNames, false, this::initialUser, Namespace::ifEqual);
    }

    void markGap() {
        List.of(sinks, otherRelations, connections, secrets, schemaNames, userNames)
                .forEach(Uncertainty::markGap);
    }

    /** Marks everything but the users, who belong to the cluster. */
    void markContents(Event event) {
        List.of(sinks, otherRelations, connections, secrets, schemaNames).forEach(each -> each.markAll(event));
    }

    void markAll(Event event) {
        markContents(event);
        userNames.markAll(event);
    }

    /** The schemas in which a name is sought, without those that do not exist. */
    List<Schema> path(QualifiedName name, boolean isSink) {
        if (!session.mayBeIn(name.database().orElse(null))) {
            return List.of();
        }
        Collection<String> names = name.schema().map(List::of).orElseGet(session::searchPath);
        if (isSink && name.schema().isEmpty() && session.hasInitialPath() && base.hidesSearchPath()) {
            names = Placeholder.isIn(name.last().text()) ? names : base.searchPathFor(name);
        }
        List<Schema> path = new ArrayList<>(names.size());
        for (String each : names) {
            Schema schema = open(each);
            if (schema == null
                    && isSink
                    && schemas.get(each).time() == 0
                    && base.sink(initialSchema(each), name.last().text())
                            .value()
                            .isPresent()) {
                // A catalog may know a sink and nothing of its schema.
                schema = initialSchema(each);
            }
            if (schema != null) {
                path.add(schema);
            }
        }
        return path;
    }

    /** A schema that may exist; null if it does not. */
    @Nullable
    Schema open(String name) {
        Entry<Schema> entry = schemas.get(name);
        if (entry.value() != null || entry.isCertain()) {
            return entry.value();
        }
        Schema unknown = new Schema(this, name, false, false);
        schemas.set(name, unknown, false);
        return unknown;
    }

    /** Finds a connection or a secret. */
    <V> Lookup<V> find(QualifiedName name, Function<Schema, Namespace<V>> namespace) {
        boolean isFree = true;
        for (Schema schema : path(name, false)) {
            Entry<V> entry = namespace.apply(schema).get(name.last().text());
            if (entry.value() != null) {
                return Lookup.found(entry.value());
            }
            isFree &= entry.isCertain();
        }
        return isFree ? Lookup.missing() : Lookup.unknown();
    }

    /** Call when a relation gets a name. */
    void noteSink(Relation relation) {
        if (relation.place.get().isSink()) {
            lastSinkNamed.put(relation.place.get().name(), relation);
        }
    }

    /** Whether a name may mean another sink than that found, since the search_path may have a schema that is not known. */
    boolean mayFindOffPath(QualifiedName name, @Nullable Relation found) {
        Relation sink = lastSinkNamed.get(name.last().text());
        if (sink == null
                || sink.equals(found)
                || !sink.isInPlace()
                || !sink.place.get().name().equals(name.last().text())) {
            return false;
        }
        boolean isPathHidden = session.hasInitialPath() && base.hidesSearchPath();
        if (name.schema().isPresent()) {
            // The schema in which a statement created it is then only a guess.
            return found == null && isPathHidden && !base.has(sink);
        }
        return isPathHidden || (found == null && hasUsersSchema.get());
    }

    void createUser(String name, boolean isAdmin) {
        if (!users.get(name).exists()) {
            users.put(name, isAdmin);
        }
        noteUserOrSchema(name);
    }

    void create(Ddl.Create create) {
        String name = create.name().last().text();
        List<Schema> path = path(create.name(), false);
        if (create.kind() == ObjectKind.SCHEMA) {
            createSchema(name);
        } else if (!path.isEmpty() && create.kind() == ObjectKind.SECRET) {
            path.get(0).secrets.put(name, name);
            showsSecrets.set(true);
        } else if (!path.isEmpty() && !path.get(0).connections.get(name).exists()) {
            ConnectionFacts facts =
                    new Facts().define(create.options()).toConnection().orElse(null);
            path.get(0).connections.set(name, facts, facts != null);
        }
    }

    void change(Ddl.Change change) {
        String name = change.name().last().text();
        if (change.kind() == ObjectKind.CONNECTION) {
            connections.markInAnySchema(Event.REPLACED, name);
        } else if (change.newName() != null && change.kind() == ObjectKind.SCHEMA) {
            renameSchema(name, change.newName());
        } else if (change.newName() != null && change.kind() == ObjectKind.USER) {
            renameUser(name, change.newName());
        }
    }

    /** Drops a user, a connection or a secret. */
    void drop(Ddl.Drop drop) {
        String name = drop.name().last().text();
        if (drop.kind() == ObjectKind.USER) {
            users.remove(name);
        } else if (drop.kind() == ObjectKind.CONNECTION) {
            connections.markInAnySchema(Event.REPLACED, name);
        } else {
            path(drop.name(), false).stream()
                    .filter(schema -> !schema.secrets.get(name).isFree())
                    .findFirst()
                    .ifPresent(schema -> schema.secrets.remove(name));
        }
    }

    private void createSchema(String name) {
        Schema known = open(name);
        if (!name.startsWith("pg_") && !schemas.get(name).exists()) {
            schemas.put(name, known == null ? new Schema(this, name, false, true) : known);
        }
        noteUserOrSchema(name);
    }

    private void renameSchema(String name, String newName) {
        Schema schema = Server.SYSTEM_SCHEMAS.contains(name) ? null : open(name);
        if (schema != null && !schemas.get(newName).exists()) {
            schemas.remove(name);
            schemas.put(newName, schema);
            schema.name.set(newName);
            noteUserOrSchema(newName);
            if (Placeholder.isIn(name) || Placeholder.isIn(newName)) {
                markContents(Event.REPLACED);
            }
        }
    }

    private void renameUser(String name, String newName) {
        Entry<Boolean> user = users.get(name);
        if (!user.isFree() && !users.get(newName).exists()) {
            users.remove(name);
            users.put(newName, Boolean.TRUE.equals(user.value()));
            noteUserOrSchema(newName);
        }
    }

    private void noteUserOrSchema(String name) {
        if (users.get(name).exists() && schemas.get(name).exists()) {
            hasUsersSchema.set(true);
        }
    }

    void loadBaseCatalog() {
        base.loadAll(this::initialSchema);
    }

    /** The schemas that have been used and may still exist. */
    Stream<Schema> allSchemas() {
        return Stream.concat(List.copyOf(initialSchemas.keySet()).stream(), schemas.held())
                .distinct()
                .sorted()
                .flatMap(name -> Stream.ofNullable(schemas.get(name).value()));
    }

    Schema initialSchema(String name) {
        return initialSchemas.computeIfAbsent(name, key -> {
            boolean isPlain = !Placeholder.isIn(name);
            boolean isFullyKnown = isHistoryComplete && base.catalog.coverage() != Coverage.VISIBLE;
            return new Schema(this, name, isPlain, isPlain && isFullyKnown);
        });
    }

    private Entry<Schema> initialSchemaEntry(String name) {
        if (Placeholder.isIn(name)) {
            return new Entry<>(null, false, 0);
        }
        Lookup<String> answer = base.catalog.schema(name);
        boolean exists = answer.value().isPresent()
                || (!answer.isMissing()
                        && (name.equals(Server.DEFAULT_SCHEMA) || Server.SYSTEM_SCHEMAS.contains(name)));
        boolean isFree = !exists && (answer.isMissing() || isHistoryComplete);
        return new Entry<>(isFree ? null : initialSchema(name), exists || isFree, 0);
    }

    private Entry<Boolean> initialUser(String name) {
        if (Placeholder.isIn(name)) {
            return new Entry<>(null, false, 0);
        }
        Lookup<String> answer = base.catalog.user(name);
        boolean exists = answer.value().isPresent() || (!answer.isMissing() && Server.BUILT_IN_USERS.contains(name));
        boolean isAdmin = exists && base.catalog.isAdmin(name);
        if (isAdmin && !Feature.ADMIN_USERS.isIn(release)) {
            return new Entry<>(null, isHistoryComplete || base.catalog.coverage() == Coverage.ALL, 0);
        }
        return new Entry<>(exists ? isAdmin : null, exists || answer.isMissing() || isHistoryComplete, 0);
    }
}
