package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.diagnostic.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The same key twice in one list, however it is spelt. */
final class DuplicateProperty {
    private DuplicateProperty() {}

    static void check(Check check) {
        if (check.clause() instanceof ConnectorWith with) {
            checkOptions(check, with.options());
        } else if (check.clause() instanceof SetConfig set) {
            checkOptions(check, set.options());
        } else if (check.clause() instanceof ResetConfig reset) {
            Set<String> seen = new HashSet<>();
            reset.keys().forEach(key -> checkKey(check, key, seen));
        }
    }

    private static void checkOptions(Check check, List<Option> options) {
        Set<String> seen = new HashSet<>();
        options.forEach(option -> checkKey(check, option.key(), seen));
    }

    private static void checkKey(Check check, OptionKey key, Set<String> seen) {
        if (check.knows(key) && !seen.add(key.text())) {
            check.report(Rule.DUPLICATE_PROPERTY, key, code(key.toSql()) + " is given twice")
                    .help("keep one of them");
        }
    }
}
