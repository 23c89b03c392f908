package dev.rwalter.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.engine.Release;
import dev.rwalter.text.Tsv;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code connectors.tsv}, with its rows of {@code properties.tsv}.
 *
 * @param name in lower case
 * @param decoupledByDefault whether {@code sink_decouple = default} decouples it
 * @param mustDecoupleFrom the release from which it cannot be created without decoupling
 * @param requiredKeys the keys without which its properties do not parse, each from some release
 * @param properties what it can alter
 */
public record ConnectorSpec(
        String name,
        boolean decoupledByDefault,
        @Nullable Release mustDecoupleFrom,
        Map<String, Release> requiredKeys,
        List<PropertySpec> properties) {
    private static final Map<String, ConnectorSpec> BY_NAME = read();

    /** Keys that cannot be altered, and on whose values some verdict depends. */
    private static final Set<String> OTHER_COMPARED_KEYS = Set.of(
            "format_version", "write_mode", "is_exactly_once", "auto.schema.change", "enable_pk_index", "snapshot");

    public static Collection<ConnectorSpec> all() {
        return BY_NAME.values();
    }

    public static @Nullable ConnectorSpec named(String name) {
        return BY_NAME.get(name);
    }

    /** Whether a built-in rule asks if a sink has this key. */
    public static boolean isRead(String key) {
        return OTHER_COMPARED_KEYS.contains(key)
                || all().stream()
                        .anyMatch(connector -> connector.requiredKeys.containsKey(key)
                                || connector.properties.stream()
                                        .anyMatch(row -> row.key().equals(key)));
    }

    /** The keys whose values built-in rules compare. All are numbers, booleans or choices, and none is a password or host. */
    public static Set<String> comparedKeys() {
        Set<String> keys = new TreeSet<>(OTHER_COMPARED_KEYS);
        all().stream()
                .flatMap(connector -> connector.properties.stream())
                .filter(row -> row.values().type() != ValueType.TEXT)
                .forEach(row -> keys.add(row.key()));
        return keys;
    }

    private static Map<String, ConnectorSpec> read() {
        Map<String, ConnectorSpec> byName = new LinkedHashMap<>();
        for (String[] row : Tsv.rows("connectors.tsv")) {
            byName.put(
                    row[0],
                    new ConnectorSpec(
                            row[0],
                            row[1].equals("yes"),
                            Table.optionalRelease(row[2]),
                            Table.dated(row[3]),
                            new ArrayList<>()));
        }
        for (String[] row : Tsv.rows("properties.tsv")) {
            requireNonNull(byName.get(row[0]), row[0]).properties().add(PropertySpec.of(row));
        }
        return byName;
    }
}
