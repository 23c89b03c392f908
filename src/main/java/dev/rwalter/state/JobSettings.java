package dev.rwalter.state;

import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.ConnectorSpec;
import dev.rwalter.engine.internal.Server;
import dev.rwalter.state.log.Answer;
import dev.rwalter.text.Lexical;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the session's variables mean for a sink or a source that is created now. */
final class JobSettings {
    private static final List<String> BOOLEANS =
            List.of(Server.SHARED_SOURCE, Server.BACKGROUND_DDL, Server.SNAPSHOT_BACKFILL);
    private static final List<String> DECOUPLED = List.of("true", "enable");
    private static final List<String> NOT_DECOUPLED = List.of("false", "disable");

    private final Session session;

    JobSettings(Session session) {
        this.session = session;
    }

    /** Whether the server takes a value for a variable. Any value is assumed to be right for one that no rule reads. */
    static boolean isValid(String name, String value) {
        if (name.equals(Server.MAX_PARALLELISM)) {
            double number = Lexical.isDigits(value) ? Double.parseDouble(value) : 0;
            return number >= 2 && number <= Server.LARGEST_MAX_PARALLELISM;
        } else if (name.equals(Server.SINK_DECOUPLE)) {
            String word = value.toLowerCase(Locale.ROOT);
            return DECOUPLED.contains(word) || NOT_DECOUPLED.contains(word) || word.equals("default");
        }
        return !BOOLEANS.contains(name) || Server.booleanOf(value).isPresent();
    }

    /** Whether {@code background_ddl} is on, in at least one arm of the branches before. */
    boolean mayCreateInBackground() {
        Setting setting = session.get(Server.BACKGROUND_DDL);
        return setting instanceof Setting.Ambiguous
                || setting.value().flatMap(Server::booleanOf).orElse(false);
    }

    boolean mayUseSnapshotBackfill() {
        return session.get(Server.SNAPSHOT_BACKFILL)
                .value()
                .flatMap(Server::booleanOf)
                .orElse(true);
    }

    /** A CDC source is always shared, a Kafka source unless the session says otherwise, and no other. */
    boolean isUnsharedSource(String connector) {
        if (connector.equals("kafka")) {
            return !session.get(Server.SHARED_SOURCE)
                    .value()
                    .flatMap(Server::booleanOf)
                    .orElse(true);
        }
        return !connector.endsWith("-cdc");
    }

    /** Whether {@code sink_decouple} is off. A placeholder is assumed to hold a value with which statements succeed. */
    Answer forbidsDecoupling() {
        return session.get(Server.SINK_DECOUPLE) instanceof Setting.Ambiguous
                ? Answer.MAYBE
                : Answer.of(NOT_DECOUPLED.contains(decoupling()));
    }

    /** Adds the settings that a sink takes from the session that creates it. */
    SinkFacts.Builder addTo(SinkFacts.Builder facts, @Nullable ConnectorSpec connector) {
        String decoupling = decoupling();
        if (DECOUPLED.contains(decoupling) || NOT_DECOUPLED.contains(decoupling)) {
            facts.decoupled(DECOUPLED.contains(decoupling));
        } else if (decoupling.equals("default") && connector != null) {
            facts.decoupled(connector.decoupledByDefault());
        }
        String max = session.get(Server.MAX_PARALLELISM).value().orElse("");
        return isValid(Server.MAX_PARALLELISM, max) ? facts.maxParallelism((int) Double.parseDouble(max)) : facts;
    }

    private String decoupling() {
        return session.get(Server.SINK_DECOUPLE).value().orElse("").toLowerCase(Locale.ROOT);
    }
}
