package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.internal.Server;

/** A name that the server refuses whatever the database holds. */
final class InvalidName {
    static final int MOST_PARTS = 3;

    private InvalidName() {}

    static void check(Check check) {
        if (!(check.statement() instanceof AlterSink alter)) {
            return;
        }
        checkSinkName(check, alter.name());
        if (alter.clause() instanceof SwapWith swap) {
            checkSinkName(check, swap.other());
        } else if (alter.clause() instanceof RenameTo rename) {
            checkNewName(check, alter.name(), rename.name());
        } else if (alter.clause() instanceof SetSchema set) {
            checkSchema(check, set.schema());
        }
    }

    private static void checkSinkName(Check check, QualifiedName name) {
        if (name.parts().size() > MOST_PARTS) {
            check.report(
                            Rule.INVALID_NAME,
                            name,
                            check.quote(name) + " has " + name.parts().size() + " parts")
                    .help("a sink's name has three at most: `database.schema.name`");
        }
    }

    private static void checkNewName(Check check, QualifiedName old, QualifiedName name) {
        if (name.parts().size() > 1) {
            check.report(Rule.INVALID_NAME, name, "the new name " + check.quote(name) + " cannot have a schema")
                    .help("write " + check.quote(name.last()) + "; to move the sink, use `SET SCHEMA`");
        } else if (name.last().text().equals(old.last().text()) && check.knows(name) && check.knows(old.last())) {
            check.report(Rule.INVALID_NAME, name, "the sink is already called " + code(name.toSql()))
                    .help("the server refuses this as a duplicate; names without quotes are folded to lower case");
        }
    }

    private static void checkSchema(Check check, QualifiedName schema) {
        if (schema.parts().size() > 1) {
            check.report(Rule.INVALID_NAME, schema, "the schema " + check.quote(schema) + " must be a single name")
                    .help("write " + check.quote(schema.last()) + "; a sink cannot move to another database");
        } else if (Server.SYSTEM_SCHEMAS.contains(schema.last().text())) {
            check.report(Rule.INVALID_NAME, schema, "a sink cannot move into the system schema " + check.quote(schema))
                    .help("choose a schema of your own");
        }
    }
}
