package dev.rwalter.state;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.text.Placeholder;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the keys and values of a sink or a connection, and what two sinks have in common. */
final class Facts {
    static final String AUTO_SCHEMA_CHANGE = "auto.schema.change";
    static final String EXACTLY_ONCE = "is_exactly_once";

    /** The keys whose values can make the server refuse a later CONNECTOR WITH or REPLACE SINK. */
    private static final List<String> KEYS_THAT_REFUSE = List.of(
            AUTO_SCHEMA_CHANGE,
            EXACTLY_ONCE,
            "enable_compaction",
            "compaction_interval_sec",
            "enable_manifest_rewrite",
            "enable_pk_index",
            "format_version");

    /** Each change copies a sink's keys, so beyond this many only those that a built-in rule reads are kept. */
    static final int MOST_KEYS = 200;

    private final Map<String, String> properties;
    private final Set<String> secretKeys;
    private final Set<String> unknownKeys;
    private boolean hasAllKeys;

    /** Starts with the keys of a sink that has none. */
    Facts() {
        this(SinkFacts.builder().allKeys(true).build());
    }

    Facts(SinkFacts sink) {
        properties = new HashMap<>(sink.properties());
        secretKeys = new HashSet<>(sink.secretKeys());
        unknownKeys = new HashSet<>(sink.unknownKeys());
        hasAllKeys = sink.hasAllKeys();
    }

    /** What is true of a sink that is either of two. */
    static SinkFacts common(SinkFacts a, SinkFacts b) {
        Facts both = new Facts(a);
        both.properties.entrySet().retainAll(b.properties().entrySet());
        both.secretKeys.retainAll(b.secretKeys());
        Set<String> keys = plainKeys(a);
        both.hasAllKeys &= b.hasAllKeys()
                && keys.equals(plainKeys(b))
                && a.secretKeys().equals(b.secretKeys())
                && a.connectionKeys().equals(b.connectionKeys());
        keys.retainAll(plainKeys(b));
        keys.removeAll(both.properties.keySet());
        both.unknownKeys.clear();
        both.unknownKeys.addAll(keys);

        SinkFacts.Builder facts = sharedSettings(a, b);
        shared(a.schema(), b.schema()).ifPresent(facts::schema);
        shared(a.owner(), b.owner()).ifPresent(facts::owner);
        shared(a.targetTable(), b.targetTable()).ifPresent(facts::targetTable);
        shared(a.ready(), b.ready()).ifPresent(facts::ready);
        facts.lacksBackfill(a.lacksBackfill() && b.lacksBackfill());
        shared(a.connector(), b.connector()).ifPresent(connector -> {
            facts.connector(connector);
            a.origin().ifPresent(facts::origin);
        });
        return both.addTo(facts.connectionKeys(
                        a.connectionKeys().equals(b.connectionKeys()) ? a.connectionKeys() : Set.of()))
                .build();
    }

    /** Whether the server would refuse the same changes on two sinks. */
    static boolean agreeOnRefusals(SinkFacts a, SinkFacts b) {
        return a.connector().equals(b.connector())
                && a.owner().equals(b.owner())
                && a.connectionKeys().equals(b.connectionKeys())
                && KEYS_THAT_REFUSE.stream()
                        .allMatch(key -> Objects.equals(
                                a.properties().get(key), b.properties().get(key)));
    }

    /** The session settings that two sinks were both created with. */
    static SinkFacts.Builder sharedSettings(SinkFacts a, SinkFacts b) {
        SinkFacts.Builder facts = SinkFacts.builder();
        shared(a.decoupled(), b.decoupled()).ifPresent(facts::decoupled);
        if (a.maxParallelism().equals(b.maxParallelism())) {
            a.maxParallelism().ifPresent(facts::maxParallelism);
        }
        return facts;
    }

    /** What is left of a sink's facts after an ALTER that may have changed any value, or its owner. */
    static SinkFacts withoutValues(SinkFacts sink) {
        return common(
                sink,
                new Facts(sink)
                        .forgetValues()
                        .addTo(sink.toBuilder())
                        .owner(Placeholder.fresh())
                        .build());
    }

    /** What is left of a sink's facts after an ALTER that may have set some keys, or {@link Relation#OWNER}. */
    static SinkFacts withoutValuesOf(Set<String> keys, SinkFacts sink) {
        Facts facts = new Facts(sink);
        facts.properties.keySet().removeAll(keys);
        facts.unknownKeys.addAll(keys);
        boolean losesOwner = facts.unknownKeys.remove(Relation.OWNER);
        SinkFacts.Builder left = facts.addTo(sink.toBuilder());
        return (losesOwner ? left.owner(Placeholder.fresh()) : left).build();
    }

