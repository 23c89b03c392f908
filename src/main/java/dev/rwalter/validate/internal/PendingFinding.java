package dev.rwalter.validate.internal;

import static java.util.Objects.requireNonNull;

import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import dev.rwalter.validate.Finding;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Finding}. Its further methods serve the built-in rules. */
public final class PendingFinding implements Finding {
    private final Context context;
    private Diagnostic diagnostic;
    private boolean isRefusal;
    private @Nullable BooleanSupplier condition;

    PendingFinding(Context context, Diagnostic diagnostic, boolean isRefusal) {
        this.context = context;
        this.diagnostic = diagnostic;
        this.isRefusal = isRefusal;
    }

    @Override
    public PendingFinding help(String help) {
        diagnostic = diagnostic.withHelp(context.safeToShow(help));
        return this;
    }

    @Override
    public PendingFinding replaceWith(String sql) {
        Span span = diagnostic.span();
        String text = diagnostic.source().text();
        String before = Lexical.isWordPart(Lexical.at(text, span.start() - 1)) ? " " : "";
        String after = Lexical.isWordPart(Lexical.at(text, span.end())) ? " " : "";
        diagnostic = diagnostic.withFix(new Fix(List.of(new Fix.Edit(span, before + requireNonNull(sql) + after))));
        return this;
    }

    /** Points to the sink's CREATE SINK, if its place is known. */
    PendingFinding withOrigin() {
        context.sink().flatMap(SinkFacts::origin).ifPresent(origin -> diagnostic = diagnostic.withOrigin(origin));
        return this;
    }

    PendingFinding severity(Severity severity) {
        diagnostic = diagnostic.withSeverity(severity);
        return this;
    }

    /** Says whether the server refuses the statement, where the rule's severity does not tell. */
    PendingFinding refused(boolean refused) {
        isRefusal = refused;
        return this;
    }

    /** Has the finding count only if something holds after the last statement. */
    void onlyIfAtEnd(BooleanSupplier holds) {
        condition = holds;
    }

    boolean awaitsEnd() {
        return condition != null;
    }

    /** Returns the finding if it holds now that no more statements follow. */
    Optional<Diagnostic> atEnd() {
        return requireNonNull(condition).getAsBoolean() ? Optional.of(diagnostic) : Optional.empty();
    }

    boolean isRefusal() {
        return isRefusal;
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
