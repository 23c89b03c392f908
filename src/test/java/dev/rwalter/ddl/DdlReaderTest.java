package dev.rwalter.ddl;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.engine.Release;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Placeholder;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DdlReaderTest {
    private static Ddl read(String sql) {
        return DdlReader.read(new Input(Source.of(sql), MappedText.of(sql)), 0, sql.length());
    }

    private static QualifiedName name(String sql) {
        return QualifiedName.parse(sql);
    }

    static Stream<Arguments> statements() {
        return Stream.of(
                Arguments.of(
                        "create table if not exists Sales.\"T\" (id int)",
                        new Ddl.CreateRelation(
                                RelationKind.TABLE, name("sales.\"T\""), true, Ddl.Upstreams.NONE, null, null)),
                Arguments.of(
                        "DROP MATERIALIZED VIEW IF EXISTS m CASCADE",
                        new Ddl.DropRelation(RelationKind.MATERIALIZED_VIEW, name("m"), true)),
                Arguments.of("ALTER VIEW v RENAME TO W", new Ddl.RenameRelation(RelationKind.VIEW, name("v"), "w")),
                Arguments.of("ALTER TABLE t SET SCHEMA s", new Ddl.MoveRelation(RelationKind.TABLE, name("t"), "s")),
                Arguments.of(
                        "ALTER TABLE t SWAP WITH u", new Ddl.SwapRelations(RelationKind.TABLE, name("t"), name("u"))),
                Arguments.of("CREATE ROLE etl WITH LOGIN ADMIN", new Ddl.CreateUser("etl", true)),
                Arguments.of("DROP SCHEMA s", new Ddl.Drop(ObjectKind.SCHEMA, name("s"), false)),
                Arguments.of(
                        "SET LOCAL Search_Path TO Sales, 'a, b'", new Ddl.SetVariable("search_path", "Sales, a, b")),
                Arguments.of("SET sink_decouple = DEFAULT", new Ddl.SetVariable("sink_decouple", null)),
                Arguments.of("USE Other", new Ddl.SetVariable("database", "other")),
                Arguments.of("START TRANSACTION READ ONLY", Ddl.Transaction.READ_ONLY),
                Arguments.of("DROP FUNCTION f CASCADE", Ddl.Hidden.CASCADE),
                Arguments.of("DROP FUNCTION f", null),
                Arguments.of("INSERT INTO t VALUES ('CREATE SINK s')", null),
                Arguments.of("REPLACE SINK s AS SELECT 1", null));
    }

    @ParameterizedTest
    @MethodSource("statements")
    void readsWhatAStatementDoes(String sql, Ddl expected) {
        assertThat(read(sql)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
        SELECT 1                                                     | ''        | true
        SELECT * FROM a x, s.b JOIN c ON x.id = c.id                 | a s.b c   | true
        WITH a AS (SELECT * FROM a) SELECT * FROM a, b               | a b       | true
        SELECT extract(year FROM d), x IS DISTINCT FROM y FROM t     | t         | true
        SELECT * FROM tumble(t, at, 1), generate_series(1, 2)        | t         | true
        SELECT * FROM t, my_function(u)                              | t         | false
        """)
    void findsWhatAQueryReads(String query, String names, boolean isComplete) {
        Ddl.Upstreams upstreams = ((Ddl.CreateRelation) read("CREATE VIEW v AS " + query)).upstreams();

        assertThat(upstreams.names().stream().map(QualifiedName::toSql).collect(joining(" ")))
                .isEqualTo(names);
        assertThat(upstreams.isComplete()).isEqualTo(isComplete);
    }

    @Test
    void aSinksOptionsAreTheLastListOutsideBracketsAndAnExpressionIsUnknown() {
        Ddl.CreateSink sink = (Ddl.CreateSink) read("""
                CREATE SINK s AS WITH c AS (SELECT 1) SELECT * FROM c
                WITH (Connector = 'kafka', a.b = SECRET p, n = 1 + 2) FORMAT PLAIN ENCODE JSON (other = 'x')""");

        assertThat(sink.options().stream()
                        .map(option -> option.key().text() + " "
                                + Placeholder.shown(option.value().toSql())))
                .containsExactly("connector 'kafka'", "a.b SECRET p", "n '${...}'");
    }

    @Test
    void aSnapshotsHeaderReadsBackAndALaterFormatIsRefused() throws IOException {
        SnapshotHeader header = new SnapshotHeader(true, false, true);

        assertThat(SnapshotHeader.read(header.text(Release.newest()))).isEqualTo(header);
        assertThatThrownBy(() -> SnapshotHeader.read("-- rw-alter: snapshot 2\n"))
                .hasMessageContaining("upgrade");
    }
}
