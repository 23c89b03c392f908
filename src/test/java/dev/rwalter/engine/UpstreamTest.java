package dev.rwalter.engine;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rwalter.engine.internal.ConfigSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Lists where a checkout of RisingWave differs from the tables. It is off unless {@code -Drisingwave=PATH} names the checkout.
 * The tables are taken as of {@code -Drisingwave.release}, by default the newest.
 */
@EnabledIfSystemProperty(named = "risingwave", matches = ".+")
class UpstreamTest {
    private final Release release = Release.parse(
            System.getProperty("risingwave.release", Release.newest().toString()));

    /** The tables do not say since when a connector exists, so an older release may lack some. */
    @Test
    void connectors() throws IOException {
        Set<String> theirs = matches(
                        between(read("src/connector/src/sink/mod.rs"), "macro_rules! for_all_sinks", "#[macro_export]"),
                        "(?m)^\\s*\\{ (\\w+), ")
                .map(UpstreamTest::simplified)
                .filter(name -> !name.equals("test"))
                .collect(toSet());
        Set<String> ours = Connector.all().stream()
                .map(connector -> simplified(connector.name()))
                .filter(name -> release.equals(Release.newest()) || theirs.contains(name))
                .collect(toSet());

        assertSame(theirs, ours);
    }

    @Test
    void alterableKeys() throws IOException {
        assumeTrue(release.isAtLeast(Release.parse("2.6")), "earlier releases have no single list of keys");
        String lists = read("src/connector/src/allow_alter_on_fly_fields.rs");
        Set<String> theirs = new HashSet<>();
        addKeys(between(lists, "pub static SINK_ALLOW", "\n});"), "(\\w+?)(?:Sink)?Config>", theirs);
        // The server checks a JDBC sink against the list for connections.
        addKeys(between(lists, "pub static CONNECTION_ALLOW", "\n});"), "(Jdbc)Sink::", theirs);

        assertSame(
                theirs,
                Connector.all().stream()
                        .flatMap(connector -> connector.properties(release).stream()
                                .map(key -> simplified(connector.name()) + " " + key))
                        .collect(toSet()));
    }

    @Test
    void configKeys() throws IOException {
        assumeTrue(release.isAtLeast(Release.parse("2.8")), "earlier releases have no SET CONFIG");
        Set<String> theirs = new HashSet<>();
        for (String section : read("src/config/example.toml").split("\n\\[", -1)) {
            if (section.startsWith("streaming")) {
                matches(section, "(?m)^(\\w+) =")
                        .forEach(key -> theirs.add(section.substring(0, section.indexOf(']')) + "." + key));
            }
        }

        assertSame(
                theirs,
                ConfigSpec.all().stream()
                        .filter(spec -> release.isAtLeast(spec.since()))
                        .map(ConfigSpec::key)
                        .collect(toSet()));
    }

    private static void addKeys(String list, String connectorRegex, Set<String> keys) {
        for (String entry : list.split("try_insert", -1)) {
            matches(entry, connectorRegex)
                    .forEach(connector ->
                            matches(entry, "\"([^\"]+)\"").forEach(key -> keys.add(simplified(connector) + " " + key)));
        }
    }

    private static void assertSame(Set<String> theirs, Set<String> ours) {
        assertThat(theirs).as("what was read from the checkout").isNotEmpty();
        assertThat(Stream.concat(
                                theirs.stream()
                                        .filter(each -> !ours.contains(each))
                                        .map(each -> "only upstream: " + each),
                                ours.stream()
                                        .filter(each -> !theirs.contains(each))
                                        .map(each -> "only in the tables: " + each))
                        .sorted())
                .isEmpty();
    }

    private static String read(String path) throws IOException {
        return Files.readString(Path.of(System.getProperty("risingwave"), path));
    }

    private static String between(String text, String start, String end) {
        assertThat(text).contains(start);
        return text.substring(text.indexOf(start), text.indexOf(end, text.indexOf(start)));
    }

    private static Stream<String> matches(String text, String regex) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
    }

    /** Rust's {@code GooglePubSub} is the connector {@code google_pubsub}, and its {@code HttpJava} was {@code http}. */
    private static String simplified(String connector) {
        return connector.toLowerCase(Locale.ROOT).replaceAll("_|java$", "");
    }
}
