package dev.rwalter.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.InMemoryCatalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.RelationKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Events;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.RawStatement;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Drives the state directly, and asks its catalog. No rule runs, so the state alone must refuse what the server would. */
class StateTest {
    private final State state = new State(
            InMemoryCatalog.builder()
                    .relation("t", RelationKind.TABLE)
                    .sink("listed", "jdbc")
                    .complete()
                    .build(),
            Optional.empty(),
            new State.Start(false, List.of(), null));

    private void run(String sql) {
        Events.of(Source.of(sql)).forEachRemaining(event -> {
            RawStatement statement = (RawStatement) event;
            state.apply(ParsedAlter.of(statement).map(ParsedAlter::effect).orElseGet(statement::effect), null);
        });
    }

    private static String create(String name, String connector) {
        return "CREATE SINK " + name + " FROM t WITH (connector = '" + connector + "');";
    }

    /** The connector of a sink, or why there is none. */
    private String sink(String name) {
        Lookup<SinkFacts> sink = state.catalog().sink(QualifiedName.parse(name));
        return sink.value().map(facts -> facts.connector().orElse("either")).orElse(sink.toString());
    }

    private boolean isTaken(String name) {
        return state.catalog().relation(QualifiedName.parse(name)).value().isPresent();
    }

    /** Java 17 has no switch over a sealed type, so the compiler cannot tell that a new record is not followed. */
    @Test
    void followsEveryKindOfDdl() throws ReflectiveOperationException {
        assertThat(Ddl.class.getPermittedSubclasses()).isNotEmpty();
        for (Class<?> kind : Ddl.class.getPermittedSubclasses()) {
            Ddl sample = (Ddl) sampleOf(kind);

            assertThatCode(() -> state.apply(sample, null)).doesNotThrowAnyException();
        }
    }

    private static Object sampleOf(Class<?> type) throws ReflectiveOperationException {
        Object plain = Map.of(
                        String.class,
                        "s",
                        boolean.class,
                        false,
                        int.class,
                        1,
                        long.class,
                        1L,
                        List.class,
                        List.of(),
                        QualifiedName.class,
                        QualifiedName.of("s"))
                .get(type);
        if (plain != null || type.isEnum()) {
            return plain == null ? type.getEnumConstants()[0] : plain;
        } else if (type.isSealed()) {
            return sampleOf(type.getPermittedSubclasses()[0]);
        }
        List<Object> arguments = new ArrayList<>();
        Class<?>[] types = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        for (Class<?> each : types) {
            arguments.add(sampleOf(each));
        }
        return type.getConstructor(types).newInstance(arguments.toArray());
    }

    @Test
    void aRenameOntoATakenNameChangesNothing() {
        run(create("s", "kafka") + "ALTER SINK s RENAME TO listed");

        assertThat(List.of(sink("s"), sink("listed"))).containsExactly("kafka", "jdbc");
    }

    @Test
    void afterABranchOnlyWhatBothArmsAgreeOnIsKnown() {
        state.begin(Begin.BRANCH);
        run(create("same", "kafka") + create("differs", "kafka") + create("once", "kafka"));
        state.otherwise();
        assertThat(sink("once")).isEqualTo("missing");
        run(create("same", "kafka") + create("differs", "iceberg"));
        state.end();

        assertThat(List.of(sink("same"), sink("differs"), sink("once"))).containsExactly("kafka", "either", "kafka");
        assertThat(List.of(isTaken("same"), isTaken("differs"), isTaken("once")))
                .containsExactly(true, true, false);
    }

    @Test
    void aRenameToANameThatOneArmTookMayOrMayNotHappen() {
        state.begin(Begin.BRANCH);
        run(create("s", "kafka"));
        state.end();

        run("ALTER SINK listed RENAME TO s");

        assertThat(List.of(sink("s"), sink("listed"))).containsExactly("either", "jdbc");
        assertThat(isTaken("listed")).isFalse();
    }

    @Test
    void anUndoneBlockLeavesNoDependencyBehind() {
        run("CREATE TABLE u (id INT);" + create("s", "kafka"));
        state.begin(Begin.UNDONE);
        run("DROP SINK s; CREATE SINK s FROM u WITH (connector = 'jdbc'); ALTER SCHEMA public RENAME TO old");
        assertThat(sink("old.s")).isEqualTo("jdbc");
        state.end();

        run("DROP TABLE u CASCADE");

        assertThat(sink("public.s")).isEqualTo("kafka");
    }

    @Test
    void acrossAGapOnlyTheCatalogsNamesStayTaken() {
        run(create("s", "kafka") + "ALTER SINK listed OWNER TO root");

        state.apply(Ddl.Client.END_OF_FILE, null);
        assertThat(isTaken("s")).isTrue();

        state.apply(Ddl.Client.GAP, null);

        assertThat(sink("s")).isEqualTo("kafka");
        assertThat(List.of(isTaken("s"), isTaken("listed"))).containsExactly(false, true);
    }

    @Test
    void aMemberOfAGroupSeesWhatTheOthersDefineAndNotItsOwn() {
        List<Runnable> members = Stream.of("kafka", "iceberg")
                .<Runnable>map(connector -> () -> state.files().runFile(() -> run(create("s", connector))))
                .toList();
        List<String> seen = new ArrayList<>();

        state.files().runUnordered(members, Collections.nCopies(2, () -> seen.add(sink("s"))));

        assertThat(seen).containsExactly("iceberg", "kafka");
        assertThat(sink("s")).isEqualTo("either");
    }

    @Test
    void aBranchThatIsNestedTooDeeplyLeavesEverythingUnknown() {
        IntStream.range(0, 32).forEach(depth -> state.begin(Begin.BRANCH));
        assertThat(sink("listed")).isEqualTo("jdbc");
        state.begin(Begin.BRANCH);
        IntStream.range(0, 33).forEach(depth -> state.end());

        assertThat(sink("listed")).isEqualTo("unknown");
    }

    @Test
    void listsNamesAsTheyAreNow() {
        run("CREATE SCHEMA sales;" + create("sales.s", "kafka") + "ALTER SCHEMA sales RENAME TO old; DROP SINK listed");

        assertThat(state.catalog().names(ObjectKind.SINK)).containsExactly(QualifiedName.of("old", "s"));
        assertThat(state.catalog().upstreams(QualifiedName.of("old", "s")))
                .contains(List.of(QualifiedName.of("public", "t")));
    }
}
