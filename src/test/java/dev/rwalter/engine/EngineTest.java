package dev.rwalter.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.rwalter.engine.internal.Feature;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    @ParameterizedTest
    @CsvSource({
        "2.8, 2.8.0",
        "v2.8.4, 2.8.4",
        "3.1.0-rc.1, 3.1.0",
        "PostgreSQL 13.14.0-RisingWave-2.7.3 (abc123), 2.7.3"
    })
    void readsARelease(String text, String release) {
        assertThat(Release.parse(text)).hasToString(release).isEqualTo(Release.parse(release));
    }

    @ParameterizedTest
    @CsvSource({"latest, is not a release", "2, is not a release", "2.8.4.1, is not a release", "1.10, older than 2.0"})
    void saysWhyATextIsNoRelease(String text, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Release.parse(text))
                .withMessageContaining(reason);
    }

    @Test
    void ordersReleasesByNumber() {
        assertThat(Stream.of("2.9.10", "2.10", "2.9.2", "3.0")
                        .map(Release::parse)
                        .sorted()
                        .map(Release::toString))
                .containsExactly("2.9.2", "2.9.10", "2.10.0", "3.0.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"2.0.7", "2.1.5", "2.2.6", "2.3.4", "2.4.4", "2.5.3", "2.6.3", "2.7.4", "2.8.5", "3.0.3", "3.1.0"
            })
    void knowsEachLineUpToItsLastPatch(String last) {
        String line = last.substring(0, last.lastIndexOf('.'));
        int patch = Integer.parseInt(last.substring(line.length() + 1));

        assertThat(Release.parse(line).latestKnown()).hasToString(line + ".0");
        assertThat(Release.parse(last).latestKnown()).hasToString(last);
        assertThat(Release.parse(line + "." + (patch + 1)).latestKnown()).hasToString(last);
    }

    @Test
    void aLineThatIsNotKnownCountsAsTheOneBefore() {
        assertThat(Release.parse("2.9").latestKnown()).hasToString("2.8.5");
        assertThat(Release.parse("9.0").latestKnown()).isEqualTo(Release.newest());
    }

    private static Property property(String connector, String key) {
        return Connector.named(connector).orElseThrow().properties().stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "kafka, properties.enable.idempotence, BOOLEAN, , , false",
        "kafka, properties.batch.num.messages, INTEGER, 1, 1000000, false",
        "doris, doris.stream_load.http.timeout.ms, INTEGER, 0, 18446744073709551615, false",
        "kafka, properties.queue.buffering.max.ms, DECIMAL, 0, 900000, false",
        "kafka, properties.sync.call.timeout, DURATION, , , false",
        "kafka, properties.security.protocol, CHOICE, , , false",
        "kafka, properties.sasl.password, TEXT, , , true",
        "jdbc, jdbc.url, TEXT, , , true",
        "jdbc, user, TEXT, , , false"
    })
    void describesAPropertyForAForm(
            String connector, String key, Property.Type type, BigInteger least, BigInteger most, boolean isSensitive) {
        Property property = property(connector, key);

        assertThat(property.type()).isEqualTo(type);
        assertThat(property.minimum(Release.newest())).isEqualTo(Optional.ofNullable(least));
        assertThat(property.maximum(Release.newest())).isEqualTo(Optional.ofNullable(most));
        assertThat(property.isSensitive()).isEqualTo(isSensitive);
        assertThat(property.choices(Release.newest()).isEmpty()).isEqualTo(type != Property.Type.CHOICE);
    }

    @Test
    void theChoicesAreThoseOfTheRelease() {
        Property type = property("iceberg", "compaction.type");

        assertThat(type.choices(Release.parse("3.0.3"))).contains("full").doesNotContain("auto");
        assertThat(type.choices(Release.parse("3.1.0"))).contains("full", "auto");
    }

    @Test
    void listsAConnectorsKeysForARelease() {
        Connector jdbc = Connector.named("JDBC").orElseThrow();

        assertThat(jdbc.properties(Release.parse("2.7.2"))).isEmpty();
        assertThat(jdbc.properties(Release.parse("2.7.3")))
                .extracting(Property::key, Property::isDocumented)
                .containsExactly(tuple("jdbc.url", false), tuple("password", false), tuple("user", false));
        assertThat(Connector.named("carrier-pigeon")).isEmpty();
    }

    @Test
    void theTablesAreInOrderAndWithinTheKnownReleases() {
        assertThat(Connector.all()).extracting(Connector::name).isSorted().doesNotContain("test");
        assertThat(Connector.all()).allSatisfy(connector -> {
            assertThat(connector.properties())
                    .extracting(Property::key)
                    .isSorted()
                    .doesNotHaveDuplicates();
            assertThat(connector.properties(Release.newest())).isEqualTo(connector.properties());
        });
        assertThat(Feature.values()).allMatch(feature -> feature.isIn(Release.newest()));
    }
}
