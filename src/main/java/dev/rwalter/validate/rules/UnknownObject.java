package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.Coverage;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.diagnostic.internal.SqlStates;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.text.Display;
import dev.rwalter.text.NearMiss;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A sink, schema, user, secret or fragment that the catalog knows not to exist. */
final class UnknownObject implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        Catalog catalog = context.catalog();
        if (context.statement() instanceof AlterFragment alter) {
            for (FragmentId id : alter.ids()) {
                if (context.isKnown(id) && catalog.fragment(id.value()).isMissing()) {
                    reporter.refuse(id, "there is no fragment " + context.quote(id))
                            .help("look the id up in `rw_fragments`; ids change when a job is recreated");
                }
            }
        } else if (context.statement() instanceof AlterSink alter) {
            checkSink(context, reporter, alter.name(), context.sinkLookup());
            if (alter.clause() instanceof SwapWith swap
                    && !(context.hasErrors() && swap.other().equals(alter.name()))) {
                checkSink(context, reporter, swap.other(), context.findSink(swap.other()));
            } else if (alter.clause() instanceof OwnerTo owner && context.isKnown(owner.user())) {
                reportIfMissing(
                        context,
                        reporter,
                        ObjectKind.USER,
                        owner.user(),
                        QualifiedName.of(owner.user().text()),
                        findUser(context, owner.user().text()));
            } else if (alter.clause() instanceof ConnectorWith with && context.has(Feature.SECRET_VALUE)) {
                with.options().forEach(option -> checkSecret(context, reporter, option.value()));
            } else if (alter.clause() instanceof SetSchema set
                    && context.isKnown(set.schema())
                    && !context.hasError(set.schema())) {
                reportIfMissing(
                        context,
                        reporter,
                        ObjectKind.SCHEMA,
                        set.schema(),
                        set.schema(),
                        catalog.schema(set.schema().last().text()));
            }
        }
    }

    /** A catalog may list the built-in admin without knowing that the target is too old to have it. */
    private static Lookup<String> findUser(StatementContext context, String name) {
        Catalog catalog = context.catalog();
        return !context.has(Feature.ADMIN_USERS) && catalog.isAdmin(name) && catalog.coverage() == Coverage.ALL
                ? Lookup.missing()
                : catalog.user(name);
    }

    private static void checkSecret(StatementContext context, Reporter reporter, OptionValue value) {
        if (value instanceof OptionValue.Secret secret
                && context.isKnown(secret)
                && context.catalog().secret(secret.name()).isMissing()) {
            reporter.refuse(secret, "there is no secret " + context.quote(secret.name()))
                    .help(
                            "even with one that exists, the server drops this entry; `ALTER SECRET` changes a secret's value")
                    .sqlState(sqlState(context, ObjectKind.SECRET, secret.name()))
                    .followsFromName(ObjectKind.SECRET, secret.name());
        }
    }

    private static void checkSink(
            StatementContext context, Reporter reporter, QualifiedName name, Lookup<SinkFacts> sink) {
        if (!sink.isMissing()) {
            if (sink.value().isEmpty() && context.isKnown(name)) {
                SinkNameSlips.check(context, reporter, name);
            }
            return;
        }
        RelationKind kind = context.catalog().relation(name).value().orElse(RelationKind.SINK);
        boolean wasNeverThere = kind == RelationKind.SINK
                && fateOf(context, ObjectKind.SINK, name).isEmpty();
        QualifiedName elsewhere =
                wasNeverThere ? SinkNameSlips.inAnotherSchema(context, name).orElse(null) : null;
        if (elsewhere != null) {
            String help = "there is a sink " + code(elsewhere.toSql());
            FindingBuilder finding = reporter.refuse(name, "there is no sink " + context.quote(name))
                    .help(help)
                    .sqlState(sqlState(context, ObjectKind.SINK, name));
            if (name.schema().isEmpty()) {
                finding.help(help + ", whose schema is not on the search_path")
                        .hint(new Hint(Hint.Kind.SET_SEARCH_PATH));
            }
        } else if (kind == RelationKind.SINK) {
            reportIfMissing(context, reporter, ObjectKind.SINK, name, name, sink);
        } else {
            String message = context.quote(name) + " is " + Display.withArticle(kind.toString()) + ", not a sink";
            reporter.refuse(name, message)
                    .help("use " + code("ALTER " + kind.toString().toUpperCase(Locale.ROOT)))
                    .followsFromName(ObjectKind.SINK, name);
        }
    }

    private static Optional<String> fateOf(StatementContext context, ObjectKind kind, QualifiedName name) {
        return context.state().flatMap(state -> state.queries().fateOf(kind, name));
    }

    private static void reportIfMissing(
            StatementContext context,
            Reporter reporter,
            ObjectKind kind,
            Node node,
            QualifiedName name,
            Lookup<?> lookup) {
        if (!lookup.isMissing()) {
            return;
        }
        String help = fateOf(context, kind, name)
                .or(() -> lookup.similarName()
                        .filter(similar -> !similar.isEmpty())
                        .filter(similar ->
                                kind != ObjectKind.SINK || context.mayName(SinkNameSlips.withLastPart(name, similar)))
                        .map(similar -> NearMiss.suggest(new Identifier(similar).toSql())))
                .orElse(
                        kind == ObjectKind.USER
                                        && context.firstToken(node).isAny(List.of("current_user", "session_user"))
                                ? "the server reads this as an ordinary name; write the user's own"
                                : "check that it is created first, and not dropped or renamed since");
        reporter.refuse(node, "there is no " + kind.name().toLowerCase(Locale.ROOT) + " " + context.quote(node))
                .help(help)
                .sqlState(sqlState(context, kind, name))
                .followsFromName(kind, name);
    }

    /** PostgreSQL looks for the schema of a name first, and reports that if it is missing. */
    private static String sqlState(StatementContext context, ObjectKind kind, QualifiedName missing) {
        Optional<String> schema = missing.schema();
        return kind == ObjectKind.SCHEMA
                        || (schema.isPresent()
                                && context.catalog().schema(schema.get()).isMissing())
                ? SqlStates.INVALID_SCHEMA_NAME
                : SqlStates.UNDEFINED_OBJECT;
    }
}
