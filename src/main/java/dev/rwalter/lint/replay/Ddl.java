package dev.rwalter.lint.replay;

import dev.rwalter.catalog.RelationKind;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.lint.script.RawStatement;
import dev.rwalter.lint.script.TokenKind;
import dev.rwalter.lint.script.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads just enough of other statements to follow what they do. */
final class Ddl {
    private final Schemas schemas;
    private final Relations relations;
    private final Users users;
    private final Settings settings;
    private final SinkDefinitions sinks;
    private final Pauses pauses;
    private final Release release;

    Ddl(
            Schemas schemas,
            Relations relations,
            Users users,
            Settings settings,
            SinkDefinitions sinks,
            Pauses pauses,
            Release release) {
        this.schemas = schemas;
        this.relations = relations;
        this.users = users;
        this.settings = settings;
        this.sinks = sinks;
        this.pauses = pauses;
        this.release = release;
    }

    void replay(RawStatement statement) {
        Tokens tokens = statement.tokens();
        String verb = tokens.kind() == TokenKind.WORD ? tokens.folded() : "";
        tokens.advance();
        Journal.Cell<Session.Transaction> transaction = settings.session().transaction;
        switch (verb) {
            case "set" -> settings.set(tokens);
            case "reset" -> settings.doubt(tokens);
            case "use" -> settings.use(tokens);
            case "select" -> select(tokens);
            case "begin", "start" ->
                transaction.set(
                        tokens.skipPast("READ", "ONLY") ? Session.Transaction.READ_ONLY : Session.Transaction.OPEN);
            case "commit", "rollback", "abort", "end" -> transaction.set(Session.Transaction.NONE);
            case "create", "replace", "drop", "alter" -> {
                if (transaction.get() != Session.Transaction.READ_ONLY) {
                    schemas.followSession();
                    define(verb, tokens, statement);
                }
            }
            default -> {}
        }
    }

    private void define(String verb, Tokens tokens, RawStatement statement) {
        boolean orReplace = tokens.accept("OR", "REPLACE");
        tokens.accept("UNIQUE");
        RelationKind kind = kind(tokens);
        if (kind == RelationKind.SINK && !verb.equals("drop")) {
            Location origin = statement.source().locate(statement.span().start());
            if (verb.equals("create")) {
                sinks.create(tokens, origin, orReplace);
            } else {
                sinks.replace(tokens, origin);
            }
        } else if (kind != null) {
            defineRelation(verb, kind, tokens);
        } else if (tokens.accept("SCHEMA")) {
            defineSchema(verb, tokens);
        } else if (tokens.accept("USER") || tokens.accept("ROLE")) {
            defineUser(verb, tokens);
        } else if (tokens.accept("SYSTEM", "SET")) {
            settings.setDefault(tokens);
        } else if (verb.equals("create") && tokens.accept("CONNECTION")) {
            sinks.createConnection(tokens);
        } else if (tokens.isTemplated()
                || tokens.kind() == TokenKind.TAG
                || (verb.equals("drop") && tokens.is("DATABASE"))) {
            defineUnseen(verb);
        } else {
            if (tokens.accept("CONNECTION")) {
                sinks.changeConnection(tokens.copy());
            }
            cascadeIfAsked(tokens);
        }
    }

    /** A placeholder hides even the kind of object. */
    private void defineUnseen(String verb) {
        for (Doubts doubts : List.of(schemas.relationDoubts, schemas.schemaDoubts, users.doubts)) {
            if (verb.equals("create")) {
                doubts.mayAdd();
            } else {
                doubts.forgetAll();
            }
        }
    }

    private void defineRelation(String verb, RelationKind kind, Tokens tokens) {
        boolean conditional = tokens.accept("IF", "NOT", "EXISTS") || tokens.accept("IF", "EXISTS");
        ObjectName name = ObjectName.read(tokens);
        if (verb.equals("create")) {
            relations.create(kind == RelationKind.INDEX ? beside(name, tokens) : name, Relation.of(kind), conditional);
        } else if (verb.equals("drop") && kind != RelationKind.SINK) {
            relations.drop(kind, name);
            cascadeIfAsked(tokens);
        } else if (verb.equals("drop") && !sinks.isReserved(name)) {
            pauses.dropped(name);
            relations.drop(kind, name);
        } else if (tokens.accept("RENAME", "TO")) {
            relations.rename(kind, name, ObjectName.read(tokens).name());
        } else if (tokens.accept("SET", "SCHEMA")) {
            relations.move(kind, name, ObjectName.read(tokens).name());
        } else if (tokens.accept("SWAP", "WITH")) {
            relations.swap(kind, name, ObjectName.read(tokens));
        }
    }

