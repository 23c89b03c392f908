package dev.rwalter.state;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ConnectionFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.state.Entry.Fact;
import dev.rwalter.state.Schemas.OnPath;
import dev.rwalter.state.UnseenChanges.Change;
import dev.rwalter.text.Placeholder;
import java.util.List;
import java.util.function.Function;

/** Finds, creates and drops connections and secrets. */
final class ConnectionsAndSecrets {
    /** Teams keep secrets out of their scripts, so a history covers them only once it has created one. */
    final Cell<Boolean> showsSecrets;

    private final Database database;

    ConnectionsAndSecrets(Database database) {
        this.database = database;
        showsSecrets = database.log.cell(false, Boolean::logicalAnd);
    }

    Lookup<ConnectionFacts> connection(QualifiedName name) {
        return find(name, schema -> schema.connections);
    }

    Lookup<String> secret(QualifiedName name) {
        Lookup<String> secret = find(name, schema -> schema.secrets);
        if (!secret.isMissing() || showsSecrets.get()) {
            return secret;
        }
        Lookup<String> initial = Placeholder.isIn(name.toSql()) ? Lookup.unknown() : database.base.catalog.secret(name);
        return initial.isMissing() || initial.value().isPresent() ? secret : Lookup.unknown();
    }

    void create(Ddl.Create create) {
        String name = create.name().last().text();
        database.relations.createOnPath(database.schemas.pathToCreate(create.name()), schema -> {
            if (create.kind() == ObjectKind.SECRET) {
                schema.secrets.create(name, new Fact<>(name));
                showsSecrets.set(true);
            } else {
                ConnectionFacts facts =
                        new Facts().define(create.options()).toConnection().orElse(null);
                database.log.when(
                        schema.connections.get(name).isTaken().not(),
                        () -> schema.connections.create(name, new Fact<>(facts)));
            }
        });
    }

    /** Forgets the keys of a connection that is altered or renamed. */
    void alterConnection(QualifiedName name) {
        database.connectionChanges.markInAnySchema(Change.ALTERED, name.last().text());
    }

    void drop(Ddl.Drop drop) {
        String name = drop.name().last().text();
        List<Namespace<?>> holders = database.schemas.pathToFind(drop.name(), false).stream()
                .<Namespace<?>>map(
                        each -> drop.kind() == ObjectKind.SECRET ? each.schema().secrets : each.schema().connections)
                .filter(names -> names.get(name).isFree() != Answer.YES)
                .toList();
        holders.forEach(
                names -> database.log.when(holders.size() == 1 ? Answer.YES : Answer.MAYBE, () -> names.drop(name)));
    }

    private <T> Lookup<T> find(QualifiedName name, Function<Schema, Namespace<Fact<T>>> namespace) {
        boolean isMissing = true;
        for (OnPath step : database.schemas.pathToFind(name, false)) {
            Entry<Fact<T>> entry =
                    namespace.apply(step.schema()).get(name.last().text());
            if (entry.isKnown() != Answer.NO) {
                T fact = entry.isKnown() == Answer.YES && step.isCertain()
                        ? requireNonNull(entry.value()).fact()
                        : null;
                return fact == null ? Lookup.unknown() : Lookup.found(fact);
            }
            isMissing &= entry.isFree() == Answer.YES;
        }
        return isMissing ? Lookup.missing() : Lookup.unknown();
    }
}
