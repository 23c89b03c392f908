package dev.rwalter.cli;

import java.util.Locale;
import picocli.CommandLine.Model.OptionSpec;

/** The flags of {@code check} that {@code rw-alter.properties} can hold defaults for. */
enum CheckOption {
    TARGET("RELEASE", "Judge as this RisingWave release does, such as 2.8.4."),
    HISTORY("none|partial|complete", "How much of the database's past the scripts show. Default: partial."),
    CONTEXT("PATH", "DDL to apply first, without reporting on it. Repeatable."),
    SEARCH_PATH("SCHEMA,...", "The search_path that each session starts with, such as your tool's default schema."),
    RUN_AS("USER", "The user who will run the scripts. With --url, a sink that they may not alter is an error."),
    VAR("NAME=VALUE", "Give the value of a placeholder such as ${NAME}, :NAME or {{ NAME }}. Repeatable."),
    RULE("NAME=LEVEL", "Set a rule to off, info, warning or error. Repeatable."),
    ALTERABLE("CONNECTOR=KEY", "Declare a key that your server can alter. Repeatable."),
    EXCLUDE("GLOB", "Leave out the files and folders that match. Repeatable."),
    UNORDERED(
            "GLOB",
            "Take the files and folders that match out of every history: they may run at any time. Repeatable."),
    FAIL_ON("error|warning|info", "The least severity that gives exit status 1. Default: error."),
    FORMAT("text|json|sarif|github", "The form of the report. Default: text."),
    COLOR("auto|always|never", "Colour in text reports. Default: auto, which is on a terminal without NO_COLOR."),
    STDIN_FILENAME("NAME", "The file that standard input stands for.");

    private final String label;
    private final String description;

    CheckOption(String label, String description) {
        this.label = label;
        this.description = description;
    }

    /** The long flag without its dashes, which is also the key in the file. */
    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the file has one key for each name, as {@code rule.NAME}. */
    boolean hasNames() {
        return this == RULE || this == VAR;
    }

    boolean isList() {
        return this == CONTEXT || this == ALTERABLE || this == EXCLUDE || this == UNORDERED;
    }

    OptionSpec option() {
        return Command.option(key(), label, description);
    }
}
