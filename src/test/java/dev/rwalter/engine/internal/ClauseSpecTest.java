package dev.rwalter.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.ast.FragmentClause;
import dev.rwalter.ast.RateLimitKind;
import dev.rwalter.ast.SinkClause;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClauseSpecTest {
    @Test
    void everyClauseHasARelease() {
        List<String> names = Stream.of(SinkClause.class, FragmentClause.class)
                .flatMap(kind -> Stream.of(kind.getPermittedSubclasses()))
                .flatMap(ClauseSpecTest::rowNames)
                .filter(name -> !name.equals("SetRateLimit RATE_LIMIT"))
                .toList();

        assertThat(names.stream().map(ClauseSpec::named)).containsExactlyInAnyOrderElementsOf(ClauseSpec.all());
    }

    private static Stream<String> rowNames(Class<?> clause) {
        return Stream.of(clause.getRecordComponents())
                        .map(RecordComponent::getType)
                        .anyMatch(RateLimitKind.class::equals)
                ? Stream.of(RateLimitKind.values()).map(kind -> clause.getSimpleName() + " " + kind)
                : Stream.of(clause.getSimpleName());
    }
}
