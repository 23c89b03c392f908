package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.List;

/** NULL, or a value of the wrong type or range: one that ALTER refuses, or that breaks the sink afterwards. */
final class InvalidPropertyValue {
    private InvalidPropertyValue() {}

    static void check(Context context) {
        for (Option option : context.validProperties()) {
            if (option.value() instanceof OptionValue.Null) {
                context.report(option.value(), context.quote(option.key()) + " cannot be NULL")
                        .help("a property cannot be removed; give it the value that it should have");
            } else if (context.isKnown(option.value())) {
                option.plainValue().ifPresent(value -> checkValue(context, option, value));
            }
        }
    }

    private static void checkValue(Context context, Option option, String value) {
        List<PropertySpec> rows = context.candidates().rows(option);
        boolean failsAsSql = !context.has(Feature.TEXT_VALUE) && !Requirement.startsWithLiteral(value);
        int refusing = 0;
        for (PropertySpec row : rows) {
            if (row.values().takes(value, context.release())) {
                return;
            }
            refusing += row.isRefusedAtOnce(value) || failsAsSql ? 1 : 0;
        }
        if (rows.isEmpty()) {
            return;
        }
        PropertySpec row = rows.get(0);
        String message = code(row.key()) + " takes " + row.values().describe(context.release()) + ", not "
                + context.quote(option.value());
        if (refusing == 0) {
            message += "; the server accepts it, and the sink then fails";
        } else if (refusing < rows.size()) {
            message += "; depending on the connector, the server refuses it or the sink then fails";
        }
        PendingFinding finding = context.report(option.value(), message).refused(refusing > 0);
        if (row.hint() != null) {
            finding.help(row.hint());
        }
    }
}
