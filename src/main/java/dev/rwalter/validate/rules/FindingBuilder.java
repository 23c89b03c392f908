package dev.rwalter.validate.rules;

import static java.util.Objects.requireNonNull;

import dev.rwalter.ast.QualifiedName;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Hint;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A finding that a rule has reported and may still add to, with what it means for the statements after it. */
public final class FindingBuilder {
    private final StatementContext context;
    private Diagnostic diagnostic;
    private boolean mayBeRefused;
    private boolean restsOnEarlierFile;
    private @Nullable Predicate<FindingBuilder> condition;

    FindingBuilder(StatementContext context, Diagnostic diagnostic) {
        this.context = context;
        this.diagnostic = diagnostic;
    }

    FindingBuilder help(String help) {
        diagnostic = diagnostic.withHelp(help);
        return this;
    }

    FindingBuilder hint(Hint hint) {
        diagnostic = diagnostic.withHint(hint);
        return this;
    }

    /** Offers a fix. A space keeps it apart from a word that touched the old text, as in {@code TO'4'}. */
    FindingBuilder replaceWith(String sql) {
        Span span = diagnostic.span();
        String text = diagnostic.source().text();
        String before = Lexical.isWordPart(Lexical.at(text, span.start() - 1)) ? " " : "";
        String after = Lexical.isWordPart(Lexical.at(text, span.end())) ? " " : "";
        diagnostic = diagnostic.withFix(new Fix(List.of(new Fix.Edit(span, before + requireNonNull(sql) + after))));
        return this;
    }

    /** Points to the sink's CREATE SINK, if its place is known. */
    FindingBuilder withOrigin() {
        context.sink().flatMap(SinkFacts::origin).ifPresent(origin -> diagnostic = diagnostic.withOrigin(origin));
        return this;
    }

    /** Points to the statement that last took or freed a name, if one did. */
    FindingBuilder withOriginOf(ObjectKind kind, QualifiedName name) {
        context.state()
                .flatMap(state -> state.queries().originOf(kind, name))
                .ifPresent(origin -> diagnostic = diagnostic.withOrigin(origin));
        return this;
    }

    /**
     * Ends an error about a name, after its help is set. It points to the statement that last took or freed the name. If that is
     * in an earlier file, the help says so: the order is only inferred, and something may have been done by hand in between.
     */
    void followsFromName(ObjectKind kind, QualifiedName name) {
        withOriginOf(kind, name);
        if (diagnostic
                .origin()
                .filter(origin -> !origin.file().equals(diagnostic.source().name()))
                .isPresent()) {
            help(diagnostic.help().orElseThrow() + "; this rests on an earlier file");
            if (diagnostic.hint().isEmpty()) {
                hint(new Hint(Hint.Kind.DENY_ORDER));
            }
            restsOnEarlierFile = true;
        }
    }

    /** Whether this is an error about a name that an earlier file took or freed. */
    public boolean restsOnEarlierFile() {
        return restsOnEarlierFile;
    }

    FindingBuilder severity(Severity severity) {
        diagnostic = diagnostic.withSeverity(severity);
        return this;
    }

    /** Replaces the rule's usual SQLSTATE. */
    FindingBuilder sqlState(String sqlState) {
        diagnostic = diagnostic.withSqlState(sqlState);
        return this;
    }

    FindingBuilder outcome(Outcome certain) {
        diagnostic = diagnostic.withOutcome(certain);
        return this;
    }

    /** Says that the server may or may not take the statement. Later statements then know only what holds in both cases. */
    FindingBuilder eitherWay() {
        mayBeRefused = true;
        return this;
    }

    /** Keeps the finding only if a condition holds after the last statement. The condition may still change the help. */
    void onlyIfAtEnd(Predicate<FindingBuilder> holds) {
        condition = holds;
    }

    public boolean awaitsEnd() {
        return condition != null;
    }

    /** Returns the finding if it holds now that no more statements follow. */
    public Optional<Diagnostic> atEnd() {
        return requireNonNull(condition).test(this) ? Optional.of(diagnostic()) : Optional.empty();
    }

    public boolean isRefusal() {
        return diagnostic.outcome().equals(Optional.of(Outcome.REFUSED));
    }

    public boolean mayBeRefusal() {
        return mayBeRefused;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
