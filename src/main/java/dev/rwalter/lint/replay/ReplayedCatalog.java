package dev.rwalter.lint.replay;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.lint.replay.Schemas.Located;
import java.util.Optional;

/** Answers the validator from what the scripts have done, and from the caller's catalog for what they left alone. */
final class ReplayedCatalog implements Catalog {
    private final Schemas schemas;
    private final Users users;
    private final Settings settings;
    private final Catalog base;

    ReplayedCatalog(Schemas schemas, Users users, Settings settings, Catalog base) {
        this.schemas = schemas;
        this.users = users;
        this.settings = settings;
        this.base = base;
    }

    @Override
    public Lookup<SinkFacts> sink(QualifiedName qualified) {
        ObjectName name = ObjectName.of(qualified, part -> true);
        Located found = schemas.locate(name, Relation::isSink);
        if (found != null) {
            SinkFacts facts = found.relation().facts();
            return Lookup.found(
                    Session.isUnnamed(found.schema())
                            ? facts
                            : facts.toBuilder().schema(found.schema()).build());
        }
        Lookup<SinkFacts> given = isLeftToBase(name) ? base.sink(qualified) : Lookup.unknown();
        if (isAnswer(given) || !isNoSink(name)) {
            return given;
        }
        return missing(schemas.candidates(name).stream()
                .flatMap(schema -> schemas.open(schema).nearMiss(name.name(), Relation::isSink).stream())
                .findFirst());
    }

    private boolean isNoSink(ObjectName name) {
        // The engine makes such sinks itself, and a sink in the user's schema is found without being named.
        if (name.name().startsWith(Server.ICEBERG_SINK_PREFIX)
                || (!name.isQualified() && users.mayOwnSchema() && !schemas.relationDoubts.isUntouched(name.name()))) {
            return false;
        }
        return schemas.allCandidates(name, names -> names.isFree(name.name()) || names.isTaken(name.name()));
    }

    @Override
    public Lookup<RelationKind> relation(QualifiedName qualified) {
        ObjectName name = ObjectName.of(qualified, part -> true);
        Located found = schemas.locate(name, any -> true);
        if (found != null && found.names().isTaken(name.name())) {
            return Lookup.found(found.relation().kind());
        }
        return isLeftToBase(name) ? base.relation(qualified) : Lookup.unknown();
    }

    @Override
    public Lookup<String> schema(String name) {
        return find(name, schemas.names, schemas.schemaDoubts.isUntouched(name) ? base.schema(name) : Lookup.unknown());
    }

    @Override
    public Lookup<String> user(String name) {
        return find(name, users.names, users.doubts.isUntouched(name) ? base.user(name) : Lookup.unknown());
    }

    /** No script shows a fragment. */
    @Override
    public Lookup<FragmentFacts> fragment(long id) {
        return base.fragment(id);
    }

    private boolean isLeftToBase(ObjectName name) {
        boolean sameMeaning = name.isQualified()
                ? !schemas.names.isFree(name.schema()) || schemas.schemaDoubts.isUntouched(name.schema())
                : settings.session().searchPath.get().equals(Session.DEFAULT_PATH);
        return sameMeaning && schemas.relationDoubts.isUntouched(name.name());
    }

    private static <V> Lookup<String> find(String name, Names<V> names, Lookup<String> given) {
        if (names.isTaken(name)) {
            return Lookup.found(name);
        }
        return isAnswer(given) || !names.isFree(name) ? given : missing(names.nearMiss(name, any -> true));
    }

    private static boolean isAnswer(Lookup<?> lookup) {
        return lookup.isMissing() || lookup.value().isPresent();
    }

    private static <T> Lookup<T> missing(Optional<String> similarName) {
        return similarName
                .filter(name -> !Session.isUnnamed(name))
                .map(Lookup::<T>missing)
                .orElse(Lookup.missing());
    }
}
