package dev.rwalter.lint.replay;

import dev.rwalter.engine.internal.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The schemas of the session's database, and how a name finds its relation in them. */
final class Schemas {
    /**
     * A relation that was found.
     *
     * @param schema the name of its schema
     * @param names that schema's relations
     * @param name its own name
     * @param relation what is known of it
     */
    record Located(String schema, Names<Relation> names, String name, Relation relation) {}

    final Doubts schemaDoubts;
    final Doubts relationDoubts;
    final Names<Names<Relation>> names;

    private final Journal journal;
    private final Settings settings;
    private final Journal.Cell<String> database;
    private final Journal.Cell<Long> propertiesKnownSince;

    Schemas(Journal journal, Settings settings, boolean complete) {
        this.journal = journal;
        this.settings = settings;
        schemaDoubts = new Doubts(journal, complete);
        relationDoubts = new Doubts(journal, complete);
        names = Names.ofPlainValues(journal, schemaDoubts);
        database = journal.cell(ObjectName.ABSENT, (a, b) -> a.equals(b) ? a : ObjectName.HIDDEN);
        propertiesKnownSince = journal.cell(0L, Math::max);
        names.put(Server.DEFAULT_SCHEMA, emptySchema(true));
        Server.SYSTEM_SCHEMAS.forEach(name -> names.put(name, emptySchema(true)));
    }

    /** Only one database is followed. If the session has moved to another, what was known is of no more use. */
    void followSession() {
        String current = settings.session().database.get();
        if (!current.equals(database.get())) {
            database.set(current);
            forgetAll();
        }
    }

    void forgetAll() {
        schemaDoubts.forgetAll();
        relationDoubts.forgetAll();
    }

    void forgetAllProperties() {
        propertiesKnownSince.set(journal.tick());
    }

    Names<Relation> emptySchema(boolean seenFromStart) {
        return new Names<>(journal, relationDoubts, seenFromStart, Relation::common);
    }

    /** A schema's relations, for changing them. One that was not seen being created is taken to exist. */
    Names<Relation> open(String schema) {
        Names<Relation> relations = names.remembered(schema);
        if (relations == null) {
            relations = emptySchema(false);
            names.put(schema, relations);
        }
        return relations;
    }

    /** The schemas in which a known name is sought, without those that do not exist. */
    List<String> candidates(ObjectName name) {
        String current = settings.session().database.get();
        boolean bothNamed = !name.database().isEmpty() && !current.isEmpty() && !Session.isUnnamed(current);
        if (bothNamed && !name.database().equals(current)) {
            return List.of();
        }
        List<String> path = name.isQualified()
                ? List.of(name.schema())
                : settings.session().searchPath.get();
        List<String> candidates = new ArrayList<>(path.size());
        for (String schema : path) {
            if (Session.isUnnamed(schema) || !names.isFree(schema)) {
                candidates.add(schema);
            }
        }
        return candidates;
    }

    /** The first known relation of this name that passes a test. */
    @Nullable
    Located locate(ObjectName name, Predicate<Relation> wanted) {
        for (String schema : name.isKnown() ? candidates(name) : List.<String>of()) {
            Names<Relation> relations = names.remembered(schema);
            Relation relation = relations == null ? null : relations.remembered(name.name());
            if (relations != null && relation != null && wanted.test(relation)) {
                if (relations.timeOf(name.name()) < propertiesKnownSince.get()) {
                    relation = new Relation(
                            relation.kind(),
                            relation.facts().toBuilder().properties(Map.of()).build());
                }
                return new Located(schema, relations, name.name(), relation);
            }
        }
        return null;
    }

    /** Whether every schema in which a name is sought is known, and passes a test. */
    boolean allCandidates(ObjectName name, Predicate<Names<Relation>> test) {
        return candidates(name).stream()
                .map(names::remembered)
                .allMatch(relations -> relations != null && test.test(relations));
    }
}
