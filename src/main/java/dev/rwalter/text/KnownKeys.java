package dev.rwalter.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys that our tables name. */
final class KnownKeys {
    /** The tables leave out {@code connection}, which is part of the grammar. */
    private static final Set<String> KEYS = new HashSet<>(Set.of("connection"));

    /** The last parts that stand for many keys, such as {@code .topic}. */
    private static final List<String> ENDINGS = new ArrayList<>();

    static {
        Tsv.rows("properties.tsv").forEach(row -> KEYS.add(row[1]));
        Tsv.rows("config.tsv").forEach(row -> KEYS.add(row[0]));
        for (String[] row : Tsv.rows("connectors.tsv")) {
            for (String required : row[3].split("\\|", -1)) {
                KEYS.add(required.split("@", -1)[0]);
            }
        }
        for (String[] row : Tsv.rows("keys.tsv")) {
            // A `*` at the end is not expanded: properties.sasl.* also fits a misspelt password.
            KEYS.add(row[0].replace("*.", "").replace(".*", ""));
            if (row[0].startsWith("*")) {
                ENDINGS.add(row[0].substring(1));
            }
        }
    }

    private KnownKeys() {}

    /** Takes a key in lower case. */
    static boolean contains(String key) {
        return KEYS.contains(key) || ENDINGS.stream().anyMatch(key::endsWith);
    }
}
