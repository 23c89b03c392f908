package dev.rwalter.testing;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/** Scripts that grow in one direction. A test runs each at full size, and a benchmark at that and a tenth of it. */
public enum HugeInput {
    STATEMENTS(100_000),
    SINKS(100_000),
    NEAR_MISSES_AMONG_SINKS(100_000),
    FRAGMENT_IDS(100_000),
    KEYS(30_000),
    FINDINGS_ON_ONE_LINE(100_000),
    TRAILING_SPACES(30_000),
    HIDDEN_VALUES(30_000),
    NESTED_COMMENTS(200_000),
    UNCLOSED_COMMENTS(200_000),
    NON_ASCII_STRING(300_000),
    UNCLOSED_JINJA(100_000),
    UNCLOSED_JINJA_IN_A_STRING(100_000),
    UNCLOSED_VARIABLES(100_000),
    UNCLOSED_DOLLAR_TAGS(100_000),
    HUGE_WORD(900_000),
    PLACEHOLDERS(100_000),
    SUPPRESSIONS(100_000),
    SINKS_ON_ONE_CONNECTION(10_000),
    LONG_SEARCH_PATH(20_000),
    CREATES_IN_THE_BACKGROUND(30_000),
    DROPS_BESIDE_SINKS_INTO_TABLES(20_000),
    NESTED_BRANCHES(100_000),
    ALTERS_OF_A_SHARED_CONNECTION(10_000),
    SINKS_IN_OTHER_SCHEMAS(10_000),
    SINKS_IN_HIDDEN_SCHEMAS(10_000),
    REFUSED_DROPS(10_000),
    CONDITIONAL_SEARCH_PATHS(10_000);

    private static final String ALTER = "ALTER SINK s SET PARALLELISM = 4;";

    private final int fullSize;

    HugeInput(int fullSize) {
        this.fullSize = fullSize;
    }

    public int fullSize() {
        return fullSize;
    }

    public String script(int size) {
        return switch (this) {
            case STATEMENTS -> (ALTER + "\n").repeat(size);
            case SINKS -> sinks(size) + each(size, "ALTER SINK sink_# CONNECTOR WITH (properties.batch.size = 1#);\n");
            case NEAR_MISSES_AMONG_SINKS -> sinks(size) + each(size / 100, "ALTER SINK snik_# OWNER TO root;\n");
            case FRAGMENT_IDS -> "ALTER FRAGMENT " + each(size - 1, "#, ") + size + " SET PARALLELISM = 2";
            case KEYS -> "ALTER SINK s CONNECTOR WITH (" + each(size, "properties.key_# = 1, ") + ")";
            case FINDINGS_ON_ONE_LINE -> "ALTER SINK s RENAME TO s; ".repeat(size);
            case TRAILING_SPACES -> FINDINGS_ON_ONE_LINE.script(size) + " ".repeat(10 * size);
            case HIDDEN_VALUES -> "ALTER SINK s CONNECTOR WITH (" + each(size, "pin_# = 'value_#', ") + ")";
            case NESTED_COMMENTS -> "/* ".repeat(size) + "*/ ".repeat(size) + ALTER;
            case UNCLOSED_COMMENTS -> "ALTER SINK s " + "/* ".repeat(size);
            case NON_ASCII_STRING -> "ALTER SINK s CONNECTOR WITH (user = '" + "語".repeat(size) + "')";
            case UNCLOSED_JINJA -> "SELECT " + "{{ ".repeat(size) + "; " + ALTER;
            case UNCLOSED_JINJA_IN_A_STRING -> "SELECT '" + "{{ ".repeat(size) + "'; " + ALTER;
            case UNCLOSED_VARIABLES -> "SELECT " + "${ ".repeat(size) + "; " + ALTER;
            case UNCLOSED_DOLLAR_TAGS -> "SELECT " + each(size, "$tag#$ ") + "; " + ALTER;
            case HUGE_WORD -> "ALTER SINK s SET " + "parallelism".repeat(size / 11) + " = 4";
            case PLACEHOLDERS -> "ALTER FRAGMENT " + "{{ a }}, ".repeat(size) + "1 SET PARALLELISM = 2";
            case SUPPRESSIONS -> "ALTER SINK s RENAME TO s; -- rw-alter: ignore invalid-name\n".repeat(size);
            case SINKS_ON_ONE_CONNECTION ->
                "CREATE CONNECTION c WITH (" + each(size, "key_# = 1, ") + "type = 'kafka');"
                        + each(size, "CREATE SINK s# FROM t WITH (connector = 'kafka', connection = c);")
                        + "ALTER SINK s7 CONNECTOR WITH (key_7 = 2)";
            case LONG_SEARCH_PATH -> "SET search_path = " + each(size, "s#, ") + "public;" + ALTER.repeat(size);
            case CREATES_IN_THE_BACKGROUND ->
                "SET background_ddl = true;\n" + sinks(size) + each(size, "WAIT; ALTER SINK sink_# OWNER TO root;\n");
            case DROPS_BESIDE_SINKS_INTO_TABLES ->
                each(size, "CREATE SINK sink_# INTO ${table} FROM t;\n") + each(size, "DROP TABLE t#;\n") + ALTER;
            case NESTED_BRANCHES ->
                each(size, "{% if a %} CREATE TABLE t# (a INT);\n") + "{% endif %}".repeat(size) + ALTER;
            case ALTERS_OF_A_SHARED_CONNECTION ->
                "CREATE CONNECTION c WITH (type = 'kafka');\n"
                        + each(size, "CREATE SINK s# FROM t WITH (connector = 'kafka', connection = c);\n")
                        + each(size, "ALTER CONNECTION c CONNECTOR WITH (properties.sasl.username = 'u#');\n")
                        + "ALTER SINK s7 CONNECTOR WITH (properties.sasl.username = 'v')";
            case SINKS_IN_OTHER_SCHEMAS -> sinksInSchemas(size) + each(size, "ALTER SINK sink_# OWNER TO root;\n");
            case SINKS_IN_HIDDEN_SCHEMAS ->
                sinksInSchemas(size) + each(size, "ALTER SINK ${x}.sink_# OWNER TO root; DROP SINK ${x}.sink_#;\n");
            case REFUSED_DROPS ->
                "CREATE TABLE t (id INT);\n" + sinks(size) + "DROP TABLE t;\n".repeat(size)
                        + "ALTER SINK sink_7 RENAME TO t";
            case CONDITIONAL_SEARCH_PATHS ->
                each(
                                size,
                                "{% if a %} SET search_path = s#; {% endif %} CREATE SINK sink_# FROM t WITH (connector = 'kafka');\n")
                        + ALTER;
        };
    }

    private static String sinksInSchemas(int count) {
        return each(count, "CREATE SCHEMA s#; CREATE SINK s#.sink_# FROM t WITH (connector = 'kafka');\n");
    }

    private static String sinks(int count) {
        return each(count, "CREATE SINK sink_# FROM t WITH (connector = 'kafka');\n");
    }

    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(i -> template.replace("#", Integer.toString(i)))
                .collect(joining());
    }
}