    /** An index goes into the schema of its table. */
    private ObjectName beside(ObjectName index, Tokens tokens) {
        ObjectName table = tokens.accept("ON") ? ObjectName.read(tokens) : index.withName(ObjectName.HIDDEN);
        Schemas.Located found = schemas.locate(table, any -> true);
        String schema = found != null ? found.schema() : table.isHidden() ? ObjectName.HIDDEN : table.schema();
        return new ObjectName(ObjectName.ABSENT, schema, index.name());
    }

    private void defineSchema(String verb, Tokens tokens) {
        tokens.accept("IF", "NOT", "EXISTS");
        tokens.accept("IF", "EXISTS");
        tokens.accept("AUTHORIZATION");
        String name = ObjectName.read(tokens).name();
        Names<Names<Relation>> names = schemas.names;
        if (verb.equals("create")) {
            if (name.equals(ObjectName.HIDDEN)) {
                schemas.schemaDoubts.mayAdd();
            } else if (!name.startsWith("pg_")) {
                Names<Relation> known = names.remembered(name);
                names.put(name, known == null ? schemas.emptySchema(names.isFree(name)) : known);
                users.noteName(name, schemas);
            }
        } else if (name.equals(ObjectName.HIDDEN)) {
            schemas.forgetAll();
        } else if (!Server.SYSTEM_SCHEMAS.contains(name) && !names.isFree(name)) {
            changeSchema(verb, name, tokens);
        }
    }

    private void changeSchema(String verb, String name, Tokens tokens) {
        if (verb.equals("drop")) {
            boolean cascades = tokens.is("CASCADE");
            if (cascades
                    ? Feature.DROP_SCHEMA_CASCADE.isIn(release)
                    : !schemas.open(name).hasTakenName()) {
                schemas.names.remove(name);
                cascadeIfAsked(tokens);
            }
        } else if (tokens.accept("RENAME", "TO")) {
            String newName = ObjectName.read(tokens).name();
            rename(schemas.names, schemas.schemaDoubts, name, newName, schemas.open(name));
            schemas.relationDoubts.touchAll();
            users.noteName(newName, schemas);
        }
    }

    private void defineUser(String verb, Tokens tokens) {
        tokens.accept("IF", "NOT", "EXISTS");
        tokens.accept("IF", "EXISTS");
        String name = ObjectName.read(tokens).name();
        boolean renames = verb.equals("alter") && tokens.accept("RENAME", "TO");
        if (name.equals(ObjectName.HIDDEN)) {
            if (!verb.equals("alter") || renames) {
                users.doubts.forgetAll();
            }
        } else if (verb.equals("create")) {
            users.names.put(name, name);
            users.noteName(name, schemas);
        } else if (verb.equals("drop")) {
            users.names.remove(name);
        } else if (renames && !users.names.isFree(name)) {
            String newName = ObjectName.read(tokens).name();
            rename(users.names, users.doubts, name, newName, newName);
        }
    }

    private static <V> void rename(Names<V> names, Doubts doubts, String name, String newName, V value) {
        if (newName.equals(ObjectName.HIDDEN)) {
            names.remove(name);
            doubts.mayAdd();
        } else if (!names.isTaken(newName)) {
            names.remove(name);
            names.put(newName, value);
        }
    }

    /** Dependencies are not followed, so any relation may have gone with it. */
    private void cascadeIfAsked(Tokens tokens) {
        if (tokens.isTemplated() || tokens.skipPast("CASCADE")) {
            schemas.relationDoubts.mayRemove();
            pauses.forgetAll();
        }
    }

    private void select(Tokens tokens) {
        if (tokens.accept("pg_catalog")) {
            tokens.accept('.');
        }
        if (tokens.accept("set_config") && tokens.accept('(')) {
            settings.doubt(tokens);
        }
    }

    private static @Nullable RelationKind kind(Tokens tokens) {
        if (tokens.accept("MATERIALIZED", "VIEW")) {
            return RelationKind.MATERIALIZED_VIEW;
        }
        for (RelationKind kind : RelationKind.values()) {
            if (tokens.accept(kind.name())) {
                return kind;
            }
        }
        return null;
    }
}
