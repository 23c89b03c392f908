package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;

/** A key in single quotes. The reference page writes keys so, and no release parses them. */
final class QuotedPropertyKey {
    private QuotedPropertyKey() {}

    static void check(Check check) {
        if (!(check.clause() instanceof ConnectorWith with)) {
            return;
        }
        for (Option option : with.options()) {
            OptionKey key = option.key();
            if (!isQuoted(check, key)) {
                continue;
            }
            Finding finding = check.report(
                            Rule.QUOTED_PROPERTY_KEY,
                            key,
                            "no release takes a key in single quotes, though the ALTER SINK page shows them")
                    .severity(check.hasTarget() ? Severity.ERROR : Severity.WARNING)
                    .refused(true);
            if (check.knows(key) && key.text().indexOf('"') < 0) {
                finding.help("write " + code(key.toSql())).replaceWith(key.toSql());
            } else {
                finding.help("remove the quotes");
            }
        }
    }

    static boolean isQuoted(Check check, OptionKey key) {
        return check.firstChar(key) == '\'';
    }
}
