package dev.rwalter.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.rwalter.lint.History;
import dev.rwalter.testing.Invariants;
import java.util.List;

/** Writes well-formed scripts over a few names, which go deeper into the state than random text does. */
public final class StateFuzzer {
    private static final List<String> PARTS = List.of("a", "b", "public", "\"A\"", "{{ x }}", "__iceberg_sink_a");
    private static final List<String> KINDS =
            List.of("SINK", "SINK", "TABLE", "INDEX", "SUBSCRIPTION", "SCHEMA", "USER", "CONNECTION");

    /** {@code @} is a name and {@code #} a kind. */
    private static final List<String> STATEMENTS = List.of(
            "CREATE # @ ON @;",
            "CREATE SINK @ FROM t WITH (connector = 'kafka', properties.request.required.acks = 1, connection = @);",
            "CREATE SINK IF NOT EXISTS @ FROM t WITH (connector = 'iceberg');",
            "CREATE SINK @ INTO @ FROM t;",
            "REPLACE SINK @ FROM t WITH (connector = 'jdbc');",
            "DROP # @;",
            "DROP # @ CASCADE;",
            "ALTER # @ RENAME TO @;",
            "ALTER # @ SET SCHEMA @;",
            "ALTER # @ SWAP WITH @;",
            "ALTER SINK @ OWNER TO @;",
            "ALTER SINK @ CONNECTOR WITH (properties.enable.idempotence = true);",
            "ALTER SINK @ SET SINK_RATE_LIMIT = 0;",
            "ALTER SINK @ {{ change }};",
            "SET search_path = @, @;",
            "SET sink_decouple = false;",
            "USE @;",
            "BEGIN READ ONLY;",
            "COMMIT;",
            "{% if a %}",
            "{% else %}",
            "{% endif %}",
            "\\i other.sql",
            "\\c other",
            "-- migrate:down",
            "-- migrate:up");

    private StateFuzzer() {}

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        History history = data.pickValue(History.values());
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < 40 && data.remainingBytes() > 0; i++) {
            data.pickValue(STATEMENTS)
                    .chars()
                    .forEach(c -> script.append(
                            c == '@' ? name(data) : c == '#' ? data.pickValue(KINDS) : Character.toString(c)));
            script.append('\n');
        }
        Invariants.ofScript(script.toString(), history);
    }

    private static String name(FuzzedDataProvider data) {
        return data.pickValue(PARTS) + (data.consumeInt(0, 3) == 3 ? "." + name(data) : "");
    }
}
