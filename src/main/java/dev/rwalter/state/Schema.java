package dev.rwalter.state;

import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.state.Entry.Fact;
import dev.rwalter.state.Entry.Status;
import dev.rwalter.text.Placeholder;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The objects in one schema. Whether the schema exists, and what it is called now, is for {@link Schemas} to say. */
final class Schema {
    /** Whether a DROP SCHEMA or a CREATE SCHEMA has removed all that the user's catalog shows here, and when. */
    private record Emptied(Answer answer, long time) {
        Emptied merge(Emptied other) {
            return new Emptied(answer.merge(other.answer), Math.min(time, other.time));
        }
    }

    /** Its name in the user's catalog, or a stand-in if it may be any schema. */
    final String id;

    // A rename or a swap can give a sink the name of another relation, and the server then still finds both.
    // So sinks have names of their own.
    final Namespace<Relation> sinks;
    final Namespace<Relation> otherRelations;
    final Namespace<Fact<ConnectionFacts>> connections;
    final Namespace<Fact<String>> secrets;

    private final Database database;
    private final Cell<Emptied> emptied;
    private final boolean isUnknown;

    Schema(Database database, String id) {
        this.database = database;
        this.id = id;
        isUnknown = Placeholder.isIn(id);
        emptied = database.log.cell(new Emptied(Answer.NO, 0), Emptied::merge);
        BaseCatalog base = database.base;
        sinks = namespace(database.sinkChanges, it -> it.sinks, name -> base.relation(new Place(this, name, true)));
        otherRelations = namespace(
                database.relationChanges, it -> it.otherRelations, name -> base.relation(new Place(this, name, false)));
        connections = namespace(database.connectionChanges, it -> it.connections, name -> base.connection(id, name));
        secrets = namespace(database.secretChanges, it -> it.secrets, name -> base.secret(id, name));
    }

    /** Whether a placeholder or a branch hides which schema this is. */
    boolean isUnknown() {
        return isUnknown;
    }

    /** Returns the places of relations that statements have changed. */
    Stream<Place> placesSet() {
        return Stream.concat(
                sinks.namesSet().map(name -> new Place(this, name, true)),
                otherRelations.namesSet().map(name -> new Place(this, name, false)));
    }

    boolean mayBeEmptied() {
        return emptied.get().answer() != Answer.NO;
    }

    /** Frees every name. */
    void empty() {
        emptied.set(new Emptied(Answer.YES, database.log.now()));
        for (Namespace<?> names : List.of(sinks, otherRelations, connections, secrets)) {
            names.namesSet().toList().forEach(names::drop);
        }
    }

    private <V extends Entry.Value<V>> Namespace<V> namespace(
            UnseenChanges<V> changes, Function<Schema, Namespace<V>> same, Function<String, Entry<V>> base) {
        return new Namespace<>(database.log, changes, isUnknown, name -> {
            Emptied gone = emptied.get();
            if (Placeholder.isIn(name)) {
                return Entry.of(Status.UNSEEN, null);
            } else if (gone.answer() == Answer.YES) {
                return Entry.<V>of(Status.FREE, null).at(gone.time());
            }
            Entry<V> entry = isUnknown ? inAnySchema(name, same) : base.apply(name);
            return gone.answer() == Answer.NO ? entry : entry.or(Status.FREE, null);
        });
    }

    /** An unknown schema may be any of the others, so a name that one of them has may be taken here too. */
    private <V extends Entry.Value<V>> Entry<V> inAnySchema(String name, Function<Schema, Namespace<V>> same) {
        Entry<V> entry = Entry.of(Status.UNSEEN, null);
        for (Schema other : database.schemas.allKnown()) {
            Namespace<V> names = same.apply(other);
            Entry<V> there = names.get(name);
            if (there.isKnown() != Answer.NO) {
                entry = entry.or(there.isTaken() == Answer.NO ? Status.STALE : Status.TAKEN, names.changes.unknown);
            }
        }
        return entry.at(database.log.now());
    }
}
