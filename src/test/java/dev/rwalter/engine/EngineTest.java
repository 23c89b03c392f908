package dev.rwalter.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.rwalter.engine.internal.Feature;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(Connector.all()).extracting(Connector::name).isSorted();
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
