package dev.rwalter.lint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.rwalter.diagnostic.Severity;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void aFileThatBeginsInLatin1IsReadAsSuch() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sql"), "é; " + MISTAKE, ISO_8859_1);

        assertThat(linter.check(file).diagnostics().get(0).source().text()).startsWith("é");
    }

    @Test
    void aContextFileThatIsAlsoCheckedIsReplayedOnce() throws IOException {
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
}
