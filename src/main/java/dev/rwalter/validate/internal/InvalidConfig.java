package dev.rwalter.validate.internal;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConfigSpec;
import dev.rwalter.engine.internal.ValueType;
import dev.rwalter.text.NearMiss;
import java.util.Optional;

/** A CONFIG key outside the streaming configuration, or a value of the wrong type. */
final class InvalidConfig {
    private static final String PREFIX = "streaming.";

    /** What the server does with unknown keys that start like this is not confirmed. */
    private static final String UNTESTED_PREFIX = "streaming.developer.compute_client_config.";

    private static final String OLD_DEVELOPER_PREFIX = "streaming.developer.stream_";

    private InvalidConfig() {}

    static void check(Check check) {
        if (check.clause() instanceof ResetConfig reset) {
            reset.keys().forEach(key -> checkPrefix(check, key));
        } else if (check.clause() instanceof SetConfig set) {
            for (Option option : set.options()) {
                checkPrefix(check, option.key());
                if (check.isSound(option)) {
                    checkEntry(check, option);
                }
            }
        }
    }

    private static void checkPrefix(Check check, OptionKey key) {
        if (check.knows(key) && !check.isAtFault(key) && !key.text().startsWith(PREFIX)) {
            Finding finding =
                    report(check, key, "a CONFIG key starts with `streaming.`, and " + check.quote(key) + " does not");
            nearMiss(key).ifPresent(finding::help);
        }
    }

    private static void checkEntry(Check check, Option option) {
        OptionKey key = option.key();
        OptionValue value = option.value();
        if (value instanceof OptionValue.Secret || value instanceof OptionValue.Connection) {
            report(check, value, "CONFIG takes a number, a string, a boolean or NULL, and no secret or connection");
            return;
        }
        if (value instanceof OptionValue.Null || !check.knows(key)) {
            return;
        }
        ConfigSpec spec = ConfigSpec.named(key.text());
        if (spec == null && !isUnconfirmed(key.text())) {
            Finding finding = report(check, key, "the streaming configuration has no " + check.quote(key));
            nearMiss(key).ifPresent(finding::help);
        } else if (spec != null && check.knows(value) && !takes(spec, value, check.release())) {
            String message = check.quote(key) + " takes " + spec.values().describe(check.release()) + ", not "
                    + check.quote(value);
            report(check, value, message).help(advice(spec.values().type(), value));
        }
    }

    private static boolean isUnconfirmed(String key) {
        return key.startsWith(UNTESTED_PREFIX)
                || (key.startsWith(OLD_DEVELOPER_PREFIX)
                        && ConfigSpec.named(key.replace(OLD_DEVELOPER_PREFIX, "streaming.developer.")) != null);
    }

    /** Types are strict here: a string is never a number or a boolean. */
    private static boolean takes(ConfigSpec spec, OptionValue value, Release release) {
        ValueType type = spec.values().type();
        if (value instanceof OptionValue.Text text) {
            return (text.text().isEmpty() && spec.emptyUnsets())
                    || (!spec.values().choices().isEmpty() && spec.values().takes(text.text(), release));
        } else if (value instanceof OptionValue.Numeric number) {
            return isTomlInteger(number)
                    ? type == ValueType.FLOAT
                            || (type.isInteger() && type.reads(number.value().toPlainString()))
                    : type == ValueType.FLOAT
                            && number.literal().matches("(?i)(0|[1-9]\\d*+)(\\.\\d++(e-?\\d++)?|e-?\\d++)");
        }
        return type == ValueType.BOOL_ANY_CASE;
    }

    private static boolean isTomlInteger(OptionValue.Numeric number) {
        return number.literal().matches("(?i)0|[1-9]\\d{0,18}|0[xob]\\p{XDigit}{1,100}")
                && number.value().toBigInteger().bitLength() < Long.SIZE;
    }

    private static String advice(ValueType type, OptionValue value) {
        if (type == ValueType.LIST) {
            return "SQL cannot write a list, so this key can only be reset";
        } else if (type == ValueType.CHOICE || type == ValueType.CHOICE_ANY_CASE) {
            return "write one of them in single quotes" + (type == ValueType.CHOICE ? ", in that letter case" : "");
        }
        return value instanceof OptionValue.Numeric && type != ValueType.BOOL_ANY_CASE
                ? "numbers are read as TOML: no leading zero, digits on both sides of a point, 63 bits at most"
                : "types are strict here: write numbers and booleans without quotes";
    }

    private static Optional<String> nearMiss(OptionKey key) {
        String last = "." + key.text().substring(key.text().lastIndexOf('.') + 1);
        return NearMiss.closest(key.text(), ConfigSpec.keys())
                .or(() -> ConfigSpec.keys().stream()
                        .filter(known -> known.endsWith(last))
                        .findFirst())
                .map(NearMiss::suggest);
    }

    private static Finding report(Check check, Node node, String message) {
        return check.report(Rule.INVALID_CONFIG, node, message);
    }
}
