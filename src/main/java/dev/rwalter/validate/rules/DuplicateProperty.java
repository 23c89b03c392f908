package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetConfig;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The same key twice in one list, however it is spelt. */
final class DuplicateProperty implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.clause() instanceof ConnectorWith with) {
            checkOptions(context, reporter, with.options());
        } else if (context.clause() instanceof SetConfig set) {
            checkOptions(context, reporter, set.options());
        } else if (context.clause() instanceof ResetConfig reset) {
            Set<String> seen = new HashSet<>();
            reset.keys().forEach(key -> checkKey(context, reporter, key, seen));
        }
    }

    private static void checkOptions(StatementContext context, Reporter reporter, List<Option> options) {
        Set<String> seen = new HashSet<>();
        options.forEach(option -> checkKey(context, reporter, option.key(), seen));
    }

    private static void checkKey(StatementContext context, Reporter reporter, OptionKey key, Set<String> seen) {
        if (context.isKnown(key) && !seen.add(key.text())) {
            reporter.refuse(key, code(key.toSql()) + " is given twice").help("keep one of them");
        }
    }
}
