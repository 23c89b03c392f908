package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import java.util.Map;

/**
 * A secret that CONNECTOR WITH mishandles. The server drops a SECRET in the statement, and validates the sink without the
 * secrets that it already has.
 */
final class UnresolvedSecret implements Check {
    static final String ALTER_SECRET =
            "change the secret's value with `ALTER SECRET`; the sink gets it only when it restarts";

    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (!(context.clause() instanceof ConnectorWith with) || context.hasError(with)) {
            return;
        }
        for (Option option : context.validProperties()) {
            if (option.value() instanceof OptionValue.Secret) {
                String message = "the server accepts this `SECRET` and drops it, so " + context.quote(option.key())
                        + " stays as it is";
                reporter.report(option.value(), message)
                        .help(
                                isSecret(context, option)
                                        ? ALTER_SECRET
                                        : "to use a secret, recreate the sink with it; if the key is a secret already, use `ALTER SECRET`");
            } else if (isSecret(context, option)) {
                String message = "the sink's " + context.quote(option.key())
                        + " is a secret, which wins again when the sink is next built: this value silently reverts";
                reporter.report(option.key(), message).help(ALTER_SECRET).withOrigin();
            }
        }
        context.sink().ifPresent(sink -> checkRequiredKeys(context, reporter, with, sink));
    }

    static boolean isSecret(StatementContext context, Option option) {
        return context.sink()
                .filter(sink -> sink.secretKeys().contains(option.key().text()))
                .isPresent();
    }

    private static void checkRequiredKeys(
            StatementContext context, Reporter reporter, ConnectorWith with, SinkFacts sink) {
        ConnectorSpec connector = ConnectorSpec.named(sink.connector().orElse(""));
        if (connector == null || sink.secretKeys().isEmpty()) {
            return;
        }
        for (Map.Entry<String, Release> required : connector.requiredKeys().entrySet()) {
            String key = required.getKey();
            if (sink.secretKeys().contains(key)
                    && context.release().isAtLeast(required.getValue())
                    && !hasPlainValue(with, sink, key)) {
                String message = "the sink's " + code(key)
                        + " is a secret, which the server leaves out here; the statement fails on the missing key";
                // A fix has been proposed to RisingWave, and a newer release may have it.
                reporter.reportLacking(with, message)
                        .help("recreate the sink to change its properties")
                        .withOrigin();
                return;
            }
        }
    }

    private static boolean hasPlainValue(ConnectorWith with, SinkFacts sink, String key) {
        return sink.properties().containsKey(key)
                || sink.unknownKeys().contains(key)
                || with.options().stream()
                        .anyMatch(option -> option.key().text().equals(key)
                                && option.plainValue().isPresent());
    }
}
