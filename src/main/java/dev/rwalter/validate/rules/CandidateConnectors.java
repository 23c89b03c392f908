package dev.rwalter.validate.rules;

import dev.rwalter.ast.Option;
import dev.rwalter.ast.OptionValue;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.engine.internal.PropertySpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The connectors that a CONNECTOR WITH may be meant for: the sink's own if that is known, else those that have all its
 * keys. A key or value is an error only if no candidate takes it.
 */
final class CandidateConnectors {
    private final StatementContext context;
    private final AlterableKeys keys;
    private final @Nullable String known;
    private final List<String> names;

    CandidateConnectors(StatementContext context, AlterableKeys keys) {
        this.context = context;
        this.keys = keys;
        this.known = context.sink().flatMap(SinkFacts::connector).orElse(null);
        this.names = known == null ? infer() : List.of(known);
    }

    /** The sink's connector, if the catalog tells it. */
    @Nullable
    String known() {
        return known;
    }

    /** The keys of the sink's connector; null if the catalog or the tables do not know it. */
    @Nullable
    Map<String, PropertySpec> knownKeys() {
        return known == null ? null : keys.of(known);
    }

    /** Every key that a candidate could have. */
    Set<String> possibleKeys() {
        Map<String, PropertySpec> own = knownKeys();
        return own == null ? keys.all() : own.keySet();
    }

    List<String> names() {
        return names;
    }

    /** Whether an entry's key can be checked. The server drops a SECRET entry untested, and a placeholder hides a key. */
    boolean isJudged(Option option) {
        return !(option.value() instanceof OptionValue.Secret) && context.isKnown(option.key());
    }

    /** An entry's row for each connector that has its key, candidate or not. */
    List<PropertySpec> everyRow(Option option) {
        return isJudged(option) ? keys.withKey(option.key().text()) : List.of();
    }

    /** An entry's row for each candidate that has its key. */
    List<PropertySpec> rows(Option option) {
        List<PropertySpec> rows = new ArrayList<>();
        for (PropertySpec row : everyRow(option)) {
            if (names.contains(row.connector())) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Returns the connectors that have all of the statement's known keys; if there is none, the first that has the most. */
    private List<String> infer() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        int listed = 0;
        for (Option option : context.clause() instanceof ConnectorWith with ? with.options() : List.<Option>of()) {
            List<PropertySpec> rows = everyRow(option);
            listed += rows.isEmpty() ? 0 : 1;
            for (PropertySpec row : rows) {
                // Linking a lambda for Map.merge would take a short run several milliseconds.
                counts.put(row.connector(), counts.getOrDefault(row.connector(), 0) + 1);
            }
        }
        List<String> best = new ArrayList<>();
        int most = 0;
        for (Map.Entry<String, Integer> count : counts.entrySet()) {
            if (count.getValue() > most) {
                most = count.getValue();
                best.clear();
            }
            if (count.getValue() == most && (best.isEmpty() || most == listed)) {
                best.add(count.getKey());
            }
        }
        return best;
    }
}
