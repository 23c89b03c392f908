package dev.rwalter.engine.internal;

import dev.rwalter.text.Tsv;
import java.util.List;
import java.util.Locale;

/**
 * A row of {@code keys.tsv}, which says what to tell a user who tries to alter a key that the sink cannot.
 *
 * @param pattern the key; a {@code *} at one end stands for any parts
 * @param purpose what the key is for
 * @param instead the clause or the key to write, for those two purposes
 */
public record KeySpec(String pattern, Purpose purpose, String instead) {
    /** What a key is for. */
    public enum Purpose {
        /** It says what the sink writes into, or how it keys its rows. */
        DESTINATION,
        /** It is an address or a credential. */
        ACCESS,
        /** A SET clause changes it. */
        CLAUSE,
        /** It is librdkafka's other name of an alterable key. */
        SYNONYM,
        OTHER
    }

    private static final List<KeySpec> ROWS = Tsv.rows("keys.tsv").stream()
            .map(row -> new KeySpec(row[0], Purpose.valueOf(row[1].toUpperCase(Locale.ROOT)), row[2]))
            .toList();

    public static KeySpec of(String key) {
        return ROWS.stream()
                .filter(row -> row.fits(key))
                .findFirst()
                .orElse(new KeySpec(key, Purpose.OTHER, Table.NONE));
    }

    private boolean fits(String key) {
        if (pattern.startsWith("*")) {
            return ("." + key).endsWith(pattern.substring(1));
        }
        return pattern.endsWith("*")
                ? (key + ".").startsWith(pattern.substring(0, pattern.length() - 1))
                : key.equals(pattern);
    }
}
