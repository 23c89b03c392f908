package dev.rwalter.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.lint.Linter;
import dev.rwalter.state.CachingCatalog;
import dev.rwalter.testing.AllFacts;
import dev.rwalter.validate.Validator;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fact that is not passed on only becomes unknown, which no other test would notice. */
class NoFactIsLostTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "catalog.InMemoryCatalog",
                "catalog.internal.SessionView",
                "jdbc.JdbcCatalog",
                "state.CachingCatalog",
                "state.StateCatalog"
            })
    void everyCatalogOverridesEveryMethod(String name) throws Exception {
        for (Method method : AllFacts.publicMethods(Catalog.class)) {
            Method own = Class.forName("dev.rwalter." + name).getMethod(method.getName(), method.getParameterTypes());

            assertThat(own.getDeclaringClass()).as(method.getName()).isNotEqualTo(Catalog.class);
        }
    }

    @Test
    void theCacheAsksTheSameQuestionOnce() {
        List<String> asked = new ArrayList<>();
        Catalog cached = CachingCatalog.of((Catalog) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Catalog.class}, (self, method, args) -> {
                    asked.add(method.getName());
                    return method.isDefault() ? InvocationHandler.invokeDefault(self, method, args) : false;
                }));

        for (Method method : AllFacts.publicMethods(Catalog.class)) {
            asked.clear();
            AllFacts.call(method, cached);
            AllFacts.call(method, cached);

            assertThat(asked).containsExactly(method.getName());
        }
    }

    @Test
    void toBuilderKeepsEveryFact() {
        SinkFacts sink = AllFacts.sink();

        assertThat(AllFacts.of(sink.toBuilder().build())).isEqualTo(AllFacts.of(sink));
        assertThat(AllFacts.of(sink)).doesNotContainValue(Optional.empty());
    }

    @Test
    void aBranchKeepsEveryFactThatItDoesNotChange() {
        SinkFacts sink = AllFacts.sink().toBuilder()
                .schema("public")
                .connector("kafka")
                .unknownKeys(Set.of("other2"))
                .build();
        List<SinkFacts> seen = new ArrayList<>();
        Validator validator = Validator.builder()
                .catalog(InMemoryCatalog.builder().sink("s", sink).build())
                .rule(
                        Rule.custom("look", Severity.INFO),
                        context -> context.catalog()
                                .sink(QualifiedName.of("s"))
                                .value()
                                .ifPresent(seen::add))
                .build();

        Linter.builder()
                .validator(validator)
                .build()
                .check("{% if a %} ALTER SINK s OWNER TO sample; {% endif %} ALTER SINK s SET PARALLELISM = 1");

        assertThat(seen).hasSize(2).extracting(AllFacts::of).containsOnly(AllFacts.of(sink));
    }

    @Test
    void eachCopyOfAFragmentKeepsTheOtherFacts() {
        List<Method> copiers = AllFacts.publicMethods(FragmentFacts.class).stream()
                .filter(method -> method.getReturnType() == FragmentFacts.class)
                .toList();
        FragmentFacts all = FragmentFacts.withMaxParallelism(4);
        for (Method copier : copiers) {
            all = (FragmentFacts) AllFacts.call(copier, all);
        }

        assertThat(AllFacts.of(all).values()).doesNotContain(Optional.empty(), List.of());
        for (Method copier : copiers) {
            assertThat(AllFacts.of(AllFacts.call(copier, all)))
                    .as(copier.getName())
                    .isEqualTo(AllFacts.of(all));
        }
    }
}
