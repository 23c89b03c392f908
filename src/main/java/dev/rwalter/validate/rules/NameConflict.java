package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.text.Display;
import dev.rwalter.text.Placeholder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rename or a move onto a name that is taken. */
final class NameConflict implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!(context.statement() instanceof AlterSink alter) || context.hasErrors()) {
            return;
        }
        if (alter.clause() instanceof RenameTo rename
                && !rename.name().last().equals(alter.name().last())) {
            // The server lets a rename take a subscription's name, though it refuses that for a move.
            schemaOf(context, alter)
                    .ifPresent(schema -> checkFree(
                            context,
                            reporter,
                            rename.name(),
                            schema,
                            rename.name().last().text(),
                            RelationKind.SUBSCRIPTION));
        } else if (alter.clause() instanceof SetSchema set) {
            String target = set.schema().last().text();
            Optional<String> present = schemaOf(context, alter);
            if (!present.equals(Optional.of(target))) {
                // If either schema is not known, a sink of that name in the target may be this very one.
                RelationKind harmless = present.map(Placeholder::isIn).orElse(true) || Placeholder.isIn(target)
                        ? RelationKind.SINK
                        : null;
                checkFree(
                        context,
                        reporter,
                        set.schema(),
                        target,
                        alter.name().last().text(),
                        harmless);
            }
        }
    }

    private static Optional<String> schemaOf(StatementContext context, AlterSink alter) {
        return alter.name().schema().or(() -> context.sink().flatMap(SinkFacts::schema));
    }

    private static void checkFree(
            StatementContext context,
            Reporter reporter,
            Node at,
            String schema,
            String name,
            @Nullable RelationKind harmless) {
        QualifiedName wanted = QualifiedName.of(schema, name);
        context.catalog()
                .relation(wanted)
                .value()
                .filter(kind -> kind != harmless)
                .ifPresent(kind -> reporter.refuse(
                                at,
                                (Placeholder.isIn(wanted.toSql()) ? "that" : code(wanted.toSql()))
                                        + " is already the name of " + Display.withArticle(kind.toString()))
                        .help(
                                kind == RelationKind.SINK
                                        ? "drop or rename that sink first, or use `SWAP WITH`"
                                        : "sinks share their names with tables, views, sources and indexes")
                        .followsFromName(ObjectKind.SINK, wanted));
    }
}
