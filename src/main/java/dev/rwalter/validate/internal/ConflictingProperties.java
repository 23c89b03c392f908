package dev.rwalter.validate.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.ValueSpec;
import dev.rwalter.engine.internal.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Values that cannot hold together, where both are known and this statement sets at least one. */
final class ConflictingProperties {
    private static final String IDEMPOTENCE = "properties.enable.idempotence";
    private static final String IN_FLIGHT = "properties.max.in.flight.requests.per.connection";
    private static final String ACKS = "properties.request.required.acks";
    private static final String RETRIES = "properties.message.send.max.retries";
    private static final String TIMEOUT = "properties.message.timeout.ms";
    private static final String LINGER = "properties.queue.buffering.max.ms";
    private static final String BACKOFF = "properties.reconnect.backoff.ms";
    private static final String MAX_BACKOFF = "properties.reconnect.backoff.max.ms";
    private static final String COMPACTION = "enable_compaction";
    private static final String INTERVAL = "compaction_interval_sec";
    private static final String MANIFEST_REWRITE = "enable_manifest_rewrite";
    private static final String FORMAT_VERSION = "format_version";

    private final Context context;
    private final Map<String, Option> set = new HashMap<>();
    private final Map<String, String> before;

    private ConflictingProperties(Context context, ConnectorWith with) {
        this.context = context;
        // A hidden or misspelt key may be meant to change the very value that conflicts.
        boolean keysAreClear = with.options().stream()
                .allMatch(option -> context.isKnown(option.key()) && !context.hasError(option.key()));
        this.before = context.sink()
                .filter(sink -> keysAreClear)
                .map(SinkFacts::properties)
                .orElse(Map.of());
        for (Option option : with.options()) {
            if (context.candidates().isJudged(option)) {
                set.put(option.key().text(), option);
            }
        }
    }

    static void check(Context context) {
        if (!(context.clause() instanceof ConnectorWith with)
                || context.validProperties().isEmpty()) {
            return;
        }
        if (context.candidates().names().equals(List.of("kafka"))) {
            new ConflictingProperties(context, with).checkKafka();
        } else if (context.candidates().names().equals(List.of("iceberg"))) {
            new ConflictingProperties(context, with).checkIceberg();
        }
    }

    /** The server does not test these. librdkafka refuses them when the sink is rebuilt. */
    private void checkKafka() {
        if (value(IDEMPOTENCE).equals("true")) {
            if (number(IN_FLIGHT) > 5) {
                breaks(IDEMPOTENCE, IN_FLIGHT, "idempotence needs " + code(IN_FLIGHT) + " to be 5 at most");
            }
            if (number(ACKS) >= 0) {
                breaks(IDEMPOTENCE, ACKS, "idempotence needs " + code(ACKS) + " to be `'-1'`");
            }
            if (number(RETRIES) == 0) {
                breaks(IDEMPOTENCE, RETRIES, "idempotence needs " + code(RETRIES) + " to be above 0");
            }
        }
        if (number(TIMEOUT) != 0 && number(TIMEOUT) <= number(LINGER)) {
            breaks(LINGER, TIMEOUT, code(TIMEOUT) + " must be 0 or above " + code(LINGER));
        }
        if (number(MAX_BACKOFF) < number(BACKOFF)) {
            breaks(BACKOFF, MAX_BACKOFF, code(MAX_BACKOFF) + " cannot be below " + code(BACKOFF));
        }
    }

    private void checkIceberg() {
        if (value(COMPACTION).equalsIgnoreCase("true") && number(INTERVAL) == 0) {
            report(COMPACTION, INTERVAL, "compaction needs " + code(INTERVAL) + " to be at least 1", true);
        }
        if (value(COMPACTION).equalsIgnoreCase("false")
                && set.containsKey(INTERVAL)
                && !context.has(Feature.INTERVAL_WITHOUT_COMPACTION)) {
            String message = "before " + Feature.INTERVAL_WITHOUT_COMPACTION.since() + ", " + code(INTERVAL) + " needs "
                    + code(COMPACTION) + " to be true";
            report(COMPACTION, INTERVAL, message, true);
        }
        if (value(MANIFEST_REWRITE).equalsIgnoreCase("true") && number(FORMAT_VERSION) == 3) {
            report(FORMAT_VERSION, MANIFEST_REWRITE, "manifests cannot be rewritten when `format_version` is 3", true);
        }
    }

    private void breaks(String first, String second, String problem) {
        report(first, second, problem + "; the server accepts this, and the sink then fails", false);
    }

    private void report(String first, String second, String message, boolean refused) {
        Option at = set.containsKey(second) ? set.get(second) : set.get(first);
        if (at == null || !context.isValid(at)) {
            return;
        }
        PendingFinding finding = context.report(at.value(), message).refused(refused);
        String other = at.key().text().equals(first) ? second : first;
        if (set.containsKey(other)) {
            finding.help("change one of the two values");
        } else {
            finding.help("the sink has " + code(other + " = '" + value(other) + "'"))
                    .withOrigin();
        }
    }

    /** A key's value after the statement; empty if it is not known. */
    private String value(String key) {
        Option option = set.get(key);
        if (option == null) {
            return before.getOrDefault(key, "");
        }
        return context.isValid(option) && context.isKnown(option.value())
                ? option.plainValue().orElse("")
                : "";
    }

    /** NaN if it is not known, so that no comparison holds. */
    private double number(String key) {
        String value = value(key);
        return !value.isEmpty() && ValueType.FLOAT.reads(value) ? ValueSpec.number(value) : Double.NaN;
    }
}
