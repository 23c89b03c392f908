package dev.rwalter.ddl;

import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.RateLimit;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.text.Placeholder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement does to the database or the session. Any name or value may hold a {@link Placeholder}. */
public sealed interface Ddl {
    /**
     * What a relation depends on.
     *
     * @param names the relations that the statement shows it to read
     * @param isComplete whether there can be no others
     * @param connections those that it uses. A stand-in among them may be any connection
     */
    record Upstreams(List<QualifiedName> names, boolean isComplete, List<QualifiedName> connections) {
        public static final Upstreams NONE = new Upstreams(List.of(), true);
        public static final Upstreams UNKNOWN = new Upstreams(List.of(), false);

        public Upstreams(List<QualifiedName> names, boolean isComplete) {
            this(names, isComplete, List.of());
        }

        public boolean isNone() {
            return isComplete && names.isEmpty() && connections.isEmpty();
        }

        public Upstreams withConnections(List<QualifiedName> used) {
            return used.equals(connections) ? this : new Upstreams(names, isComplete, used);
        }
    }

    /** What a statement that defines a sink does if there is one of that name. */
    enum IfExists {
        FAIL,
        SKIP,
        /** {@code CREATE OR REPLACE SINK}, whose last two words no release obeys. */
        OR_REPLACE,
        /** {@code REPLACE SINK}. */
        REPLACE,
        /** Like FAIL, for a sink in a snapshot: it exists even if today's release would refuse to create it. */
        RESTORE
    }

    /** The state of a session's transaction. */
    enum Transaction implements Ddl {
        NONE,
        OPEN,
        READ_ONLY
    }

    /** What the program that sends the statements does between them. */
    enum Client implements Ddl {
        /** It runs statements that cannot be seen, such as those of another file. */
        INCLUDE,
        /** Like INCLUDE, for a file that the linter also reads on its own. */
        INCLUDE_OF_CHECKED_FILE,
        /** It connects to a database that is not known. */
        RECONNECT,
        /** It finishes a file, and may or may not keep its session for the next. */
        END_OF_FILE,
        /** It has run the context, at some time long before the checked files. */
        END_OF_CONTEXT,
        /** It runs a migration that is excluded or was not named. */
        GAP
    }

    /** A statement that does not show which objects it is about. */
    enum Hidden implements Ddl {
        CREATE,
        /** A DROP of some object that relations may depend on. */
        CASCADE,
        /** An ALTER FRAGMENT. */
        FRAGMENT,
        CHANGE
    }

    /** A statement that the server may or may not take. */
    record Perhaps(Ddl ddl) implements Ddl {}

    /**
     * Creates any relation but a sink.
     *
     * @param connector that of a source, in lower case; null for other relations, or if it is not known
     * @param engine that of a table, in lower case; null if it names none
     */
    record CreateRelation(
            RelationKind kind,
            QualifiedName name,
            boolean ifNotExists,
            Upstreams upstreams,
            @Nullable String connector,
            @Nullable String engine)
            implements Ddl {}

    record CreateSink(
            QualifiedName name,
            IfExists ifExists,
            @Nullable QualifiedName into,
            Upstreams upstreams,
            List<Option> options,
            Location origin)
            implements Ddl {}

    record DropRelation(RelationKind kind, QualifiedName name, boolean cascade) implements Ddl {}

    record RenameRelation(RelationKind kind, QualifiedName name, String newName) implements Ddl {}

    record MoveRelation(RelationKind kind, QualifiedName name, String schema) implements Ddl {}

    record SwapRelations(RelationKind kind, QualifiedName name, QualifiedName other) implements Ddl {}

    record DropConnector(QualifiedName table) implements Ddl {}

    record SetOwner(QualifiedName sink, String user) implements Ddl {}

    record SetTableOwner(QualifiedName table, String user) implements Ddl {}

    record SetProperties(QualifiedName sink, List<Option> options) implements Ddl {}

    record LimitSink(QualifiedName sink, RateLimitKind kind, RateLimit limit) implements Ddl {}

    /** Sets a fragment's rate limit. The id is null if a placeholder hides it. */
    record LimitFragment(@Nullable FragmentId id, RateLimitKind kind, RateLimit limit) implements Ddl {}

    /** Waits until a sink has been created, or without a name until every job has. */
    record Wait(@Nullable QualifiedName sink) implements Ddl {}

    /** Drops some of the jobs that are still being created. It names them by ids, which no script shows. */
    record CancelJobs() implements Ddl {}

    /** A snapshot says that a sink has no backfill. */
    record LacksBackfill(QualifiedName sink) implements Ddl {}

    /** A snapshot's CREATE SCHEMA. It takes any name, since a rename can give a schema one that CREATE refuses. */
    record RestoreSchema(String name) implements Ddl {}

    /** Ends a snapshot, whose last settings are the cluster's defaults. {@code user} took it, and is null if it does not say. */
    record EndOfSnapshot(SnapshotHeader header, @Nullable String user) implements Ddl {}

    /** {@code ALTER CONNECTION ... CONNECTOR WITH}. */
    record AlterConnection(QualifiedName name, List<Option> options) implements Ddl {}

    /** An ALTER SINK whose clause is hidden. */
    record HiddenClause(QualifiedName sink) implements Ddl {}

    /**
     * A tool may have made a sink of this name, in any schema.
     *
     * @param isMadeHere whether the file at hand makes it, so that the name means that sink and no other
     */
    record MayExist(String name, boolean isMadeHere) implements Ddl {}

    record CreateUser(String name, boolean isAdmin) implements Ddl {}

    record SetAdmin(String user, boolean isAdmin) implements Ddl {}

    /** Creates a schema, a connection or a secret. */
    record Create(ObjectKind kind, QualifiedName name, List<Option> options) implements Ddl {}

    /** Drops one of those, or a user. */
    record Drop(ObjectKind kind, QualifiedName name, boolean cascade) implements Ddl {}

    /** Renames one of those objects. Without a new name, it changes the object in some other way, such as its owner. */
    record Change(
            ObjectKind kind, QualifiedName name, @Nullable String newName) implements Ddl {}

    /** Sets a session variable, to its default if there is no value. {@code USE} sets {@code database}. */
    record SetVariable(String name, @Nullable String value) implements Ddl {}

    /** {@code ALTER SYSTEM SET}. */
    record SetDefault(String name) implements Ddl {}
}
