package dev.rwalter.validate.rules;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConfigSpec;
import dev.rwalter.engine.internal.Harm;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.engine.internal.ValueType;
import dev.rwalter.text.NearMiss;
import java.math.BigDecimal;
import java.util.Optional;

/** A CONFIG key outside the streaming configuration, a value of the wrong type, or a chunk size that crashes a node. */
final class InvalidConfig implements Check {
    private static final String PREFIX = "streaming.";

    /** The server takes any key with this prefix, provided that it can parse the value. */
    private static final String UNTESTED_PREFIX = "streaming.developer.compute_client_config.";

    private static final String OLD_DEVELOPER_PREFIX = "streaming.developer.stream_";

    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.clause() instanceof ResetConfig reset) {
            reset.keys().forEach(key -> checkPrefix(context, reporter, key));
        } else if (context.clause() instanceof SetConfig set) {
            for (Option option : set.options()) {
                checkPrefix(context, reporter, option.key());
                if (context.isValid(option)) {
                    checkEntry(context, reporter, option);
                }
            }
        }
    }

    private static void checkPrefix(StatementContext context, Reporter reporter, OptionKey key) {
        if (context.isKnown(key) && !context.hasError(key) && !key.text().startsWith(PREFIX)) {
            FindingBuilder finding = reporter.refuse(
                    key, "a CONFIG key starts with `streaming.`, and " + context.quote(key) + " does not");
            nearMiss(key).ifPresent(finding::help);
        }
    }

    private static void checkEntry(StatementContext context, Reporter reporter, Option option) {
        OptionKey key = option.key();
        OptionValue value = option.value();
        if (value instanceof OptionValue.Secret || value instanceof OptionValue.Connection) {
            reporter.refuse(value, "CONFIG takes a number, a string, a boolean or NULL, and no secret or connection");
            return;
        }
        if (value instanceof OptionValue.Null || !context.isKnown(key)) {
            return;
        }
        ConfigSpec spec = ConfigSpec.named(key.text());
        if (spec == null && key.text().startsWith(UNTESTED_PREFIX)) {
            if (value instanceof OptionValue.Numeric number
                    && context.isKnown(value)
                    && !isTomlInteger(number)
                    && !isTomlFloat(number)) {
                reporter.refuse(value, context.quote(value) + " is not a number that CONFIG can read")
                        .help(advice(ValueType.FLOAT, value));
            }
        } else if (spec == null) {
            String message = "the streaming configuration has no " + context.quote(key);
            nearMiss(key)
                    .ifPresentOrElse(
                            help -> reporter.refuse(key, message).help(help),
                            () -> reporter.reportLacking(key, message));
        } else if (context.isKnown(value) && !takes(spec, value, context.release())) {
            String message = context.quote(key) + " takes " + spec.values().describe(context.release()) + ", not "
                    + context.quote(value);
            reporter.refuse(value, message).help(advice(spec.values().type(), value));
        } else if (key.text().equals(Server.CHUNK_SIZE)
                && value instanceof OptionValue.Numeric size
                && context.isKnown(size)
                && !context.hasError(context.clause())) {
            checkChunkSize(context, reporter, size);
        }
    }

    /** A sink into a table is never decoupled, whatever the session said. */
    private static void checkChunkSize(StatementContext context, Reporter reporter, OptionValue.Numeric size) {
        boolean isDecoupled = context.sink()
                .filter(sink -> sink.connector().isPresent() && !sink.isIntoTable())
                .flatMap(SinkFacts::decoupled)
                .orElse(false);
        if (size.value().compareTo(BigDecimal.valueOf(isDecoupled ? 2 : 1)) < 0) {
            String problem = size.value().signum() == 0
                    ? "a `chunk_size` of 0 has room for no row"
                    : "a decoupled sink needs a `chunk_size` of at least 2";
            reporter.reportHarm(size, problem, Harm.PANICS)
                    .help(
                            "nothing shows until the next recovery or restart; use 2 or more, or `RESET CONFIG` for the default");
        }
    }

    /** Unlike CONNECTOR WITH, CONFIG does not read a string as a number or a boolean. */
    private static boolean takes(ConfigSpec spec, OptionValue value, Release release) {
        ValueType type = spec.values().type();
        if (value instanceof OptionValue.Text text) {
            return (text.text().isEmpty() && spec.emptyUnsets())
                    || (!spec.values().choices().isEmpty() && spec.values().takes(text.text(), release));
        } else if (value instanceof OptionValue.Numeric number) {
            if (!isTomlInteger(number)) {
                return (type == ValueType.FLOAT || type == ValueType.SMALL_FLOAT) && isTomlFloat(number);
            }
            ValueType whole =
                    type == ValueType.FLOAT ? ValueType.I64 : type == ValueType.SMALL_FLOAT ? ValueType.U16 : type;
            return whole.isInteger() && whole.reads(number.value().toPlainString());
        }
        return type == ValueType.BOOL_ANY_CASE;
    }

    private static boolean isTomlInteger(OptionValue.Numeric number) {
        return number.literal().matches("(?i)0|[1-9]\\d{0,18}|0[xob]\\p{XDigit}{1,100}")
                && number.value().toBigInteger().bitLength() < Long.SIZE;
    }

    private static boolean isTomlFloat(OptionValue.Numeric number) {
        return number.literal().matches("(?i)(0|[1-9]\\d*+)(\\.\\d++(e-?\\d++)?|e-?\\d++)");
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
        return NearMiss.closest(key.text().replace(OLD_DEVELOPER_PREFIX, "streaming.developer."), ConfigSpec.keys())
                .or(() -> ConfigSpec.keys().stream()
                        .filter(known -> known.endsWith(last))
                        .findFirst())
                .map(NearMiss::suggest);
    }
}
