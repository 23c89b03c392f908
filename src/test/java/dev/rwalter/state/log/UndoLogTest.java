package dev.rwalter.state.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UndoLogTest {
    private final UndoLog log = new UndoLog();
    private final Cell<String> first = log.cell("a", (one, other) -> one + "|" + other);
    private final Cell<String> second = log.cell("b", (one, other) -> one + "|" + other);

    @Test
    void undoRestoresWhatInnerBlocksMergedToo() {
        log.begin();
        first.set("x");
        log.when(Answer.MAYBE, () -> second.set("y"));
        assertThat(second.get()).isEqualTo("y|b");

        CellValues changes = log.undo();

        assertThat(List.of(first.get(), second.get())).containsExactly("a", "b");
        assertThat(List.of(changes.of(first), changes.of(second))).containsExactly("x", "y|b");
    }

    @Test
    void eachArmStartsFromTheStateBeforeTheBranch() {
        log.when(Answer.MAYBE, () -> first.set("x"), () -> second.set(first.get()));

        assertThat(List.of(first.get(), second.get())).containsExactly("x|a", "b|a");
    }

    @Test
    void aValueThatBothArmsSetIsKnown() {
        log.when(Answer.MAYBE, () -> first.set("x"), () -> first.set("x"));

        assertThat(first.get()).isEqualTo("x");
    }

    @ParameterizedTest
    @CsvSource({"YES, x", "NO, y"})
    void aKnownConditionRunsOneArm(Answer condition, String expected) {
        log.when(condition, () -> first.set("x"), () -> first.set("y"));

        assertThat(first.get()).isEqualTo(expected);
    }

    @Test
    void aRenameKeepsAnIdAndOneInASingleArmLosesIt() {
        Renames<String> renames = new Renames<>(log, () -> "unknown");

        renames.exchange("old", "new");
        assertThat(List.of(renames.idOf("new"), renames.nameOf("old"))).containsExactly("old", "new");

        log.when(Answer.MAYBE, () -> renames.exchange("new", "newer"));
        assertThat(List.of(renames.idOf("new"), renames.nameOf("old"), renames.idOf("other")))
                .containsExactly("unknown", "unknown", "other");
    }
}
