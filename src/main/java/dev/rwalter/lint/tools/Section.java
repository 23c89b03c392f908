package dev.rwalter.lint.tools;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.text.MappedText;
import java.util.List;

/**
 * A piece of a file that a tool sends to the server by itself.
 *
 * @param sql its text, with templates rendered
 * @param isUndone whether it is a rollback, of which later sections see nothing
 * @param condition if it may not run, what that depends on; else empty. Neighbours with one condition run together
 * @param effects what the tool itself does here
 */
public record Section(MappedText sql, boolean isUndone, String condition, List<Ddl> effects) {
    public static Section of(MappedText sql) {
        return new Section(sql, false, "", List.of());
    }

    static Section of(List<Ddl> effects) {
        return new Section(MappedText.of(""), false, "", effects);
    }

    static Section undone(MappedText sql) {
        return new Section(sql, true, "", List.of());
    }
}
