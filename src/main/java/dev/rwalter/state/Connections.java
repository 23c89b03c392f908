package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.Relation.Links;
import dev.rwalter.state.log.Answer;
import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import dev.rwalter.state.names.Fact;
import dev.rwalter.state.names.Name;
import dev.rwalter.state.names.Namespace;
import dev.rwalter.text.Placeholder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Creates and alters connections, and gives sinks the entries that their connections have gained. */
final class Connections {
    private final UndoLog log;
    private final Namespace<Fact<ConnectionFacts>> names;
    private final Namespace<Relation> sinks;
    private final Resolver resolver;
    private final Map<Name, Cell<ConnectionChanges>> changes = new HashMap<>();

    /** What a sink may have gained if it is not known which connection it uses. */
    private final Cell<ConnectionChanges> changesOfAny;

    Connections(UndoLog log, Namespaces namespaces, Resolver resolver) {
        this.log = log;
        this.names = namespaces.connections;
        this.sinks = namespaces.sinks;
        this.resolver = resolver;
        changesOfAny = log.cell(ConnectionChanges.NONE, ConnectionChanges::merge);
    }

    Lookup<ConnectionFacts> lookUp(QualifiedName name) {
        return resolver.lookUp(name, names);
    }

    /** Returns the connection that a name means, if there is no doubt about it and no placeholder. */
    Optional<Name> findCertain(QualifiedName name) {
        return resolver.findCertain(name, names).filter(found -> !found.hasPlaceholder());
    }

    /** Returns the connections that a name may mean. There are none if it is known to be missing. */
    List<Name> candidates(QualifiedName name) {
        Optional<Name> certain = findCertain(name);
        if (certain.isPresent()) {
            return List.of(certain.get());
        }
        String last = name.last().text();
        boolean mayBeAnywhere = resolver.pathToFind(name, ObjectKind.RELATION).stream()
                .anyMatch(step -> Placeholder.isIn(step.schema()));
        Stream<Name> elsewhere =
                mayBeAnywhere ? names.schemasWith(last).map(schema -> new Name(schema, last)) : Stream.empty();
        return Stream.concat(
                        resolver.candidates(name, names).stream(),
                        elsewhere.filter(each -> !names.get(each).refusesUse().isCertain()))
                .distinct()
                .toList();
    }

    void create(Ddl.Create create) {
        ConnectionFacts facts =
                new Facts().define(create.options()).toConnection().orElse(null);
        resolver.createOnPath(resolver.pathToCreate(create.name()), schema -> {
            Name name = new Name(schema, create.name().last().text());
            log.when(names.get(name).refusesCreate().not(), () -> {
                names.create(name, new Fact<>(facts));
                changesOf(name).set(ConnectionChanges.NONE);
            });
        });
    }

    void alter(QualifiedName name, List<Option> options) {
        String last = name.last().text();
        Optional<Name> certain = findCertain(name);
        List<Name> candidates = candidates(name);
        if (certain.isPresent()) {
            ConnectionFacts after = lookUp(name)
                    .value()
                    .flatMap(before -> Facts.altered(before, options))
                    .orElse(null);
            names.set(certain.get(), names.get(certain.get()).withObject(new Fact<>(after)), Change.ALTERED);
        } else {
            names.changes().markInEverySchema(Change.ALTERED, last);
        }
        if (Placeholder.isIn(last)) {
            sinks.changes().markAll(Change.ALTERED);
            return;
        }
        for (Name each : candidates) {
            log.when(Answer.yesOrMaybe(certain.isPresent()), () -> add(changesOf(each), options));
            log.when(Answer.MAYBE, () -> add(changesOfAny, options));
        }
    }

    /** Forgets a connection that has been moved, or changed in a way that cannot be seen. */
    void forget(QualifiedName name) {
        alter(name, ConnectionChanges.hiddenEntries());
        names.changes().markInEverySchema(Change.REPLACED, name.last().text());
    }

    /** Returns a sink's facts with what ALTER CONNECTION has done to the connections that it may use. */
    SinkFacts withChanges(SinkFacts sink, Links links) {
        SinkFacts facts = sink;
        for (ConnectionChanges each : changesFor(sink, links)) {
            facts = each.applyTo(facts);
        }
        return facts;
    }

    /** Whether it is left open which keys a sink's connection defines. The server refuses to alter those on the sink. */
    boolean mayHaveHiddenKeys(Relation sink) {
        SinkFacts facts = requireNonNull(sink.sink());
        return changesFor(facts, sink.links()).stream().anyMatch(each -> each.mayAddKeyTo(facts));
    }

    private List<ConnectionChanges> changesFor(SinkFacts sink, Links links) {
        if (sink.connectionKeys().isEmpty()) {
            return List.of();
        }
        Stream<Cell<ConnectionChanges>> own =
                links.connections().stream().map(changes::get).filter(Objects::nonNull);
        return Stream.concat(own, links.areAll() ? Stream.empty() : Stream.of(changesOfAny))
                .map(Cell::get)
                .toList();
    }

    private Cell<ConnectionChanges> changesOf(Name connection) {
        return changes.computeIfAbsent(
                connection, unused -> log.cell(ConnectionChanges.NONE, ConnectionChanges::merge));
    }

    private static void add(Cell<ConnectionChanges> cell, List<Option> options) {
        cell.set(cell.get().then(options));
    }
}
