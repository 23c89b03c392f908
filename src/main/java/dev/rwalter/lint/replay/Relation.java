package dev.rwalter.lint.replay;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What holds a name in a schema.
 *
 * @param kind its kind
 * @param facts what is known of it, if it is a sink
 */
record Relation(RelationKind kind, SinkFacts facts) {
    private static final List<Relation> WITHOUT_FACTS = Stream.of(RelationKind.values())
            .map(kind -> new Relation(kind, SinkFacts.builder().build()))
            .toList();

    @SuppressWarnings("EnumOrdinal")
    static Relation of(RelationKind kind) {
        return WITHOUT_FACTS.get(kind.ordinal());
    }

    static Relation sink(SinkFacts facts) {
        return new Relation(RelationKind.SINK, facts);
    }

    boolean isSink() {
        return kind == RelationKind.SINK;
    }

    /** What is true of a relation that is one of two; nothing if not even their kind is the same. */
    static Optional<Relation> common(Relation first, Relation second) {
        if (first.kind != second.kind) {
            return Optional.empty();
        }
        SinkFacts a = first.facts;
        SinkFacts b = second.facts;
        Map<String, String> properties = new HashMap<>(a.properties());
        properties.entrySet().retainAll(b.properties().entrySet());
        SinkFacts.Builder both = SinkFacts.builder()
                .properties(properties)
                .secretKeys(shared(a.secretKeys(), b.secretKeys()))
                .connectionKeys(shared(a.connectionKeys(), b.connectionKeys()));
        if (a.connector().equals(b.connector())) {
            a.connector().ifPresent(both::connector);
            a.origin().ifPresent(both::origin);
        }
        return Optional.of(
                new Relation(first.kind, withSharedSettings(both, a, b).build()));
    }

    /** Adds the session settings that two sinks were both created with. */
    static SinkFacts.Builder withSharedSettings(SinkFacts.Builder facts, SinkFacts a, SinkFacts b) {
        if (a.decoupled().equals(b.decoupled())) {
            a.decoupled().ifPresent(facts::decoupled);
        }
        if (a.maxParallelism().equals(b.maxParallelism())) {
            a.maxParallelism().ifPresent(facts::maxParallelism);
        }
        return facts;
    }

    private static Set<String> shared(Set<String> a, Set<String> b) {
        return a.stream().filter(b::contains).collect(Collectors.toSet());
    }
}
