package dev.rwalter.validate.rules;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Server;
import java.util.Optional;

/** The part of {@link UnsupportedClause} for the sink that a table with {@code ENGINE = iceberg} owns, and finds by its name. */
final class EngineSinks {
    private EngineSinks() {}

    /** Whether a sink belongs to such a table, also if an earlier statement has renamed it. */
    static boolean isEngineSink(StatementContext context, QualifiedName name) {
        return hasEngineName(context, name)
                || context.state()
                        .filter(state -> state.queries().isEngineSink(name))
                        .isPresent();
    }

    /** Warns of a RENAME, SET SCHEMA or SWAP that takes the sink from where its table seeks it. */
    static void checkName(StatementContext context, Reporter reporter, AlterSink alter) {
        QualifiedName name = alter.name();
        if (alter.clause() instanceof SwapWith swap) {
            if (swap.other().last().equals(name.last())) {
                return;
            }
            name = hasEngineName(context, name) ? name : swap.other();
        } else if (alter.clause() instanceof SetSchema set
                && context.sink()
                        .flatMap(SinkFacts::schema)
                        .equals(Optional.of(set.schema().last().text()))) {
            return;
        }
        if (hasEngineName(context, name)) {
            reporter.warn(
                            name,
                            context.quote(name)
                                    + " belongs to an Iceberg engine table, which finds it by this name; the server"
                                    + " accepts this, and the table can then be neither vacuumed nor tuned")
                    .help("leave the sink's name and schema to the table");
        }
    }

    private static boolean hasEngineName(StatementContext context, QualifiedName name) {
        return name.last().text().startsWith(Server.ICEBERG_SINK_PREFIX)
                && context.findSink(name)
                        .value()
                        .flatMap(SinkFacts::connector)
                        .orElse("iceberg")
                        .equals("iceberg");
    }
}
