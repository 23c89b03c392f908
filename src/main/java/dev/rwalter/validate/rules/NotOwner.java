package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.text.Placeholder;
import java.util.Optional;

/** An ALTER SINK by a user who is not a superuser, and owns neither the sink nor its schema. SWAP needs both sinks. */
final class NotOwner implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        Catalog catalog = context.catalog();
        String user = catalog.sessionUser().orElse(null);
        if (user == null
                || catalog.isSuperuser(user).orElse(true)
                || !(context.statement() instanceof AlterSink alter)
                || context.hasError(alter)) {
            return;
        }
        Optional<String> schema = context.sink().flatMap(SinkFacts::schema);
        Optional<String> owner = otherThan(user, context.sink().flatMap(SinkFacts::owner));
        if (alter.clause() instanceof SwapWith swap) {
            QualifiedName name = owner.isPresent() ? alter.name() : swap.other();
            owner.or(() -> otherThan(
                            user, context.findSink(swap.other()).value().flatMap(SinkFacts::owner)))
                    .ifPresent(other -> report(
                            context,
                            reporter,
                            name,
                            user,
                            other,
                            "only a superuser or the owner of both sinks can swap them"));
        } else if (owner.isPresent()
                && otherThan(user, schema.flatMap(catalog::schemaOwner)).isPresent()
                && !staysInSchema(context, schema.orElseThrow())) {
            report(
                    context,
                    reporter,
                    alter.name(),
                    user,
                    owner.get(),
                    "only a superuser, its owner or the owner of its schema can alter it");
        }
    }

    /** A move into the sink's own schema passes for any user, since the server returns before it checks privileges. */
    private static boolean staysInSchema(StatementContext context, String schema) {
        return context.clause() instanceof SetSchema set
                && (!context.isKnown(set.schema()) || set.schema().last().text().equals(schema));
    }

    private static Optional<String> otherThan(String user, Optional<String> owner) {
        return owner.filter(name -> !name.equals(user) && !Placeholder.isIn(name));
    }

    private static void report(
            StatementContext context, Reporter reporter, QualifiedName sink, String user, String owner, String who) {
        reporter.refuse(
                        sink,
                        context.quote(sink) + " belongs to " + code(owner) + ", not to " + code(user) + "; " + who)
                .help("run it as such a user, or have one give the sink to " + code(user) + " with `OWNER TO`");
    }
}
