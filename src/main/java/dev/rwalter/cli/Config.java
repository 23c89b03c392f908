package dev.rwalter.cli;

import static dev.rwalter.text.Display.code;
import static java.util.Objects.requireNonNullElse;

import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.jdbc.JdbcCatalog;
import dev.rwalter.lint.History;
import dev.rwalter.lint.Linter;
import dev.rwalter.text.Display;
import dev.rwalter.validate.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParseResult;

/** The settings of one run: those of {@code rw-alter.properties}, and then the flags, read by the same code. */
final class Config {
    private enum Color {
        AUTO,
        ALWAYS,
        NEVER
    }

    private enum Level {
        OFF,
        INFO,
        WARNING,
        ERROR
    }

    private final Validator.Builder validator = Validator.builder();
    private final Linter.Builder linter = Linter.builder();
    private @Nullable Release target;
    private @Nullable History history;
    private boolean hasUser;
    private boolean hasCluster;
    private Severity failOn = Severity.ERROR;
    private Format format = Format.TEXT;
    private Color color = Color.AUTO;
    private String stdinName = Console.STANDARD_INPUT_NAME;

    private Config() {}

    static Config read(ParseResult arguments, Console console) {
        Config config = new Config();
        ConfigFile.find(console.folder()).ifPresent(file -> ConfigFile.load(file, config, console));
        for (CheckOption option : CheckOption.values()) {
            for (String value : Command.valuesWithPasswords(arguments, option.key())) {
                config.set(option, value, Path.of(""), "--" + option.key());
            }
        }
        return config;
    }

    /** The cluster's release and a complete history are only defaults. */
    void startFrom(JdbcCatalog cluster) {
        target = requireNonNullElse(target, cluster.release());
        history = requireNonNullElse(history, History.COMPLETE);
        validator.catalog(cluster);
        hasCluster = true;
    }

    /** Says where the settings allow less certain results than they seem to. */
    void noteLimits(Console console) {
        if (target != null && !target.latestKnown().equals(target)) {
            console.note("RisingWave " + target + " is newer than rw-alter knows, and counts as " + target.latestKnown()
                    + "; a key or clause that it may have gained gives only a warning");
        }
        if (hasUser && !hasCluster) {
            console.note("only a live cluster shows who may alter a sink, so without --url that is not checked");
        }
    }

    /**
     * Takes one value.
     *
     * @param base what paths and globs are relative to
     * @param where names the flag or key in an error
     */
    void set(CheckOption option, String value, Path base, String where) {
        if (option != CheckOption.VAR) {
            ConnectionStrings.withoutPasswords(List.of(value));
        }
        try {
            switch (option) {
                case SEARCH_PATH -> linter.searchPath(value);
                case RUN_AS -> {
                    linter.runAs(value);
                    hasUser = true;
                }
                case VAR -> setVariable(value);
                case TARGET -> target = parseTarget(value);
                case HISTORY -> history = choice(value, History.values());
                case CONTEXT -> linter.context(base.resolve(Console.path(value)));
                case RULE -> setRule(pair(value, "undocumented=error"));
                case ALTERABLE -> {
                    String[] pair = pair(value, "kafka=properties.linger.ms");
                    validator.alterable(pair[0], pair[1]);
                }
                case EXCLUDE -> linter.exclude(base, value);
                case UNORDERED -> linter.unordered(base, value);
                case FAIL_ON -> failOn = choice(value, Severity.values());
                case FORMAT -> format = choice(value, Format.values());
                case COLOR -> color = choice(value, Color.values());
                case STDIN_FILENAME -> stdinName = value;
            }
        } catch (IllegalArgumentException e) {
            throw new UsageException(where + ": " + e.getMessage());
        }
    }

    /** A release far past the known ones is a typo, such as {@code 28.4}, and would turn errors into warnings. */
    private static Release parseTarget(String value) {
        Release release = Release.parse(value);
        if (majorOf(release) > majorOf(Release.newest()) + 2) {
            throw new IllegalArgumentException("release " + release + " is too far past " + Release.newest()
                    + ", the newest that rw-alter knows; is a point missing?");
        }
        return release;
    }

    private static int majorOf(Release release) {
        return Integer.parseInt(release.toString().split("\\.", -1)[0]);
    }

    Linter linter() {
        target().ifPresent(validator::target);
        linter.validator(validator.build()).history(requireNonNullElse(history, History.PARTIAL));
        try {
            return linter.build();
        } catch (IllegalArgumentException unknownUser) {
            throw new UsageException("--run-as: " + unknownUser.getMessage());
        }
    }

    Optional<Release> target() {
        return Optional.ofNullable(target);
    }

    Severity failOn() {
        return failOn;
    }

    Format format() {
        return format;
    }

    String stdinName() {
        return stdinName;
    }

    boolean usesColor() {
        return color == Color.AUTO ? Ansi.AUTO.enabled() : color == Color.ALWAYS;
    }

    /** The value may be a password, so it is neither quoted in the error nor trimmed. */
    private void setVariable(String assignment) {
        int equals = assignment.indexOf('=');
        if (equals <= 0) {
            throw new IllegalArgumentException("write it as in `schema=sales`");
        }
        linter.variable(assignment.substring(0, equals).strip(), assignment.substring(equals + 1));
    }

    private void setRule(String[] pair) {
        Rule rule = Rule.named(pair[0]);
        Level level = choice(pair[1], Level.values());
        if (level == Level.OFF) {
            validator.disable(rule);
        } else {
            validator.severity(rule, Severity.valueOf(level.name()));
        }
    }

    private static String[] pair(String value, String example) {
        String[] pair = value.split("=", 2);
        if (pair.length < 2 || pair[0].isBlank() || pair[1].isBlank()) {
            throw new IllegalArgumentException(code(value) + " needs two parts, as in " + code(example));
        }
        return new String[] {pair[0].strip(), pair[1].strip()};
    }

    /** Finds a constant by its name in any letter case, or throws {@link IllegalArgumentException}. */
    static <E extends Enum<E>> E choice(String value, E[] choices) {
        List<String> names = new ArrayList<>();
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(value)) {
                return choice;
            }
            names.add(code(choice.name().toLowerCase(Locale.ROOT)));
        }
        throw new IllegalArgumentException("expected " + Display.anyOf(names) + ", found " + code(value));
    }
}
