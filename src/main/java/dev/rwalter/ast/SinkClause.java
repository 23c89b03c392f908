package dev.rwalter.ast;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/** What an {@link AlterSink} changes. */
public sealed interface SinkClause extends Clause {
    /**
     * {@code OWNER TO user}.
     *
     * @param user the new owner
     */
    record OwnerTo(Identifier user) implements SinkClause {
        /** Refuses null. */
        public OwnerTo {
            requireNonNull(user, "user");
        }

        /** Takes the exact name. */
        public OwnerTo(String user) {
            this(new Identifier(user));
        }

        @Override
        public String toSql() {
            return "OWNER TO " + user.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitOwnerTo(this);
        }
    }

    /**
     * {@code SET SCHEMA schema}.
     *
     * @param schema where the sink moves; the server takes one part only
     */
    record SetSchema(QualifiedName schema) implements SinkClause {
        /** Refuses null. */
        public SetSchema {
            requireNonNull(schema, "schema");
        }

        /** Takes the exact name. */
        public SetSchema(String schema) {
            this(QualifiedName.of(schema));
        }

        @Override
        public String toSql() {
            return "SET SCHEMA " + schema.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetSchema(this);
        }
    }

    /**
     * {@code RENAME TO name}.
     *
     * @param name the new name; the server takes one part only
     */
    record RenameTo(QualifiedName name) implements SinkClause {
        /** Refuses null. */
        public RenameTo {
            requireNonNull(name, "name");
        }

        /** Takes the exact name. */
        public RenameTo(String name) {
            this(QualifiedName.of(name));
        }

        @Override
        public String toSql() {
            return "RENAME TO " + name.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitRenameTo(this);
        }
    }

    /**
     * {@code SWAP WITH other}.
     *
     * @param other the sink to exchange names with
     */
    record SwapWith(QualifiedName other) implements SinkClause {
        /** Refuses null. */
        public SwapWith {
            requireNonNull(other, "other");
        }

        /** Takes the exact, unqualified name. */
        public SwapWith(String other) {
            this(QualifiedName.of(other));
        }

        @Override
        public String toSql() {
            return "SWAP WITH " + other.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSwapWith(this);
        }
    }

    /**
     * {@code SET PARALLELISM = parallelism [DEFERRED]}.
     *
     * @param parallelism the new setting
     * @param deferred whether the setting is stored without rescheduling now
     */
    record SetParallelism(Parallelism parallelism, boolean deferred) implements SinkClause {
        /** Refuses null. */
        public SetParallelism {
            requireNonNull(parallelism, "parallelism");
        }

        /** Is not deferred. */
        public SetParallelism(Parallelism parallelism) {
            this(parallelism, false);
        }

        @Override
        public String toSql() {
            return "SET PARALLELISM = " + parallelism.toSql() + Sql.deferred(deferred);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetParallelism(this);
        }
    }

    /**
     * {@code SET BACKFILL_PARALLELISM = parallelism [DEFERRED]}.
     *
     * @param parallelism the setting while the sink is being created
     * @param deferred whether the setting is stored without rescheduling now
     */
    record SetBackfillParallelism(Parallelism parallelism, boolean deferred) implements SinkClause {
        /** Refuses null. */
        public SetBackfillParallelism {
            requireNonNull(parallelism, "parallelism");
        }

        /** Is not deferred. */
        public SetBackfillParallelism(Parallelism parallelism) {
            this(parallelism, false);
        }

        @Override
        public String toSql() {
            return "SET BACKFILL_PARALLELISM = " + parallelism.toSql() + Sql.deferred(deferred);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetBackfillParallelism(this);
        }
    }

