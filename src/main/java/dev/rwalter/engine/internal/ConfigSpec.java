package dev.rwalter.engine.internal;

import dev.rwalter.engine.Release;
import dev.rwalter.text.Tsv;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code config.tsv}.
 *
 * @param key the key
 * @param since the first release that has it
 * @param values what it takes
 * @param emptyUnsets whether it also takes the empty string
 */
public record ConfigSpec(String key, Release since, ValueSpec values, boolean emptyUnsets) {
    private static final Map<String, ConfigSpec> BY_KEY = new LinkedHashMap<>();

    static {
        for (String[] row : Tsv.rows("config.tsv")) {
            BY_KEY.put(
                    row[0],
                    new ConfigSpec(row[0], Table.release(row[1]), ValueSpec.of(row[2], row[3]), row[4].equals("yes")));
        }
    }

    public static Set<String> keys() {
        return BY_KEY.keySet();
    }

    public static @Nullable ConfigSpec named(String key) {
        return BY_KEY.get(key);
    }

    public static Collection<ConfigSpec> all() {
        return BY_KEY.values();
    }
}
