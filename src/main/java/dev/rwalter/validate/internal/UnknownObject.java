package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.text.Display;
import dev.rwalter.text.NearMiss;
import java.util.Locale;

/** A sink, schema, user or fragment that the catalog knows not to exist. */
final class UnknownObject {
    private UnknownObject() {}

    static void check(Check check) {
        Catalog catalog = check.catalog();
        if (check.statement() instanceof AlterFragment alter) {
            for (FragmentId id : alter.ids()) {
                if (check.knows(id) && catalog.fragment(id.value()).isMissing()) {
                    check.report(Rule.UNKNOWN_OBJECT, id, "there is no fragment " + check.quote(id))
                            .help("look the id up in `rw_fragments`; ids change when a job is recreated");
                }
            }
        } else if (check.statement() instanceof AlterSink alter) {
            checkSink(check, alter.name(), check.sinkLookup());
            if (alter.clause() instanceof SwapWith swap
                    && !(check.hasErrors() && swap.other().equals(alter.name()))) {
                checkSink(check, swap.other(), check.findSink(swap.other()));
            } else if (alter.clause() instanceof OwnerTo owner && check.knows(owner.user())) {
                reportIfMissing(
                        check, "user", owner.user(), catalog.user(owner.user().text()));
            } else if (alter.clause() instanceof SetSchema set
                    && check.knows(set.schema())
                    && !check.isAtFault(set.schema())) {
                reportIfMissing(
                        check,
                        "schema",
                        set.schema(),
                        catalog.schema(set.schema().last().text()));
            }
        }
    }

    private static void checkSink(Check check, QualifiedName name, Lookup<SinkFacts> sink) {
        if (!sink.isMissing()) {
            return;
        }
        RelationKind kind = check.catalog().relation(name).value().orElse(RelationKind.SINK);
        if (kind == RelationKind.SINK) {
            reportIfMissing(check, "sink", name, sink);
        } else {
            String message = check.quote(name) + " is " + Display.withArticle(kind.toString()) + ", not a sink";
            check.report(Rule.UNKNOWN_OBJECT, name, message)
                    .help("use " + code("ALTER " + kind.toString().toUpperCase(Locale.ROOT)));
        }
    }

    private static void reportIfMissing(Check check, String noun, Node name, Lookup<?> lookup) {
        if (!lookup.isMissing()) {
            return;
        }
        String help = lookup.similarName()
                .filter(similar -> !similar.isEmpty())
                .map(similar -> NearMiss.suggest(new Identifier(similar).toSql()))
                .orElse(
                        noun.equals("user") && check.spelling(name).matches("(?i)(current|session)_user")
                                ? "the server reads this as an ordinary name; write the user's own"
                                : "check that it is created first, and not dropped or renamed since");
        check.report(Rule.UNKNOWN_OBJECT, name, "there is no " + noun + " " + check.quote(name))
                .help(help);
    }
}
