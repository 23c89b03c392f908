package dev.rwalter.ddl;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.ddl.Ddl.IfExists;
import dev.rwalter.ddl.Ddl.Upstreams;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Turns a statement that has no grammar here into a {@link Ddl}. */
public final class DdlReader {
    private static final List<RelationKind> RELATION_KINDS = List.of(RelationKind.values());

    private final Input script;
    private final int start;
    private final int end;
    private final Tokenizer tokens;

    private DdlReader(Input script, int start, int end) {
        this.script = script;
        this.start = start;
        this.end = end;
        this.tokens = Tokenizer.of(script.text(), start, end);
    }

    /** Reads the statement between two offsets. Returns null if it changes nothing that rules ask about. */
    public static @Nullable Ddl read(Input script, int start, int end) {
        return new DdlReader(script, start, end).read();
    }

    /** Returns what an ALTER whose shape is hidden may have done. */
    public static Ddl readUnchecked(Tokenizer tokens) {
        if (tokens.accept("ALTER", "FRAGMENT")) {
            return Ddl.Hidden.FRAGMENT;
        }
        return tokens.accept("ALTER", "SINK") ? new Ddl.HiddenClause(Names.read(tokens)) : Ddl.Hidden.CHANGE;
    }

    private @Nullable Ddl read() {
        String verb = tokens.kind() == Tokenizer.Kind.WORD ? tokens.folded() : "";
        tokens.advance();
        return switch (verb) {
            case "create" -> create();
            case "replace" -> tokens.accept("SINK") && !tokens.is("IF") ? sink(IfExists.REPLACE) : null;
            case "drop" -> drop();
            case "alter" -> alter();
            case "set" -> set();
            // What RESET and set_config do is not confirmed.
            case "reset" -> unknownValue(tokens.is("ALL") ? Placeholder.fresh() : variable());
            case "select" -> isSetConfig() ? unknownValue(variable()) : null;
            case "wait" ->
                tokens.accept("SINK")
                        ? new Ddl.Wait(Names.read(tokens))
                        : tokens.atEnd() || isTemplated() ? new Ddl.Wait(null) : null;
            case "cancel" -> tokens.is("JOBS") || tokens.is("JOB") ? new Ddl.CancelJobs() : null;
            case "use" -> new Ddl.SetVariable(Server.DATABASE, tokens.folded());
            case "begin", "start" -> tokens.skipPast("READ", "ONLY") ? Ddl.Transaction.READ_ONLY : Ddl.Transaction.OPEN;
            case "commit", "rollback", "abort", "end" -> Ddl.Transaction.NONE;
            default -> null;
        };
    }

    private @Nullable Ddl create() {
        boolean orReplace = tokens.accept("OR", "REPLACE");
        tokens.accept("UNIQUE");
        RelationKind relation = relationKind();
        ObjectKind object = relation == null ? objectKind() : null;
        boolean ifNotExists = tokens.accept("IF", "NOT", "EXISTS");
        if (relation == RelationKind.SINK) {
            return sink(orReplace ? IfExists.OR_REPLACE : ifNotExists ? IfExists.SKIP : IfExists.FAIL);
        } else if (relation != null) {
            QualifiedName name = Names.read(tokens);
            String engine = relation == RelationKind.TABLE ? engine() : null;
            return new Ddl.CreateRelation(
                    relation,
                    name,
                    ifNotExists,
                    upstreams(relation),
                    relation == RelationKind.SOURCE ? connector() : null,
                    engine);
        } else if (object != null) {
            tokens.accept("AUTHORIZATION");
            QualifiedName name = Names.read(tokens);
            return object == ObjectKind.USER
                    ? new Ddl.CreateUser(name.last().text(), tokens.skipPast("ADMIN"))
                    : new Ddl.Create(object, name, OptionReader.readLast(tokens));
        }
        return isTemplated() ? Ddl.Hidden.CREATE : null;
    }

    private Upstreams upstreams(RelationKind kind) {
        return switch (kind) {
            case INDEX -> new Upstreams(List.of(tokens.accept("ON") ? Names.read(tokens) : Names.unknown()), true);
            case TABLE -> withConnections(script.text().charAt(end - 1) == ')' ? Upstreams.NONE : sourceOfTable());
            case SOURCE -> withConnections(Upstreams.NONE);
            default -> readQuery(tokens);
        };
    }

    private Upstreams withConnections(Upstreams upstreams) {
        return upstreams.withConnections(ConnectionReader.read(script, start, end));
    }

    private @Nullable String connector() {
        for (Option option : OptionReader.readLast(tokens)) {
            if (option.key().text().equals("connector")) {
                return option.plainValue()
                        .filter(name -> !Placeholder.isIn(name))
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .orElse(null);
            }
        }
        return null;
    }

    /** ENGINE follows a table's columns and options, so most tables, which end with those, need no search. */
    private @Nullable String engine() {
        if (script.text().charAt(end - 1) == ')' && tokens.is('(')) {
            return null;
        }
        Tokenizer rest = tokens.copy();
        for (int depth = 0; !rest.atEnd() && (depth > 0 || !rest.is("AS")); rest.advance()) {
            depth += rest.is('(') ? 1 : rest.is(')') ? -1 : 0;
            if (depth == 0 && rest.accept("ENGINE") && rest.accept('=')) {
                return rest.unquoted().toLowerCase(Locale.ROOT);
            }
        }
        return null;
    }

