package dev.rwalter.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import dev.rwalter.text.MappedText;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventsTest {
    /** Splits text in which a directive is written as its name in angle brackets. */
    private static Section sql(String text) {
        MappedText.Editor editor = MappedText.of(text).edit(0);
        Pattern.compile("<(\\w+)>")
                .matcher(text)
                .results()
                .forEach(tag -> editor.replace(
                        tag.start(), tag.end(), Directive.valueOf(tag.group(1)).symbol()));
        return new Section.Sql(editor.finish(text.length()));
    }

    private static String events(String source, Section... sections) {
        List<String> shown = new ArrayList<>();
        new Events(Source.of(source), List.of(sections))
                .forEachRemaining(event -> shown.add(
                        event instanceof RawStatement statement
                                ? statement.shape() + "(" + statement.span().of(source) + ")"
                                : event instanceof Enum<?>
                                        ? event.toString()
                                        : event.getClass().getSimpleName()));
        return String.join(" ", shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a; ALTER SINK ';' ;; b                        | OTHER(a) ALTER(ALTER SINK ';') OTHER(b)
        a -- b                                        | Comment OTHER(a)
        a; 'b; c                                      | OTHER(a) Mistake Unread
        a ALTER SINK s                                | BRANCH OTHER(a) Mistake ALTER(ALTER SINK s) END
        <IF> a <ELSE> b <END_IF> c                    | BRANCH OTHER(a) OTHERWISE OTHER(b) END OTHER(c)
        <IF> a <ELSE_IF> b <ELSE> c <END_IF> d        | BRANCH OTHER(a) OTHERWISE BRANCH OTHER(b) OTHERWISE OTHER(c) END END OTHER(d)
        <IF> <MACRO> a <END_IF> b                     | BRANCH MACRO OTHER(a) OTHER(b) END END
        <END_IF> a; <ELSE> b                          | OTHER(a) BRANCH OTHER(b) END
        ALTER SINK s <IF> x <END_IF> y                | BRANCH END HIDDEN(ALTER SINK s <IF> x <END_IF> y)
        """)
    void splitsStatementsAndNestsBlocks(String text, String expected) {
        assertThat(events(text, sql(text)).replace(" Effect", "")).isEqualTo(expected);
    }

    @Test
    void aToolsBlockNeitherEndsNorOutlivesTheBlocksOfATemplate() {
        String text = "<END_IF> <IF>";

        assertThat(events(text, Directive.IF, Begin.UNDONE, sql(text), Boundary.END, Directive.ELSE))
                .isEqualTo("BRANCH UNDONE BRANCH END END OTHERWISE END");
    }

    @Test
    void readsNoSectionBeforeItsEventsAreAskedFor() {
        List<Section> sections = new AbstractList<>() {
            @Override
            public Section get(int index) {
                assertThat(index).isZero();
                return sql("a; b");
            }

            @Override
            public int size() {
                return 2;
            }
        };

        assertThat(new Events(Source.of("a; b"), sections).next()).isInstanceOf(RawStatement.class);
    }
}
