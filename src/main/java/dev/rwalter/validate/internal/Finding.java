package dev.rwalter.validate.internal;

import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.List;

/** A diagnostic that has been reported, to which its rule may still add. */
final class Finding {
    private final Check check;
    private Diagnostic diagnostic;
    private boolean refusal;

    Finding(Check check, Diagnostic diagnostic) {
        this.check = check;
        this.diagnostic = diagnostic;
        this.refusal = diagnostic.isError();
    }

    Finding help(String help) {
        diagnostic = diagnostic.withHelp(help);
        return this;
    }

    /** Offers a fix that puts other SQL in the place of the node at fault. */
    Finding replaceWith(String sql) {
        Span span = diagnostic.span();
        String before = Lexical.isWordPart(check.charAt(span.start() - 1)) ? " " : "";
        String after = Lexical.isWordPart(check.charAt(span.end())) ? " " : "";
        diagnostic = diagnostic.withFix(new Fix(List.of(new Fix.Edit(span, before + sql + after))));
        return this;
    }

    /** Points to the sink's CREATE SINK, if its place is known. */
    Finding restsOnSink() {
        check.sink().flatMap(SinkFacts::origin).ifPresent(origin -> diagnostic = diagnostic.withOrigin(origin));
        return this;
    }

    Finding severity(Severity severity) {
        diagnostic = diagnostic.withSeverity(severity);
        return this;
    }

    /** Says whether the server refuses the statement, where the severity does not tell. */
    Finding refused(boolean refused) {
        refusal = refused;
        return this;
    }

    boolean isRefusal() {
        return refusal;
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