    /** A CDC table reads its source, which it names after its last bracket. A table made from a query is only filled from it. */
    private Upstreams sourceOfTable() {
        for (int depth = 0; !tokens.atEnd() && (depth > 0 || !tokens.is("AS")); tokens.advance()) {
            depth += tokens.is('(') ? 1 : tokens.is(')') ? -1 : 0;
            if (depth == 0 && tokens.accept("FROM")) {
                return new Upstreams(List.of(Names.read(tokens)), true);
            }
        }
        return Upstreams.NONE;
    }

    private Upstreams readQuery(Tokenizer query) {
        return QueryReader.read(query, !script.sql().isOriginal());
    }

    private @Nullable Ddl sink(IfExists ifExists) {
        QualifiedName name = Names.read(tokens);
        if (ifExists == IfExists.REPLACE && (tokens.is("AS") || tokens.is("INTO"))) {
            return null;
        }
        QualifiedName into = tokens.accept("INTO") ? Names.read(tokens) : null;
        Upstreams upstreams = withConnections(readQuery(tokens.copy()));
        Location origin = script.source().locate(script.sql().originalStart(start));
        return new Ddl.CreateSink(name, ifExists, into, upstreams, OptionReader.readLast(tokens), origin);
    }

    private @Nullable Ddl drop() {
        RelationKind relation = relationKind();
        ObjectKind object = relation == null ? objectKind() : null;
        if (relation == null && object == null) {
            boolean mayBeAnything = isTemplated() || tokens.is("DATABASE");
            return mayBeAnything ? Ddl.Hidden.CHANGE : tokens.skipPast("CASCADE") ? Ddl.Hidden.CASCADE : null;
        }
        tokens.accept("IF", "EXISTS");
        QualifiedName name = Names.read(tokens);
        boolean cascade = isTemplated() || tokens.skipPast("CASCADE");
        return relation != null
                ? new Ddl.DropRelation(relation, name, cascade)
                : new Ddl.Drop(requireNonNull(object), name, cascade);
    }

    private @Nullable Ddl alter() {
        if (tokens.accept("SYSTEM", "SET")) {
            return new Ddl.SetDefault(variable());
        }
        RelationKind relation = relationKind();
        ObjectKind object = relation == null ? objectKind() : null;
        tokens.accept("IF", "EXISTS");
        QualifiedName name = Names.read(tokens);
        String newName =
                tokens.accept("RENAME", "TO") ? Names.read(tokens).last().text() : null;
        if (object == ObjectKind.USER && newName == null) {
            boolean isAdmin = tokens.copy().skipPast("ADMIN");
            return isAdmin || tokens.skipPast("NOADMIN")
                    ? new Ddl.SetAdmin(name.last().text(), isAdmin)
                    : new Ddl.Change(object, name, null);
        } else if (object == ObjectKind.CONNECTION && tokens.accept("CONNECTOR")) {
            return new Ddl.AlterConnection(name, OptionReader.readLast(tokens));
        } else if (object == ObjectKind.CONNECTION && tokens.is("OWNER")) {
            return null;
        } else if (relation == null) {
            return object == null ? null : new Ddl.Change(object, name, newName);
        } else if (newName != null) {
            return new Ddl.RenameRelation(relation, name, newName);
        } else if (relation == RelationKind.TABLE && tokens.accept("OWNER", "TO")) {
            return new Ddl.SetTableOwner(name, Names.read(tokens).last().text());
        } else if (tokens.accept("DROP", "CONNECTOR")) {
            return new Ddl.DropConnector(name);
        } else if (tokens.accept("SET", "SCHEMA")) {
            return new Ddl.MoveRelation(
                    relation, name, Names.read(tokens).last().text());
        }
        return tokens.accept("SWAP", "WITH") ? new Ddl.SwapRelations(relation, name, Names.read(tokens)) : null;
    }

    /** LOCAL makes no difference to the server. Unlike PostgreSQL it folds no item, and joins them into one text. */
    private Ddl set() {
        if (tokens.is("SESSION") || tokens.is("LOCAL")) {
            tokens.advance();
        }
        String name = variable();
        if (!tokens.accept('=') && !tokens.accept("TO")) {
            return unknownValue(name);
        } else if (tokens.is("DEFAULT")) {
            return new Ddl.SetVariable(name, null);
        }
        StringJoiner value = new StringJoiner(", ");
        do {
            value.add(name.equals(Server.DATABASE) ? tokens.folded() : tokens.unquoted());
        } while (tokens.advance().accept(','));
        return tokens.atEnd() ? new Ddl.SetVariable(name, value.toString()) : unknownValue(name);
    }

    private boolean isSetConfig() {
        return (!tokens.accept("pg_catalog") || tokens.accept('.'))
                && tokens.accept("set_config")
                && tokens.accept('(');
    }

    private String variable() {
        String name = tokens.unquoted().toLowerCase(Locale.ROOT);
        tokens.advance();
        return name;
    }

    private static Ddl unknownValue(String variable) {
        return new Ddl.SetVariable(variable, Placeholder.fresh());
    }

    private boolean isTemplated() {
        return Placeholder.isIn(tokens.text());
    }

    private @Nullable RelationKind relationKind() {
        for (RelationKind kind : RELATION_KINDS) {
            if (tokens.accept(kind.name())) {
                return kind;
            }
        }
        return tokens.accept("MATERIALIZED", "VIEW") ? RelationKind.MATERIALIZED_VIEW : null;
    }

    private @Nullable ObjectKind objectKind() {
        for (ObjectKind kind : List.of(ObjectKind.SCHEMA, ObjectKind.USER, ObjectKind.CONNECTION, ObjectKind.SECRET)) {
            if (tokens.accept(kind.name())) {
                return kind;
            }
        }
        return tokens.accept("ROLE") ? ObjectKind.USER : null;
    }
}
