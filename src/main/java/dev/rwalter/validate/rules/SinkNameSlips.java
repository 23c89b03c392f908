package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.text.Placeholder;
import java.util.Optional;

/**
 * The part of {@link UnknownObject} for a sink that is not known, though one with nearly that name is: a letter is wrong, or the
 * quotes or the schema were forgotten. The sink may have been created by hand, so this is only a warning.
 */
final class SinkNameSlips {
    private static final String OR_SUPPLY = ", or supply the CREATE SINK if this is another sink";

    private SinkNameSlips() {}

    static void check(StatementContext context, Reporter reporter, QualifiedName name) {
        if (context.state().isEmpty() && context.catalog().equals(Catalog.unknown())) {
            // No sink is known, so there is no name to compare with.
            return;
        }
        for (String similar : context.sinksOneSlipFrom(name.last().text())) {
            QualifiedName meant = withLastPart(name, similar);
            if (context.findSink(meant).value().isPresent() && context.mayName(meant)) {
                boolean differsInCase = similar.equalsIgnoreCase(name.last().text());
                String advice =
                        differsInCase ? "only double quotes keep a name's upper case; write it so" : "correct the name";
                report(context, reporter, name, meant).help(advice + OR_SUPPLY);
                return;
            }
        }
        if (name.schema().isEmpty()
                && context.state()
                        .map(state -> state.queries().isNeverShown(name))
                        .orElse(true)) {
            inAnotherSchema(context, name)
                    .ifPresent(meant -> report(context, reporter, name, meant)
                            .help("its schema is not on the search_path; write the schema too" + OR_SUPPLY)
                            .hint(new Hint(Hint.Kind.SET_SEARCH_PATH)));
        }
    }

    /** Returns a known sink that has this name in another schema. */
    static Optional<QualifiedName> inAnotherSchema(StatementContext context, QualifiedName name) {
        Catalog catalog = context.catalog();
        String last = name.last().text();
        return context.schemasWithSink(last)
                .map(schema -> QualifiedName.of(schema, last))
                .filter(other -> !other.schema().equals(name.schema()) && !Placeholder.isIn(other.toSql()))
                .filter(other -> catalog.sink(other).value().isPresent() && context.mayName(other))
                .findFirst();
    }

    static QualifiedName withLastPart(QualifiedName name, String last) {
        return name.schema().map(schema -> QualifiedName.of(schema, last)).orElse(QualifiedName.of(last));
    }

    private static FindingBuilder report(
            StatementContext context, Reporter reporter, QualifiedName name, QualifiedName meant) {
        return reporter.warn(name, "no sink " + context.quote(name) + " is known, but " + code(meant.toSql()) + " is")
                .withOriginOf(ObjectKind.SINK, meant);
    }
}
