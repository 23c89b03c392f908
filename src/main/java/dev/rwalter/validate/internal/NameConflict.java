package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.text.Display;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rename or a move onto a name that is taken. */
final class NameConflict {
    private NameConflict() {}

    static void check(Check check) {
        if (!(check.statement() instanceof AlterSink alter) || check.hasErrors()) {
            return;
        }
        if (alter.clause() instanceof RenameTo rename && check.knows(rename.name()) && check.knows(alter.name())) {
            // Unlike a move, a rename does not test subscriptions.
            schemaOf(check, alter)
                    .ifPresent(schema -> checkFree(
                            check, rename.name(), schema, rename.name().last().text(), RelationKind.SUBSCRIPTION));
        } else if (alter.clause() instanceof SetSchema set && check.knows(set.schema()) && check.knows(alter.name())) {
            String target = set.schema().last().text();
            Optional<String> present = schemaOf(check, alter);
            if (!present.equals(Optional.of(target))) {
                // If the sink's schema is not known, a sink of that name in the target may be this very one.
                RelationKind harmless = present.isEmpty() ? RelationKind.SINK : null;
                checkFree(check, set.schema(), target, alter.name().last().text(), harmless);
            }
        }
    }

    private static Optional<String> schemaOf(Check check, AlterSink alter) {
        return alter.name().schema().or(() -> check.sink().flatMap(SinkFacts::schema));
    }

    private static void checkFree(Check check, Node at, String schema, String name, @Nullable RelationKind harmless) {
        QualifiedName wanted = QualifiedName.of(schema, name);
        check.catalog()
                .relation(wanted)
                .value()
                .filter(kind -> kind != harmless)
                .ifPresent(kind -> check.report(
                                Rule.NAME_CONFLICT,
                                at,
                                code(wanted.toSql()) + " is already the name of "
                                        + Display.withArticle(kind.toString()))
                        .help(
                                kind == RelationKind.SINK
                                        ? "drop or rename that sink first, or use `SWAP WITH`"
                                        : "sinks share their names with tables, views, sources and indexes"));
    }
}
