package dev.rwalter.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.engine.Release;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    public static Collection<ConnectorSpec> all() {
        return BY_NAME.values();
    }

    public static @Nullable ConnectorSpec named(String name) {
        return BY_NAME.get(name);
    }

    private static Map<String, ConnectorSpec> read() {
        Map<String, ConnectorSpec> byName = new LinkedHashMap<>();
        for (String[] row : Table.rows("connectors.tsv")) {
            byName.put(
                    row[0],
                    new ConnectorSpec(
                            row[0],
                            row[1].equals("yes"),
                            Table.release(row[2]),
                            Table.dated(row[3]),
                            new ArrayList<>()));
        }
        for (String[] row : Table.rows("properties.tsv")) {
            requireNonNull(byName.get(row[0]), row[0]).properties().add(PropertySpec.of(row));
        }
        return byName;
    }
}
