package dev.rwalter.lint;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Severity;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files are read, in what order, and as what text. */
class LinterFilesTest {
    private static final String MISTAKE = "ALTER SINK s RENAME TO s;";

    private final Linter linter = Linter.builder().build();

    @TempDir
    Path folder;

    private Path write(String name, String sql) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, sql);
    }

    private List<String> filesOf(Report report) {
        return report.diagnostics().stream()
                .map(finding ->
                        folder.relativize(Path.of(finding.source().name())).toString())
                .toList();
    }

    @Test
    void goesInTheOrderInWhichMigrationsRun() throws IOException {
        List<String> order = List.of(
                "2/up.sql",
                "2/down.sql",
                "10/a.sql",
                "10.sql",
                "a b.SQL",
                "B.up.sql",
                "B.down.sql",
                "V1__z.sql",
                "U1__a.sql",
                "V1.1__a.sql",
                "V002__a.sql",
                "V10__a.sql",
                "V99999999999999999999__a.sql",
                "R__a.sql");
        for (String name : order) {
            write(name, MISTAKE);
        }
        write("notes.txt", MISTAKE);

        assertThat(filesOf(linter.check(folder))).isEqualTo(order);
    }

    @Test
    void checksAFileOnceHoweverItIsReached() throws IOException {
        Path file = write("real/a.sql", MISTAKE);
        Files.createSymbolicLink(folder.resolve("real/loop"), folder);
        Files.createSymbolicLink(folder.resolve("alias"), file.getParent());
        Files.createSymbolicLink(folder.resolve("z.sql"), file);

        Report report = linter.check(folder, file, folder.resolve("real/../real/a.sql"));

        assertThat(filesOf(report)).containsExactly("real/a.sql");
        assertThat(report.failures()).isEmpty();
    }

    @Test
    void checksANamedFileWhateverItIsCalled() throws IOException {
        Report report = linter.check(write("a.txt", MISTAKE), write("empty.sql", ""));

        assertThat(report.files()).isEqualTo(2);
        assertThat(report.count(Severity.ERROR)).isEqualTo(1);
    }

    @Test
    void namesEachPathThatFailsAndGoesOn() throws IOException {
        write("docs/notes.txt", "");
        write("sql/good.sql", MISTAKE);
        Files.write(folder.resolve("sql/image.sql"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0});
        Files.write(folder.resolve("sql/wide.sql"), MISTAKE.getBytes(UTF_16LE));
        Files.createSymbolicLink(folder.resolve("sql/dangling.sql"), folder.resolve("nowhere"));
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("sql/huge.sql").toFile(), "rw")) {
            huge.setLength((128 << 20) + 1);
        }

        Report report = linter.check(folder.resolve("typo"), folder.resolve("docs"), folder.resolve("sql"));

        assertThat(filesOf(report)).containsExactly("sql/good.sql");
        assertThat(report.failures().stream().map(line -> line.replace(folder + "/", "")))
                .containsExactly(
                        "cannot read typo: there is no such file or folder",
                        "there is no *.sql file in docs",
                        "cannot read sql/dangling.sql: there is no such file or folder",
                        "cannot read sql/huge.sql: it is larger than 128 MiB, the most that rw-alter reads; split it",
                        "cannot read sql/image.sql: it is a binary file, or UTF-16 without a byte order mark; save it as UTF-8",
                        "cannot read sql/wide.sql: it is a binary file, or UTF-16 without a byte order mark; save it as UTF-8");
    }

    @Test
    void aFileThatCannotBeReadMayHaveCreatedAnything() throws IOException {
        Files.write(folder.resolve("1.sql"), new byte[] {0});
        write("2.sql", "ALTER SINK s OWNER TO loader");

        assertThat(Linter.builder()
                        .history(History.COMPLETE)
                        .build()
                        .check(folder)
                        .diagnostics())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    a.sql        | old/b.sql
                    ./a.sql      | old/b.sql old/x/a.sql
                    old          | a.sql
                    old/         | a.sql
                    old/*.sql    | a.sql old/x/a.sql
                    old/**/*.sql | a.sql
                    **/x/**      | a.sql old/b.sql
                    x/a.sql      | a.sql old/b.sql old/x/a.sql
                    {b,x}*       | a.sql
                    """)
    void leavesOutWhatAGlobMatches(String glob, String kept) throws IOException {
        for (String name : List.of("a.sql", "old/b.sql", "old/x/a.sql")) {
            write(name, MISTAKE);
        }

        assertThat(String.join(
                        " ",
                        filesOf(Linter.builder().exclude(folder, glob).build().check(folder))))
                .isEqualTo(kept);
        assertThat(String.join(
                        " ", filesOf(Linter.builder().exclude(glob).build().check(folder))))
                .isEqualTo(kept);
    }

    @Test
    void aLeadingSlashMatchesOnlyFromTheBase() throws IOException {
        write("queries/a.sql", MISTAKE);
        write("db/queries/a.sql", MISTAKE);
        Linter excluding = Linter.builder().exclude(folder, "/queries").build();

        assertThat(filesOf(excluding.check(folder))).containsExactly("db/queries/a.sql");
        assertThat(filesOf(excluding.check(folder.resolve("db")))).containsExactly("db/queries/a.sql");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2_again.ddl", "2_again.SQL", "2_again.sql.j2"})
    void anExcludedScriptOfAnyExtensionMayHaveDoneAnything(String name) throws IOException {
        write("1_drop.sql", "DROP SINK s;");
        write("2_other.sql", "");
        write(name, "CREATE SINK s FROM t;");
        write("3_alter.sql", "ALTER SINK s OWNER TO u;");

        assertThat(filesOf(Linter.builder().exclude(name).build().check(folder)))
                .isEmpty();
    }

    @Test
    void namingOnlyExcludedFilesIsNoFailure() throws IOException {
        Path file = write("old/a.sql", MISTAKE);
        Linter excluding = Linter.builder().exclude(folder + "/old/*.sql").build();

        assertThat(List.of(excluding.check(file), excluding.check(folder), excluding.check(file.toString(), MISTAKE)))
                .extracting(Report::files, Report::failures)
                .containsOnly(tuple(0, List.of()));
        assertThat(excluding.check("new/\0.sql", MISTAKE).files()).isEqualTo(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Linter.builder().exclude("[a"))
                .withMessageContaining("is not a glob");
    }

    @ParameterizedTest
    @ValueSource(strings = {"db/old", "/db/old", "db/*/a.sql", "old", "@/project/db/old"})
    void aGlobMatchesThroughALinkToItsBase(String glob) throws IOException {
        Path project = folder.resolve("project");
        write("project/db/old/a.sql", MISTAKE);
        write("project/db/b.sql", MISTAKE);
        Files.createDirectory(folder.resolve("old"));
        Path link = Files.createSymbolicLink(folder.resolve("old/link"), project);
        Path self = Files.createSymbolicLink(project.resolve("self"), project);
        Path db = Files.createSymbolicLink(folder.resolve("db-link"), project.resolve("db"));
        Linter excluding = Linter.builder()
                .exclude(project, glob.replace("@", folder.toString()))
                .build();

        for (Path way : List.of(link.resolve("db"), self.resolve("db"), db)) {
            assertThat(List.of(excluding.check(way), excluding.check(way.resolve("old/a.sql"), way.resolve("b.sql"))))
                    .map(this::filesOf)
                    .containsOnly(List.of(folder.relativize(way) + "/b.sql"));
        }
    }

    @Test
    void aGlobMatchesNoFolderAboveItsBase() throws IOException {
        Path project = write("old/project/a.sql", MISTAKE).getParent();

        assertThat(Linter.builder()
                        .exclude(project, "old")
                        .build()
                        .check(project)
                        .files())
                .isEqualTo(1);
        assertThat(Linter.builder()
                        .exclude(folder + "/new/**")
                        .build()
                        .check(project)
                        .files())
                .isEqualTo(1);
    }

    @Test
    void aLoopOfLinksIsNoSql() throws IOException {
        Files.createSymbolicLink(folder.resolve("loop"), folder);

        assertThat(linter.check(folder).failures()).containsExactly("there is no *.sql file in " + folder);
    }

    @Test
    void aContextFileThatIsAlsoCheckedIsAppliedOnce() throws IOException {
        write("a.sql", "CREATE SINK s FROM t; ALTER SINK s RENAME TO renamed;");

        Report report = Linter.builder()
                .history(History.COMPLETE)
                .context(folder)
                .build()
                .check(folder);

        assertThat(report.diagnostics()).isEmpty();
        assertThat(report.checked()).isEqualTo(1);
    }

    @Test
    void soIsOneThatATextStandsFor() throws IOException {
        String sql = "ALTER SINK s RENAME TO renamed;";
        write("V1__a.sql", "CREATE SINK s FROM t;");
        Path file = write("V2__b.sql", sql);
        write("V3__c.sql", "DROP SINK s;");
        Linter complete =
                Linter.builder().history(History.COMPLETE).context(folder).build();

        assertThat(complete.check(file.toString(), sql).diagnostics()).isEmpty();
    }

    @Test
    void aNumberedFolderIsAMigrationOnlyIfItMayHoldSql() throws IOException {
        Files.writeString(folder.resolve("1.sql"), "DROP SINK s;");
        Path notes = Files.createDirectories(folder.resolve("2_notes/more"));
        Files.writeString(notes.resolve("why.md"), "");
        Files.writeString(folder.resolve("3.sql"), "ALTER SINK s OWNER TO root;");
        Linter plain = Linter.builder().build();

        assertThat(plain.check(folder).notices()).isEmpty();

        Files.writeString(notes.resolve("again.py"), "");
        assertThat(plain.check(folder).notices()).singleElement().asString().startsWith("the migration 2_notes is");
    }

    @Test
    void namesTheMigrationThatLeavesAGap() throws IOException {
        Path drop = Files.writeString(folder.resolve("1.sql"), "DROP SINK s;");
        Path unnamed = Files.writeString(folder.resolve("2.sql"), "SELECT 1;");
        Path alter = Files.writeString(folder.resolve("3.sql"), "ALTER SINK s OWNER TO root;");
        Linter plain = Linter.builder().build();

        assertThat(plain.check(drop, alter).notices())
                .singleElement()
                .asString()
                .startsWith("the migration 2.sql is not read");
        assertThat(plain.check(drop, unnamed).notices()).isEmpty();
        assertThat(plain.toBuilder()
                        .context(drop)
                        .context(unnamed)
                        .build()
                        .check(alter)
                        .notices())
                .singleElement()
                .asString()
                .contains("2.sql defines nothing");
    }

    @Test
    void searchesForScriptsAndNotWhereOthersKeepTheirs() throws IOException {
        List<String> found = List.of("a.pgsql", "a.psql", "a.sql.j2", "plain/target/a.sql", "pom.xml");
        List<String> skipped = List.of(
                "._a.sql", ".git/a.sql", "dbt_packages/a.sql", "node_modules/a.sql", "target/a.sql", "tool/docs/a.sql");
        for (String name : Stream.of(
                        found,
                        skipped,
                        List.of("plain/rw-alter", "tool/rw-alter", "tool/src/main/java/dev/rwalter/A.java"))
                .flatMap(List::stream)
                .toList()) {
            write(name, MISTAKE);
        }

        assertThat(filesOf(linter.check(folder))).isEqualTo(found);
        assertThat(filesOf(linter.check(skipped.stream()
                        .map(name -> folder.resolve(Path.of(name).getName(0)))
                        .toArray(Path[]::new))))
                .isEqualTo(skipped);
    }

    @Test
    void refusesFoldersThatAreTooDeep() throws IOException {
        write("d/".repeat(100) + "a.sql", MISTAKE);
        write("d/".repeat(101) + "a.sql", MISTAKE);
        Report report = linter.check(folder);

        assertThat(report.files()).isEqualTo(1);
        assertThat(report.failures()).singleElement().asString().contains("more than 100 folders deep");
    }

    @Test
    void checksBothOfTwoNamesThatAreNotUtf8() throws Exception {
        new ProcessBuilder("sh", "-c", "echo ';' | tee $(printf '\\376.sql \\377.sql')")
                .directory(folder.toFile())
                .start()
                .waitFor();
        assumeTrue(folder.toFile().list().length == 2, "the file system takes any bytes in a name");

        assertThat(linter.check(folder).files()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        deploy.py | run(f"ALTER SINK {s} SET oops") # then ALTER SINK again
        notes.md  | Run `ALTER SINK s OWNER TO u` to alter sink s.
        log.XML   | <sql>ALTER SINK s OWNER TO u</sql>
        """)
    void countsTheAltersOfAFileThatIsNotSql(String name, String text) throws IOException {
        Report report = linter.check(write(name, text));

        assertThat(report.unchecked()).isEqualTo(1);
        assertThat(report.diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly("this ALTER is in a file that is not SQL, so it was not checked");
        assertThat(report.notices()).singleElement().asString().contains(name + " is not SQL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        -- nothing                              | holds no SQL
        SET sink_decouple = true                | has no CREATE
        'definition | CREATE SINK s FROM t'     | a table that psql prints
        """)
    void saysWhyAContextDefinesNothing(String text, String cause) throws IOException {
        Linter.Builder withDump =
                Linter.builder().context(write("dump.txt", text)).context(write("good.sql", "CREATE SINK s FROM t"));

        assertThat(withDump.build().check("").notices())
                .singleElement()
                .asString()
                .contains("dump.txt defines nothing", cause);
    }

    @Test
    void aProjectThatOnlyUsesTheToolIsSearched() throws IOException {
        for (String name : List.of("app/pom.xml", "app/rw-alter", "app/a.sql")) {
            write(name, name.endsWith(".sql") ? MISTAKE : "");
        }

        assertThat(filesOf(linter.check(folder))).containsExactly("app/a.sql");
    }

    @Test
    void searchesAFoldersOtherFilesAndNamesThoseItCannotRead() throws IOException {
        write("a.sql", "");
        write("deploy.py", "# how we alter sink settings\nrun('alter sink s pause')  # or ALTER FRAGMENT");
        write("old/deploy.sh", MISTAKE);
        write("fits.xml", " ".repeat(4 << 20));
        write("large.xml", MISTAKE + " ".repeat(4 << 20));
        Files.write(folder.resolve("binary.xml"), new byte[] {0});
        Files.createSymbolicLink(folder.resolve("dangling.yml"), folder.resolve("nowhere"));

        Report report = Linter.builder().exclude("old").build().check(folder);

        assertThat(filesOf(report)).containsExactly("deploy.py", "deploy.py");
        assertThat(List.of(report.files(), report.unchecked(), report.count(Severity.INFO)))
                .containsExactly(1, 2, 2);
        assertThat(report.notices())
                .map(line -> line.replace("did not search for ALTERs in " + folder + "/", ""))
                .containsExactly(
                        "binary.xml: it is a binary file, or UTF-16 without a byte order mark; save it as UTF-8",
                        "dangling.yml: there is no such file or folder",
                        "large.xml: it is larger than 4 MiB; if it has none, exclude it");
        assertThat(report.failures()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PARTIAL", "COMPLETE"})
    void saysThatMigrationsWhichASnapshotShowsHaveRun(History history) throws IOException {
        Path snapshot = write("cluster.txt", "-- rw-alter: snapshot 1\nCREATE TABLE \"public\".\"t\" ();");
        write("all/1.sql", "CREATE TABLE t (id INT);");
        Path pending = write("all/2.sql", "DROP TABLE t; CREATE TABLE t (id INT); CREATE TABLE u (id INT);");
        Linter onSnapshot = Linter.builder().history(history).context(snapshot).build();

        assertThat(onSnapshot.check(folder).notices())
                .singleElement()
                .asString()
                .contains("1.sql creates `t`", "pending");
        assertThat(onSnapshot.check(pending).notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"examples/flyway, 2", "examples/dbt, 2"})
    void verifiesEveryStatementOfAnExampleProject(Path project, int statements) {
        Report report = Linter.builder().history(History.COMPLETE).build().check(project);

        assertThat(report.diagnostics()).isEmpty();
        assertThat(List.of(report.checked(), report.unchecked(), report.unverified()))
                .containsExactly(statements, 0, 0);
    }
}
