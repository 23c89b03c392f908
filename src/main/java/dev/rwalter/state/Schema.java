package dev.rwalter.state;

import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.script.Placeholder;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One schema, with its objects. It keeps its identity when it is renamed. */
final class Schema {
    final UndoLog.Cell<String> name;

    /** Its name in the user's catalog; null if it is not from there. */
    final @Nullable String initialName;

    /** Whether it holds nothing but what the user's catalog and the statements show. */
    final boolean isFullyKnown;

    // A rename or a swap can give a sink the name of another relation, and each is still found.
    final Namespace<Relation> sinks;
    final Namespace<Relation> otherRelations;
    final Namespace<ConnectionFacts> connections;
    final Namespace<String> secrets;

    private final Database database;
    private final long created;

    Schema(Database database, String name, boolean isInitial, boolean isFullyKnown) {
        this.database = database;
        this.name = database.log.cell(name);
        this.initialName = isInitial ? name : null;
        this.isFullyKnown = isFullyKnown;
        created = isInitial ? 0 : database.log.tick();
        BaseCatalog base = database.base;
        sinks = namespace(database.sinks, each -> base.relation(new Place(this, each, true)), Relation::common);
        otherRelations = namespace(
                database.otherRelations, each -> base.relation(new Place(this, each, false)), Relation::common);
        connections = namespace(database.connections, each -> base.connection(this, each), Namespace::ifEqual);
        secrets = namespace(database.secrets, each -> base.secret(this, each), Namespace::ifEqual);
    }

    /** Whether a placeholder hides which schema this is. */
    boolean isUnknown() {
        return Placeholder.isIn(name.get());
    }

    private <V> Namespace<V> namespace(
            Uncertainty uncertainty, Function<String, Lookup<V>> base, BiFunction<V, V, Optional<V>> common) {
        Function<String, Entry<V>> initial = each -> {
            boolean isPlain = !Placeholder.isIn(each);
            Lookup<V> answer = initialName != null && isPlain ? base.apply(each) : Lookup.unknown();
            V value = answer.value().orElse(null);
            return new Entry<>(value, value != null || answer.isMissing() || (isFullyKnown && isPlain), created);
        };
        return new Namespace<>(database.log, uncertainty, isUnknown(), initial, common);
    }
}
