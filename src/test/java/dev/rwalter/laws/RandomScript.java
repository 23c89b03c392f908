package dev.rwalter.laws;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes statements over so few names that they often meet. Each is one line, so a line's number identifies it. */
final class RandomScript {
    /** Gives a complete history something to start from. */
    static final List<String> SET_UP = List.of(
            "CREATE TABLE t (id INT);",
            "CREATE TABLE u (id INT);",
            "CREATE SCHEMA sales;",
            "CREATE USER etl WITH ADMIN;",
            "CREATE CONNECTION link WITH (type = 'kafka', properties.sasl.username = 'u');",
            "CREATE SINK a FROM t WITH (connector = 'kafka');",
            "CREATE SINK b FROM u WITH (connector = 'iceberg');");

    private static final Map<Character, List<String>> CHOICES = Map.of(
            'N', List.of("a", "a", "b", "b", "c", "c", "public.a", "sales.a", "sales.b", "sales.c"),
            'n', List.of("a", "b", "c", "t", "m"),
            'R', List.of("t", "t", "u", "m", "m", "c", "sales.t", "public.t"),
            'S', List.of("sales", "sales", "public", "old"),
            'U', List.of("etl", "ann", "root", "sales"),
            'C', List.of("'kafka'", "'kafka'", "'kafka', connection = link", "'iceberg'", "'jdbc'", "'blackhole'"),
            'B', List.of("true", "false"),
            'L', List.of("", "", ", connection = link"),
            'K',
                    List.of(
                            "properties.enable.idempotence = true",
                            "properties.request.required.acks = 1",
                            "properties.sasl.username = 'v'",
                            "properties.security.protocol = 'sasl_ssl', properties.sasl.mechanism = 'PLAIN'",
                            "enable_compaction = true",
                            "compaction_interval_sec = 0",
                            "user = 'u'"));

    /** {@code %X} is one of the choices for X. The common statements stand several times. */
    private static final List<String> STATEMENTS = List.of(
            "CREATE SINK %N FROM %R WITH (connector = %C);",
            "CREATE SINK %N FROM %R WITH (connector = %C);",
            "CREATE SINK %N FROM %R WITH (connector = %C);",
            "CREATE SINK IF NOT EXISTS %N FROM %R WITH (connector = %C);",
            "CREATE SINK %N INTO %R FROM %R;",
            "CREATE SINK %N AS SELECT 1 WITH (connector = %C);",
            "REPLACE SINK %N FROM %R WITH (connector = %C);",
            "CREATE TABLE %R (id INT);",
            "CREATE MATERIALIZED VIEW %R AS SELECT * FROM %R;",
            "CREATE VIEW %R AS SELECT 1;",
            "CREATE SOURCE %R (id INT) WITH (connector = 'kafka'%L);",
            "CREATE INDEX %n ON %R (id);",
            "DROP SINK %N;",
            "DROP SINK %N;",
            "DROP TABLE %R;",
            "DROP TABLE %R CASCADE;",
            "DROP MATERIALIZED VIEW %R CASCADE;",
            "ALTER TABLE %R RENAME TO %n;",
            "ALTER TABLE %R SET SCHEMA %S;",
            "ALTER TABLE %R SWAP WITH %R;",
            "CREATE SCHEMA %S;",
            "DROP SCHEMA %S;",
            "DROP SCHEMA %S CASCADE;",
            "ALTER SCHEMA %S RENAME TO %S;",
            "CREATE USER %U;",
            "DROP USER %U;",
            "ALTER USER %U RENAME TO %U;",
            "CREATE CONNECTION link WITH (type = 'kafka');",
            "ALTER CONNECTION link CONNECTOR WITH (properties.request.required.acks = 1);",
            "DROP CONNECTION link CASCADE;",
            "DROP CONNECTION link;",
            "SET streaming_use_shared_source = %B;",
            "SET background_ddl = %B;",
            "WAIT;",
            "SET search_path = %S, %S;",
            "SET search_path = DEFAULT;",
            "SET sink_decouple = %B;",
            "SET streaming_max_parallelism = 8;",
            "BEGIN READ ONLY;",
            "COMMIT;",
            "COMMIT;",
            "ALTER SINK %N RENAME TO %n;",
            "ALTER SINK %N RENAME TO %n;",
            "ALTER SINK %N RENAME TO %n;",
            "ALTER SINK %N SET SCHEMA %S;",
            "ALTER SINK %N SET SCHEMA %S;",
            "ALTER SINK %N SWAP WITH %N;",
            "ALTER SINK %N OWNER TO %U;",
            "ALTER SINK %N OWNER TO %U;",
            "ALTER SINK %N CONNECTOR WITH (%K);",
            "ALTER SINK %N CONNECTOR WITH (%K);",
            "ALTER SINK %N CONNECTOR WITH (%K);",
            "ALTER SINK %N CONNECTOR WITH (%K);",
            "ALTER SINK %N SET PARALLELISM = 16;",
            "ALTER SINK %N SET SINK_RATE_LIMIT = 0;",
            "ALTER SINK %N SET SINK_RATE_LIMIT = 5;",
            "ALTER SINK %N SET BACKFILL_RATE_LIMIT = 5;");

    /** What only a script can hold, and what would harm the files after it if it were not contained. */
    private static final List<String> SCRIPT_LINES = List.of(
            "{% if x %}",
            "{% else %}",
            "{% endif %}",
            "{% macro m() %}",
            "{% set name = 'x' %}",
            "\\set name x",
            "\\i other.sql",
            "\\c other",
            "USE other;",
            "ALTER SYSTEM SET streaming_max_parallelism = 8;",
            "DROP SINK ${name};",
            "CREATE SINK :name FROM t WITH (connector = %C);",
            "CREATE SINK {{ name }} FROM t WITH (connector = %C);",
            "ALTER SINK :name CONNECTOR WITH (%K);",
            "ALTER SINK {{ name }} CONNECTOR WITH (%K);",
            "ALTER SINK %N {{ clause }};",
            "SELECT 'open;");

    private final Random random;

    RandomScript(long seed) {
        // Random's first draws from neighbouring seeds are nearly the same.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    int number(int below) {
        return random.nextInt(below);
    }

    <T> T pick(List<T> choices) {
        return choices.get(number(choices.size()));
    }

    /** From one to {@code most} plain statements. */
    List<String> statements(int most) {
        return Stream.generate(() -> fill(pick(STATEMENTS)))
                .limit(1 + number(most))
                .toList();
    }

    /** Like {@link #statements}, with templates, psql commands and mistakes among them. */
    List<String> anyLines(int most) {
        return Stream.generate(() -> fill(pick(number(5) == 0 ? SCRIPT_LINES : STATEMENTS)))
                .limit(1 + number(most))
                .toList();
    }

    private String fill(String statement) {
        return Pattern.compile("%([A-Za-z])")
                .matcher(statement)
                .replaceAll(choice -> pick(CHOICES.get(choice.group(1).charAt(0))));
    }
}
