package dev.rwalter.validate.rules;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Harm;
import dev.rwalter.engine.internal.PropertySpec;
import dev.rwalter.text.Display;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Values that cannot hold together, where both are known and this statement sets at least one. */
final class ConflictingProperties implements Check {
    static final String PROTOCOL = "properties.security.protocol";
    static final String MECHANISM = "properties.sasl.mechanism";

    private static final List<String> CREDENTIALS = List.of("properties.sasl.username", "properties.sasl.password");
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

    @Override
    public void check(StatementContext context, Reporter reporter) {
        if (context.validProperties().isEmpty()) {
            return;
        }
        switch (String.join(" ", context.candidates().names())) {
            case "kafka" -> new Conflicts(context, reporter).checkKafka();
            case "iceberg" -> new Conflicts(context, reporter).checkIceberg();
            case "pulsar" -> new Conflicts(context, reporter).checkPulsar();
            default -> {}
        }
    }

    /** The conflicts of one statement. */
    private static final class Conflicts {
        private final StatementContext context;
        private final Reporter reporter;
        private final MergedProperties merged;

        Conflicts(StatementContext context, Reporter reporter) {
            this.context = context;
            this.reporter = reporter;
            this.merged = new MergedProperties(context);
        }

        /** The server stores these combinations untested. librdkafka then refuses them when the sink is rebuilt. */
        private void checkKafka() {
            if (merged.value(IDEMPOTENCE).equals("true")) {
                if (merged.number(IN_FLIGHT) > 5) {
                    breaks(IDEMPOTENCE, IN_FLIGHT, "idempotence needs " + code(IN_FLIGHT) + " to be 5 at most");
                }
                if (merged.number(ACKS) >= 0) {
                    breaks(IDEMPOTENCE, ACKS, "idempotence needs " + code(ACKS) + " to be `'-1'`");
                }
                if (merged.number(RETRIES) == 0) {
                    breaks(IDEMPOTENCE, RETRIES, "idempotence needs " + code(RETRIES) + " to be above 0");
                }
            }
            if (merged.number(TIMEOUT) != 0 && merged.number(TIMEOUT) <= merged.number(LINGER)) {
                breaks(LINGER, TIMEOUT, code(TIMEOUT) + " must be 0 or above " + code(LINGER));
            }
            if (merged.number(MAX_BACKOFF) < merged.number(BACKOFF)) {
                breaks(BACKOFF, MAX_BACKOFF, code(MAX_BACKOFF) + " cannot be below " + code(BACKOFF));
            }
            if (merged.value(PROTOCOL).toLowerCase(Locale.ROOT).startsWith("sasl_")) {
                checkSasl(merged.value(MECHANISM));
            }
        }

        private void checkSasl(String mechanism) {
            List<String> lacking = CREDENTIALS.stream()
                    .filter(merged::lacks)
                    .map(Display::code)
                    .toList();
            if (merged.lacks(MECHANISM)) {
                lacks("SASL", code(MECHANISM));
            } else if (!mechanism.isEmpty()
                    && rowsOf("kafka")
                            .anyMatch(row ->
                                    row.key().equals(MECHANISM) && !row.values().takes(mechanism, context.release()))) {
                breaks(MECHANISM, PROTOCOL, "SASL needs a valid " + code(MECHANISM));
            } else if ((mechanism.equals("PLAIN") || mechanism.startsWith("SCRAM-")) && !lacking.isEmpty()) {
                lacks("the SASL mechanism " + code(mechanism), String.join(" and ", lacking));
            }
        }

        private void lacks(String subject, String keys) {
            Option at = merged.entry(MECHANISM) != null ? merged.entry(MECHANISM) : merged.entry(PROTOCOL);
            if (at != null) {
                reporter.reportHarm(at.value(), subject + " needs " + keys + ", which the sink lacks", Harm.FAILS)
                        .help("set the protocol, the mechanism, the user name and the password in one statement")
                        .withOrigin();
            }
        }

        private void checkIceberg() {
            if (merged.value(COMPACTION).equalsIgnoreCase("true") && merged.number(INTERVAL) == 0) {
                refuse(COMPACTION, INTERVAL, "compaction needs " + code(INTERVAL) + " to be at least 1");
            }
            if (merged.value(COMPACTION).equalsIgnoreCase("false")
                    && merged.entry(INTERVAL) != null
                    && !context.has(Feature.INTERVAL_WITHOUT_COMPACTION)) {
                String message = "before " + Feature.INTERVAL_WITHOUT_COMPACTION.since() + ", " + code(INTERVAL)
                        + " needs " + code(COMPACTION) + " to be true";
                refuse(COMPACTION, INTERVAL, message);
            }
            if (merged.value(MANIFEST_REWRITE).equalsIgnoreCase("true") && merged.number(FORMAT_VERSION) == 3) {
                refuse(FORMAT_VERSION, MANIFEST_REWRITE, "manifests cannot be rewritten when `format_version` is 3");
            }
        }

        /** Pulsar's alterable keys are all spellings of one setting. The server cannot load a sink that has two of them. */
        private void checkPulsar() {
            List<String> spellings = rowsOf("pulsar").map(PropertySpec::key).toList();
            String first =
                    spellings.stream().filter(merged::sinkHas).findFirst().orElse(null);
            for (Option option : context.validProperties()) {
                String key = option.key().text();
                if (!spellings.contains(key) || merged.entry(key) == null || merged.sinkHas(key)) {
                    continue;
                } else if (first == null) {
                    first = key;
                    continue;
                }
                FindingBuilder finding = reporter.reportHarm(
                        option.key(),
                        code(key) + " and " + code(first) + " are two spellings of one setting",
                        Harm.BLOCKS_RECOVERY);
                if (merged.sinkHas(first)) {
                    finding.help("write " + code(first) + ", the spelling that the sink already has")
                            .withOrigin();
                } else {
                    finding.help("keep one of them");
                }
            }
        }

        private static Stream<PropertySpec> rowsOf(String connector) {
            return requireNonNull(ConnectorSpec.named(connector)).properties().stream();
        }

        private void breaks(String first, String second, String problem) {
            report(first, second, value -> reporter.reportHarm(value, problem, Harm.FAILS));
        }

        private void refuse(String first, String second, String message) {
            report(first, second, value -> reporter.refuse(value, message));
        }

        private void report(String first, String second, Function<Node, FindingBuilder> reportAt) {
            Option at = merged.entry(second) != null ? merged.entry(second) : merged.entry(first);
            if (at == null || !context.isValid(at)) {
                return;
            }
            FindingBuilder finding = reportAt.apply(at.value());
            String other = at.key().text().equals(first) ? second : first;
            if (merged.entry(other) != null) {
                finding.help("change one of the two values");
            } else {
                finding.help(merged.describe(other)).withOrigin();
            }
        }
    }
}
