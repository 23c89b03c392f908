package dev.rwalter.lint.replay;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.lint.replay.Schemas.Located;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates, drops, renames, moves and swaps relations as the server would. Where it cannot tell, it casts doubt. */
final class Relations {
    private final Schemas schemas;
    private final Doubts doubts;

    /** An index goes wherever its table goes, and tables' dependents are not followed. */
    private final List<Located> indexes = new ArrayList<>();

    Relations(Schemas schemas) {
        this.schemas = schemas;
        this.doubts = schemas.relationDoubts;
    }

    @Nullable
    Located locate(RelationKind kind, ObjectName name) {
        return schemas.locate(name, relation -> relation.kind() == kind);
    }

    void create(ObjectName name, Relation relation, boolean ifNotExists) {
        List<String> candidates = name.isKnown() ? schemas.candidates(name) : List.of();
        if (candidates.isEmpty()) {
            mayBeCreated(name);
            return;
        }
        String first = candidates.get(0);
        if (!schemas.names.isTaken(first)) {
            // If the first schema on the path does not exist, the relation goes to a later one.
            candidates.stream().skip(1).forEach(schema -> schemas.open(schema).mayBeCreated(name.name()));
        }
        Names<Relation> names = schemas.open(first);
        if (Session.isUnnamed(first) && names.remembered(name.name()) == null) {
            doubts.forget(name.name());
        }
        names.create(name.name(), relation, ifNotExists);
        if (relation.kind() == RelationKind.INDEX) {
            indexes.add(new Located(first, names, name.name(), relation));
        }
    }

    /** Notes that something may have been created under a name. */
    void mayBeCreated(ObjectName name) {
        if (name.isHidden()) {
            doubts.mayAdd();
        } else if (!name.isKnown() || schemas.candidates(name).stream().anyMatch(Session::isUnnamed)) {
            doubts.forget(name.name());
        } else {
            schemas.candidates(name).forEach(schema -> schemas.open(schema).mayBeCreated(name.name()));
        }
    }

    void drop(RelationKind kind, ObjectName name) {
        forgetIndexes(kind);
        Located found = locate(kind, name);
        if (found != null) {
            leave(found);
            return;
        }
        mayLeave(name);
        List<String> candidates = name.isKnown() ? schemas.candidates(name) : List.of();
        if (kind == RelationKind.SINK && candidates.size() == 1 && schemas.locate(name, any -> true) == null) {
            schemas.open(candidates.get(0)).remove(name.name());
        }
    }

    void rename(RelationKind kind, ObjectName name, String newName) {
        Located found = locate(kind, name);
        if (found == null) {
            mayLeave(name);
            mayBeCreated(name.withName(newName));
        } else if (newName.equals(ObjectName.HIDDEN)) {
            leave(found);
            doubts.mayAdd();
        } else if (kind == RelationKind.SINK || !found.names().isTaken(newName)) {
            leave(found);
            arrive(found, newName, found.relation());
        }
    }

    void move(RelationKind kind, ObjectName name, String schema) {
        forgetIndexes(kind);
        Located found = locate(kind, name);
        if (found == null || schema.equals(ObjectName.HIDDEN)) {
            mayLeave(name);
            mayBeCreated(new ObjectName(ObjectName.ABSENT, schema, name.name()));
        } else if (!schemas.names.isFree(schema) && !schemas.open(schema).isTaken(name.name())) {
            if (Session.isUnnamed(found.schema())) {
                found.names().forget(found.name());
            } else {
                leave(found);
            }
            schemas.open(schema).put(name.name(), found.relation());
        }
    }

    /** Only the names are exchanged: each relation stays in its schema. */
    void swap(RelationKind kind, ObjectName name, ObjectName otherName) {
        Located one = locate(kind, name);
        Located other = locate(kind, otherName);
        if (one != null && other != null) {
            leave(one);
            leave(other);
            arrive(one, other.name(), one.relation());
            arrive(other, one.name(), other.relation());
        } else if (kind == RelationKind.SINK) {
            forget(name);
            forget(otherName);
        } else {
            mayBeCreated(name.withName(otherName.name()));
            mayBeCreated(otherName.withName(name.name()));
        }
    }

    /** Notes the new definition of a sink that must exist, though its CREATE was not seen. */
    void replaceUnseen(ObjectName name, Relation sink) {
        if (schemas.candidates(name).size() > 1) {
            mayBeCreated(name);
        } else if (!schemas.allCandidates(name, names -> names.isFree(name.name()))) {
            create(name, sink, false);
        }
    }

    void update(Located sink, SinkFacts facts) {
        sink.names().update(sink.name(), Relation.sink(facts));
    }

    /** Forgets all about a name, in every schema. */
    void forget(ObjectName name) {
        if (name.isHidden()) {
            doubts.forgetAll();
        } else {
            doubts.forget(name.name());
        }
    }

    private void leave(Located found) {
        if (Session.isUnnamed(found.schema())) {
            doubts.forget(found.name());
        }
        found.names().remove(found.name());
    }

    /** A swap tests for no clash, nor a rename for one with a subscription; what then holds the name is not known. */
    private void arrive(Located from, String name, Relation relation) {
        if (Session.isUnnamed(from.schema())) {
            doubts.forget(name);
        }
        Relation holder = from.names().isTaken(name) ? from.names().remembered(name) : null;
        if (holder != null && holder.kind() != RelationKind.SUBSCRIPTION) {
            from.names().forget(name);
        } else {
            from.names().put(name, relation);
        }
    }

    /** Notes that a relation which was not found may have given up its name. */
    private void mayLeave(ObjectName name) {
        if (name.isHidden()) {
            doubts.mayRemove();
        } else if (!name.isKnown() || (schemas.locate(name, any -> true) == null && isAmbiguous(name))) {
            doubts.forget(name.name());
        } else {
            doubts.touch(name.name());
        }
    }

    /** Whether the name may mean a relation that is known under another spelling, through a path that is not shown. */
    private boolean isAmbiguous(ObjectName name) {
        ObjectName unqualified = new ObjectName(ObjectName.ABSENT, ObjectName.ABSENT, name.name());
        return schemas.candidates(unqualified).stream().anyMatch(Session::isUnnamed);
    }

    private void forgetIndexes(RelationKind changed) {
        if (changed != RelationKind.TABLE && changed != RelationKind.MATERIALIZED_VIEW) {
            return;
        }
        for (Located index : indexes) {
            Relation holder = index.names().remembered(index.name());
            if (holder != null && holder.kind() == RelationKind.INDEX) {
                index.names().forget(index.name());
            }
        }
        indexes.clear();
    }
}
