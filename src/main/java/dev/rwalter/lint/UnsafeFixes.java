package dev.rwalter.lint;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.lint.tools.UnreadText;
import java.util.List;

/** Removes a fix that is right for the SQL, but not for the template around it. */
final class UnsafeFixes {
    private UnsafeFixes() {}

    /** Returns the finding, without its fix if that is unsafe. */
    static Diagnostic remove(Diagnostic finding, UnreadText unread) {
        for (Fix.Edit edit : finding.fix().map(Fix::edits).orElse(List.of())) {
            if (isUnsafe(edit, edit.span().of(finding.source().text()), unread)) {
                return finding.withoutFix();
            }
        }
        return finding;
    }

    /** An edit must not touch a template's text, or put a quote into the string that holds a hook. */
    private static boolean isUnsafe(Fix.Edit edit, String old, UnreadText unread) {
        boolean addsQuote =
                edit.replacement().contains("'") || edit.replacement().contains("\"");
        return old.contains("{")
                || unread.touchesValue(edit.span())
                || ((addsQuote || old.contains("\\"))
                        && unread.isInTemplate(edit.span().start()));
    }
}
