package dev.rwalter.validate.rules;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.ObjectKind;
import java.util.function.BiConsumer;

/** Lists the names that an ALTER uses or gives. */
public final class StatementNames {
    private StatementNames() {}

    public static void forEach(Statement statement, BiConsumer<ObjectKind, QualifiedName> action) {
        if (!(statement instanceof AlterSink alter)) {
            return;
        }
        QualifiedName sink = alter.name();
        action.accept(ObjectKind.SINK, sink);
        if (alter.clause() instanceof RenameTo rename) {
            action.accept(
                    ObjectKind.SINK,
                    SinkNameSlips.withLastPart(sink, rename.name().last().text()));
        } else if (alter.clause() instanceof SetSchema set) {
            action.accept(
                    ObjectKind.SINK,
                    QualifiedName.of(set.schema().last().text(), sink.last().text()));
        } else if (alter.clause() instanceof SwapWith swap) {
            action.accept(ObjectKind.SINK, swap.other());
        } else if (alter.clause() instanceof OwnerTo owner) {
            action.accept(ObjectKind.USER, QualifiedName.of(owner.user().text()));
        } else if (alter.clause() instanceof ConnectorWith with) {
            for (Option option : with.options()) {
                if (option.value() instanceof OptionValue.Secret secret) {
                    action.accept(ObjectKind.SECRET, secret.name());
                }
            }
        }
    }
}