    /**
     * {@code SET SINK_RATE_LIMIT = limit}, and the other rate limits.
     *
     * @param kind what is limited
     * @param limit the new limit
     */
    record SetRateLimit(RateLimitKind kind, RateLimit limit) implements SinkClause {
        /** Refuses {@link RateLimitKind#RATE_LIMIT}. */
        public SetRateLimit {
            requireNonNull(kind, "kind");
            requireNonNull(limit, "limit");
            Sql.require(kind != RateLimitKind.RATE_LIMIT, "RATE_LIMIT is for fragments only");
        }

        @Override
        public String toSql() {
            return "SET " + kind + " = " + limit.toSql();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetRateLimit(this);
        }
    }

    /**
     * {@code SET RESOURCE_GROUP = group [DEFERRED]}.
     *
     * @param group the new group
     * @param deferred whether the setting is stored without rescheduling now
     */
    record SetResourceGroup(ResourceGroup group, boolean deferred) implements SinkClause {
        /** Refuses null. */
        public SetResourceGroup {
            requireNonNull(group, "group");
        }

        /** Is not deferred. */
        public SetResourceGroup(ResourceGroup group) {
            this(group, false);
        }

        @Override
        public String toSql() {
            return "SET RESOURCE_GROUP = " + group.toSql() + Sql.deferred(deferred);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetResourceGroup(this);
        }
    }

    /**
     * {@code RESET RESOURCE_GROUP [DEFERRED]}.
     *
     * @param deferred whether the setting is stored without rescheduling now
     */
    record ResetResourceGroup(boolean deferred) implements SinkClause {
        @Override
        public String toSql() {
            return "RESET RESOURCE_GROUP" + Sql.deferred(deferred);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitResetResourceGroup(this);
        }
    }

    /**
     * {@code SET STREAMING_ENABLE_UNALIGNED_JOIN TO enabled}, which only debug builds of the server run.
     *
     * @param enabled the new setting
     */
    record SetUnalignedJoin(boolean enabled) implements SinkClause {
        @Override
        public String toSql() {
            return "SET STREAMING_ENABLE_UNALIGNED_JOIN TO " + (enabled ? "TRUE" : "FALSE");
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetUnalignedJoin(this);
        }
    }

    /**
     * {@code SET CONFIG [(key = value, ...)]}.
     *
     * @param options the entries as listed; empty if there is no list
     */
    record SetConfig(List<Option> options) implements SinkClause {
        /** Copies the list. */
        public SetConfig {
            options = List.copyOf(options);
        }

        /** Takes the entries one by one. */
        public SetConfig(Option... options) {
            this(List.of(options));
        }

        @Override
        public String toSql() {
            return options.isEmpty() ? "SET CONFIG" : "SET CONFIG (" + Sql.join(", ", options) + ")";
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitSetConfig(this);
        }
    }

    /**
     * {@code RESET CONFIG (key, ...)}.
     *
     * @param keys the keys as listed
     */
    record ResetConfig(List<OptionKey> keys) implements SinkClause {
        /** Refuses an empty list. */
        public ResetConfig {
            keys = List.copyOf(keys);
            Sql.require(!keys.isEmpty(), "RESET CONFIG needs at least one key");
        }

        /** Takes the exact keys one by one. */
        public ResetConfig(String... keys) {
            this(Stream.of(keys).map(OptionKey::new).toList());
        }

        @Override
        public String toSql() {
            return "RESET CONFIG (" + Sql.join(", ", keys) + ")";
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitResetConfig(this);
        }
    }

    /**
     * {@code CONNECTOR [WITH (key = value, ...)]}.
     *
     * @param options the properties as listed; empty if there is no list
     */
    record ConnectorWith(List<Option> options) implements SinkClause {
        /** Copies the list. */
        public ConnectorWith {
            options = List.copyOf(options);
        }

        /** Takes the properties one by one. */
        public ConnectorWith(Option... options) {
            this(List.of(options));
        }

        @Override
        public String toSql() {
            return options.isEmpty() ? "CONNECTOR" : "CONNECTOR WITH (" + Sql.join(", ", options) + ")";
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitConnectorWith(this);
        }
    }
}
