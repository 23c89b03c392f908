package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.ConnectorSpec;
import java.util.Map;

/** CONNECTOR WITH resolves no secret: it drops those that it is given, and misses those that the sink has. */
final class UnresolvedSecret {
    private UnresolvedSecret() {}

    static void check(Check check) {
        if (!(check.clause() instanceof ConnectorWith with) || check.isAtFault(with)) {
            return;
        }
        for (Option option : check.soundProperties()) {
            if (option.value() instanceof OptionValue.Secret) {
                String message = "the server accepts this `SECRET` and drops it, so " + check.quote(option.key())
                        + " stays as it is";
                check.report(Rule.UNRESOLVED_SECRET, option.value(), message)
                        .help("give a plain value, or recreate the sink with the secret");
            }
        }
        check.sink().ifPresent(sink -> checkRequiredKeys(check, with, sink));
    }

    private static void checkRequiredKeys(Check check, ConnectorWith with, SinkFacts sink) {
        ConnectorSpec connector = ConnectorSpec.named(sink.connector().orElse(""));
        if (connector == null || sink.secretKeys().isEmpty()) {
            return;
        }
        for (Map.Entry<String, Release> required : connector.requiredKeys().entrySet()) {
            String key = required.getKey();
            if (sink.secretKeys().contains(key) && check.release().isAtLeast(required.getValue()) && !sets(with, key)) {
                String message = "the sink's " + code(key)
                        + " is a secret, which the server leaves out here; the statement should fail on the missing key";
                check.report(Rule.UNRESOLVED_SECRET, with, message)
                        .help("recreate the sink to change its properties")
                        .restsOnSink();
                return;
            }
        }
    }

    private static boolean sets(ConnectorWith with, String key) {
        return with.options().stream()
                .anyMatch(option ->
                        option.key().text().equals(key) && option.plainValue().isPresent());
    }
}
