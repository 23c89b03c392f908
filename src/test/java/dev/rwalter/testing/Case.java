package dev.rwalter.testing;

import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.jdbc.RecordedServer;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.lint.Report;
import dev.rwalter.text.Display;
import dev.rwalter.validate.Validator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One paragraph of a file in {@code src/test/resources/cases}. Its lines are:
 *
 * <ul>
 *   <li>{@code # title};
 *   <li>{@code @target}, {@code @history}, {@code @rule}, {@code @alterable}, {@code @var}, {@code @exclude},
 *       {@code @unordered}, {@code @search-path} and {@code @run-as}, as on the command line. The rule {@code undocumented} is
 *       off unless it is asked for;
 *   <li>{@code @cluster NAME}, for a recorded cluster to start from;
 *   <li>{@code @file NAME} or {@code @context NAME}, which begin another file;
 *   <li>SQL, with the span of each finding between « and », and {@code <U+000D>} for a character that cannot be seen;
 *   <li>{@code > severity[rule]} for each of those findings, with as much of {@link #describe} as matters to the case;
 *   <li>{@code = checked 1, skipped 0, unchecked 0}, {@code = unverified 1} or {@code = needs 2.0.0}.
 * </ul>
 */
public final class Case {
    public static final Path FOLDER = Path.of("src/test/resources/cases");

    private static final List<Case> ALL = readAll();

    /** Where a finding lies. */
    public record Mark(String file, int start, int end) {
        public static Mark of(Diagnostic finding) {
            return new Mark(
                    Path.of(finding.source().name()).getFileName().toString(),
                    finding.span().start(),
                    finding.span().end());
        }
    }

    private final String place;
    private final Validator.Builder validator = Validator.builder().disable(Rule.UNDOCUMENTED);
    private final Map<String, StringBuilder> files = new LinkedHashMap<>();
    private final List<String> context = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private final Deque<Integer> openMarks = new ArrayDeque<>();
    private final List<List<String>> findings = new ArrayList<>();
    private final List<String> totals = new ArrayList<>();
    private final Linter.Builder linter = Linter.builder();
    private String title = "";
    private String file = "script.sql";

    public Case(String place, List<String> lines) {
        this.place = place;
        lines.forEach(this::read);
    }

    public static List<Case> all() {
        return ALL;
    }

    private static List<Case> readAll() {
        List<Case> cases = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(FOLDER)) {
            for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
                int line = 1;
                for (String paragraph : Files.readString(path).split("\n\n", -1)) {
                    cases.add(new Case(
                            FOLDER.relativize(path) + ":" + line,
                            paragraph.lines().toList()));
                    line += (int) paragraph.lines().count() + 1;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(cases);
    }

    /** All that a case can say about a finding. */
    public static List<String> describe(Diagnostic finding) {
        String heading = finding.severity() + "[" + finding.rule() + "]";
        List<String> lines = new ArrayList<>(List.of(heading, heading + ": " + finding.message()));
        lines.add(finding.help().map(help -> "  help: " + help).orElse("  no help"));
        lines.add("  outcome: " + finding.outcome().map(Outcome::name).orElse("none"));
        finding.origin()
                .ifPresent(origin -> lines.addAll(List.of(
                        "  origin: line " + origin.line(),
                        "  origin: " + Path.of(origin.file()).getFileName() + ":" + origin.line())));
        lines.add(finding.fix()
                .map(fix -> fix.applyTo(finding.source().text()).lines().toList())
                .map(fixed -> "  fixed: "
                        + Display.printable(fixed.get(finding.location().line() - 1)))
                .orElse("  no fix"));
        return lines;
    }

    /** All that a case can say about a report. */
    public static List<String> describe(Report report) {
        return List.of(
                "checked %d, skipped %d, unchecked %d"
                        .formatted(report.checked(), report.skipped(), report.unchecked()),
                "unverified " + report.unverified(),
                "ordered " + report.ordered() + ", unordered " + report.unordered(),
                "unknown fragments " + report.unknownFragments(),
                "needs " + report.minimumRelease().map(Release::toString).orElse("nothing"));
    }

    /** Writes the files into an empty folder, and returns a linter with the case's settings. */
    public Linter setUp(Path folder) throws IOException {
        for (Map.Entry<String, StringBuilder> each : files.entrySet()) {
            Files.createDirectories(folder.resolve(each.getKey()).getParent());
            Files.writeString(folder.resolve(each.getKey()), each.getValue());
        }
        Linter.Builder inFolder = linter.validator(validator.build()).build().toBuilder();
        context.forEach(name -> inFolder.context(folder.resolve(name)).exclude(name));
        return inFolder.build();
    }

    public boolean setsLevelOf(Rule rule) {
        return validator.build().settings().levels().containsKey(rule);
    }

    public List<String> scripts() {
        return files.values().stream().map(StringBuilder::toString).toList();
    }

    public List<Mark> marks() {
        return marks;
    }

    public List<List<String>> findings() {
        return findings;
    }

    public List<String> totals() {
        return totals;
    }

    @Override
    public String toString() {
        return place + " " + title;
    }

    private void read(String line) {
        String[] words = line.split("[ =]", 3);
        switch (words[0]) {
            case "#" -> title = line.substring(2);
            case "@target" -> validator.target(Release.parse(words[1]));
            case "@history" -> linter.history(History.valueOf(words[1].toUpperCase(Locale.ROOT)));
            case "@var" -> linter.variable(words[1], words[2]);
            case "@search-path" -> linter.searchPath(words[1]);
            case "@run-as" -> linter.runAs(words[1]);
            case "@cluster" -> validator.catalog(RecordedServer.catalogOf(words[1]));
            case "@rule" -> setRule(Rule.named(words[1]), words[2]);
            case "@alterable" -> validator.alterable(words[1], words[2]);
            case "@exclude" -> linter.exclude(words[1]);
            case "@unordered" -> linter.unordered(words[1]);
            case "@file" -> file = words[1];
            case "@context" -> {
                file = words[1];
                context.add(file);
            }
            case ">" -> {
                if (!words[1].isEmpty()) {
                    findings.add(new ArrayList<>());
                }
                findings.get(findings.size() - 1).add(line.substring(2));
            }
            default -> {
                if (line.startsWith("= ")) {
                    totals.add(line.substring(2));
                } else {
                    addSql(line);
                }
            }
        }
    }

    private void setRule(Rule rule, String level) {
        if (level.equals("off")) {
            validator.disable(rule);
        } else {
            validator.severity(rule, Severity.valueOf(level.toUpperCase(Locale.ROOT)));
        }
    }

    private void addSql(String line) {
        StringBuilder sql = files.compute(file, (name, old) -> old == null ? new StringBuilder() : old.append('\n'));
        String decoded = Pattern.compile("<U\\+(\\p{XDigit}+)>")
                .matcher(line)
                .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)));
        for (int i = 0; i < decoded.length(); i++) {
            char c = decoded.charAt(i);
            if (c == '«') {
                openMarks.push(marks.size());
                marks.add(new Mark(Path.of(file).getFileName().toString(), sql.length(), -1));
            } else if (c == '»') {
                int index = requireNonNull(openMarks.poll(), place);
                marks.set(
                        index,
                        new Mark(marks.get(index).file(), marks.get(index).start(), sql.length()));
            } else {
                sql.append(c);
            }
        }
    }
}
