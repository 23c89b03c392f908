package dev.rwalter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.lint.Linter;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.parser.InvalidSqlException;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No slip of one key, anywhere in a statement, shows a password. */
class SlipsTest {
    /** Each password has this at both ends, so that one slip cannot spoil the search for it. */
    private static final Pattern SECRET = Pattern.compile("(?i)Zq8|8Jx");

    /** A letter, a digit, and each character that means something to SQL or to a template. */
    private static final String KEYS = "e1 \n'\"`’“=,;:.()-_$\\/*{";

    static final List<String> STATEMENTS = List.of(
            "ALTER SINK s CONNECTOR WITH (password = 'Zq8-8Jx');",
            "alter sink s connector with(user='bob',password='Zq8, 8Jx',topic='t')",
            "ALTER SINK s CONNECTOR WITH (\n  'user' = 'bob',\n  'properties.sasl.password' = 'Zq8) 8Jx'\n);\nSELECT 'a';",
            "ALTER SINK s CONNECTOR WITH (properties.ssl.key.pem = '--- KEY ---\nZq8/8Jx==\n--- END ---', n = 1);",
            "ALTER SINK s CONNECTOR WITH (user = 'bob', pin = 'Zq8;8Jx', otp = E'Zq8=8Jx');",
            "ALTER SINK s CONNECTOR WITH (user = 'bob', pssword = '1,Zq8 );8Jx=', n = 1);",
            "ALTER SINK s SET CONFIG (streaming.pin = 'Zq8 8Jx');");

    private static final Linter LINTER = Linter.builder().build();
    private static final Validator VALIDATOR = Validator.builder().build();

    /** The statement with one character deleted, inserted, replaced, or swapped with the next. */
    private static Set<String> slips(String sql, String keys) {
        Set<String> slips = new LinkedHashSet<>();
        for (int i = 0; i < sql.length(); i++) {
            String head = sql.substring(0, i);
            String tail = sql.substring(i + 1);
            slips.add(head + tail);
            if (!tail.isEmpty()) {
                slips.add(head + tail.charAt(0) + sql.charAt(i) + tail.substring(1));
            }
            for (String key : keys.split("", keys.length())) {
                slips.add(head + key + tail);
                slips.add(head + key + sql.charAt(i) + tail);
            }
        }
        return slips;
    }

    private static String allThatIsShown(String sql) {
        ParseResult parsed = AlterParser.parse(sql);
        List<Diagnostic> findings = new ArrayList<>(VALIDATOR.validate(parsed));
        findings.addAll(VALIDATOR.validateAll(sql));
        findings.addAll(LINTER.check(sql).diagnostics());
        return String.join(
                "\n",
                AlterParser.redact(sql),
                parsed.toString(),
                AlterParser.split(sql).toString(),
                new InvalidSqlException(findings).getMessage(),
                findings.stream()
                        .map(each -> each.render() + each.fix())
                        .toList()
                        .toString());
    }

    @ParameterizedTest
    @FieldSource("STATEMENTS")
    void theLibraryShowsNoPassword(String sql) {
        assertThat(slips(sql, KEYS).stream()
                        .filter(slip -> SECRET.matcher(allThatIsShown(slip)).find()))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github"})
    void noFormatShowsIt(String format, @TempDir Path folder) throws IOException {
        int files = 0;
        for (String slip : slips(STATEMENTS.get(0), "e'-(")) {
            Files.writeString(folder.resolve("s" + files++ + ".sql"), slip);
        }

        Call call = Call.of("", "check", "--format", format, "--history", "none", folder.toString());

        assertThat(call.out()).contains("did you mean `password`?");
        assertThat((call.out() + call.err()).lines()).noneMatch(SECRET.asPredicate());
    }
}
