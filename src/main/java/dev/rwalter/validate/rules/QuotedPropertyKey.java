package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.text.Tokenizer;

/** A key in single quotes. The reference page writes keys so, and no release parses them. */
final class QuotedPropertyKey implements Check {
    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!(context.clause() instanceof ConnectorWith with)) {
            return;
        }
        for (Option option : with.options()) {
            OptionKey key = option.key();
            if (!isQuoted(context, key)) {
                continue;
            }
            FindingBuilder finding = reporter.refuse(
                            key, "no release takes a key in single quotes, though the ALTER SINK page shows them")
                    .severity(context.hasTarget() ? Severity.ERROR : Severity.WARNING);
            if (context.isKnown(key) && key.text().indexOf('"') < 0) {
                finding.help("write " + code(key.toSql())).replaceWith(key.toSql());
            } else {
                finding.help("remove the quotes");
            }
        }
    }

    static boolean isQuoted(StatementContext context, OptionKey key) {
        return context.firstToken(key).kind() == Tokenizer.Kind.STRING;
    }
}
