package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.diagnostic.internal.SqlStates;
import dev.rwalter.engine.internal.Server;

/** A name that the server refuses whatever the database holds. */
final class InvalidName implements Check {
    static final int MOST_PARTS = 3;

    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!(context.statement() instanceof AlterSink alter)) {
            return;
        }
        checkSinkName(context, reporter, alter.name());
        if (alter.clause() instanceof SwapWith swap) {
            checkSinkName(context, reporter, swap.other());
        } else if (alter.clause() instanceof RenameTo rename) {
            checkNewName(context, reporter, alter.name(), rename.name());
        } else if (alter.clause() instanceof SetSchema set) {
            checkSchema(context, reporter, set.schema());
        }
    }

    private static void checkSinkName(StatementContext context, Reporter reporter, QualifiedName name) {
        if (name.parts().size() > MOST_PARTS) {
            reporter.refuse(name, context.quote(name) + " has " + name.parts().size() + " parts")
                    .help("a sink's name has three at most: `database.schema.name`");
        }
    }

    private static void checkNewName(
            StatementContext context, Reporter reporter, QualifiedName old, QualifiedName name) {
        if (name.parts().size() > 1) {
            reporter.refuse(name, "the new name " + context.quote(name) + " cannot have a schema")
                    .help("write " + context.quote(name.last()) + "; to move the sink, use `SET SCHEMA`");
        } else if (name.last().text().equals(old.last().text())
                && context.isKnown(name)
                && context.isKnown(old.last())) {
            reporter.refuse(name, "the sink is already called " + code(name.toSql()))
                    .help("the server refuses this as a duplicate; names without quotes are folded to lower case")
                    .sqlState(SqlStates.DUPLICATE_OBJECT);
        }
    }

    private static void checkSchema(StatementContext context, Reporter reporter, QualifiedName schema) {
        if (schema.parts().size() > 1) {
            reporter.refuse(schema, "the schema " + context.quote(schema) + " must be a single name")
                    .help("write " + context.quote(schema.last()) + "; a sink cannot move to another database");
        } else if (Server.SYSTEM_SCHEMAS.contains(schema.last().text())) {
            reporter.refuse(schema, "a sink cannot move into the system schema " + context.quote(schema))
                    .help("choose a schema of your own")
                    .sqlState(SqlStates.RAISE_EXCEPTION);
        }
    }
}
