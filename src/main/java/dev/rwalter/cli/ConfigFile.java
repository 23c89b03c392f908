package dev.rwalter.cli;

import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Rule;
import dev.rwalter.text.Display;
import dev.rwalter.text.FileErrors;
import dev.rwalter.text.NearMiss;
import dev.rwalter.text.TextFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and reads {@code rw-alter.properties}. */
final class ConfigFile {
    private static final String NAME = "rw-alter.properties";
    private static final String RULE_PREFIX = "rule.";
    private static final String VAR_PREFIX = "var.";

    private ConfigFile() {}

    /** The nearest one, from a folder upward. */
    static Optional<Path> find(Path start) {
        return nearest(start, NAME);
    }

    static Optional<Path> nearest(Path start, String name) {
        return Stream.iterate(start.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(name))
                .filter(Files::exists)
                .findFirst();
    }

    static void load(Path file, Config config, Console console) {
        String text = text(file);
        ConfigMistakes.find(text)
                .forEach((line, cause) -> console.note(Display.printable(file + ":" + line + ": ") + cause));
        Properties entries = read(file, text);
        Path base = requireNonNull(file.getParent());
        for (String key : new TreeSet<>(entries.stringPropertyNames())) {
            String value = entries.getProperty(key).strip();
            String where = Display.printable(file + ": " + key);
            if (key.startsWith(RULE_PREFIX) || key.startsWith(VAR_PREFIX)) {
                CheckOption option = key.startsWith(RULE_PREFIX) ? CheckOption.RULE : CheckOption.VAR;
                config.set(option, key.substring(key.indexOf('.') + 1) + "=" + value, base, where);
            } else {
                CheckOption option = option(key, where);
                for (String item : option.isList() ? items(value) : List.of(value)) {
                    config.set(option, item, base, where);
                }
            }
        }
    }

    private static String text(Path file) {
        try {
            return TextFile.read(file).text();
        } catch (IOException e) {
            throw new UsageException(FileErrors.describe("cannot read", file.toString(), e));
        }
    }

    private static Properties read(Path file, String text) {
        @SuppressWarnings("serial")
        Properties entries = new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                if (containsKey(key)) {
                    throw new UsageException(Display.printable(file + ": " + key)
                            + ": this is set twice; put commas between several values");
                }
                return super.put(key, value);
            }
        };
        try {
            entries.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageException(Display.printable(file.toString())
                    + ": a backslash before `u` begins an escape; write paths with `/`");
        }
        return entries;
    }

    private static CheckOption option(String key, String where) {
        List<String> keys = new ArrayList<>();
        for (CheckOption option : CheckOption.values()) {
            if (!option.hasNames()) {
                if (option.key().equals(key)) {
                    return option;
                }
                keys.add(option.key());
            }
        }
        if (key.equals("fix") || key.equals("diff") || key.equals(ClusterUrl.FLAG)) {
            throw new UsageException(where + ": only the command line can ask for this");
        }
        Rule.all().forEach(rule -> keys.add(RULE_PREFIX + rule));
        throw new UsageException(where + ": there is no such setting; "
                + NearMiss.closest(key, keys)
                        .or(() -> NearMiss.closest(RULE_PREFIX + key, keys))
                        .map(NearMiss::suggest)
                        .orElse("keys are the long flags of `rw-alter check`, `rule.NAME` and `var.NAME`"));
    }

    /** Splits at commas, but not at those inside a glob's braces. */
    private static List<String> items(String value) {
        return Stream.of(value.split(",(?![^{}]*+})"))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