    /** Whether the server may take or refuse a later change, depending on one of these keys or on the owner among them. */
    static boolean mayDecideRefusal(Set<String> keys) {
        return keys.contains(Relation.OWNER) || !Collections.disjoint(keys, KEYS_THAT_REFUSE);
    }

    /** Returns two sets of keys together. Each change copies them, so too many count as one that is hidden. */
    static Set<String> union(Set<String> first, Set<String> second) {
        if (first.containsAll(second)) {
            return first;
        }
        Set<String> both = Resolver.union(first, second);
        return both.size() > MOST_KEYS ? Set.of(Placeholder.fresh()) : both;
    }

    /** Returns a connection after an ALTER; nothing if a placeholder hides a key, or there are too many to copy each time. */
    static Optional<ConnectionFacts> altered(ConnectionFacts connection, List<Option> options) {
        if (connection.keys().size() > MOST_KEYS) {
            return Optional.empty();
        }
        return new Facts()
                .define(connection)
                .define(options)
                .toConnection()
                .map(after -> new ConnectionFacts(
                        withKeysOf(options, connection.keys()), after.properties(), after.secretKeys()));
    }

    /** Returns some keys, together with those of a list that no placeholder hides. */
    static Set<String> withKeysOf(List<Option> options, Set<String> keys) {
        Set<String> all = new HashSet<>(keys);
        options.stream()
                .map(option -> option.key().text())
                .filter(key -> !Placeholder.isIn(key))
                .forEach(all::add);
        return all;
    }

    /** Takes the options of a CREATE. */
    Facts define(List<Option> options) {
        for (Option option : options) {
            if (Placeholder.isIn(option.key().text())) {
                hasAllKeys = false;
            } else if (option.value() instanceof OptionValue.Secret) {
                secretKeys.add(option.key().text());
            } else {
                set(option);
            }
        }
        return this;
    }

    /** Takes what a connection gives; null stands for one that is not known. */
    Facts define(@Nullable ConnectionFacts connection) {
        hasAllKeys &= connection != null;
        if (connection != null) {
            properties.putAll(connection.properties());
            secretKeys.addAll(connection.secretKeys());
        }
        return this;
    }

    /** Takes the options of an ALTER. The server ignores a SECRET there, and a plain value does not remove one. */
    Facts alter(List<Option> options) {
        options.forEach(this::set);
        return options.stream().anyMatch(option -> Placeholder.isIn(option.key().text())) ? forgetValues() : this;
    }

    SinkFacts.Builder addTo(SinkFacts.Builder facts) {
        limit();
        return facts.properties(properties)
                .secretKeys(secretKeys)
                .unknownKeys(unknownKeys)
                .allKeys(hasAllKeys);
    }

    /** Returns nothing if a placeholder hides a key. */
    Optional<ConnectionFacts> toConnection() {
        Set<String> keys = new HashSet<>(properties.keySet());
        keys.addAll(secretKeys);
        keys.addAll(unknownKeys);
        boolean isKnown = hasAllKeys;
        limit();
        return isKnown ? Optional.of(new ConnectionFacts(keys, properties, secretKeys)) : Optional.empty();
    }

    private void set(Option option) {
        String key = option.key().text();
        String value = option.plainValue().orElse(null);
        if (value == null || Placeholder.isIn(key)) {
            return;
        } else if (Placeholder.isIn(value)) {
            properties.remove(key);
            unknownKeys.add(key);
        } else {
            properties.put(key, value);
            unknownKeys.remove(key);
        }
    }

    private Facts forgetValues() {
        unknownKeys.addAll(properties.keySet());
        properties.clear();
        hasAllKeys = false;
        return this;
    }

    private void limit() {
        if (properties.size() + secretKeys.size() + unknownKeys.size() > MOST_KEYS) {
            List.of(properties.keySet(), secretKeys, unknownKeys)
                    .forEach(keys -> keys.removeIf(key -> !ConnectorSpec.isRead(key)));
            hasAllKeys = false;
        }
    }

    private static Set<String> plainKeys(SinkFacts sink) {
        Set<String> keys = new HashSet<>(sink.properties().keySet());
        keys.addAll(sink.unknownKeys());
        return keys;
    }

    private static <T> Optional<T> shared(Optional<T> a, Optional<T> b) {
        return a.equals(b) ? a : Optional.empty();
    }
}
