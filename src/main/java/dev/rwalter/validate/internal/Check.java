package dev.rwalter.validate.internal;

import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.parser.internal.Parsed;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One statement under the rules: what they may ask about it, and what they have found so far. */
final class Check {
    private final Parsed parsed;
    private final Statement statement;
    private final RuleValidator validator;
    private final Catalog catalog;
    private final Predicate<Node> isKnown;

    private final List<Finding> findings = new ArrayList<>();
    private @Nullable Set<Node> atFault;
    private @Nullable Lookup<SinkFacts> sink;
    private @Nullable Candidates candidates;

    Check(Parsed parsed, RuleValidator validator, Catalog catalog, Predicate<Node> isKnown) {
        this.parsed = parsed;
        this.statement = parsed.orElseThrow();
        this.validator = validator;
        this.catalog = catalog;
        this.isKnown = isKnown;
    }

    Statement statement() {
        return statement;
    }

    Clause clause() {
        return statement.clause();
    }

    List<Node> nodes() {
        return parsed.nodes();
    }

    Catalog catalog() {
        return catalog;
    }

    Release release() {
        return validator.release();
    }

    boolean hasTarget() {
        return validator.hasTarget();
    }

    boolean has(Feature feature) {
        return feature.isIn(release());
    }

    /** Whether a node is what the server will get, and no stand-in for a placeholder. */
    boolean knows(Node node) {
        return isKnown.test(node);
    }

    Span span(Node node) {
        return parsed.span(node);
    }

    /** The character at an offset of the source. */
    char charAt(int offset) {
        return Lexical.at(parsed.source().text(), offset);
    }

    /** The first character of a node as the server will get it: psql turns {@code :'name'} into a string. */
    char firstChar(Node node) {
        int start = span(node).start();
        return charAt(charAt(start) == ':' ? start + 1 : start);
    }

    /** A node as it was written. Not for messages: see {@link #quote}. */
    String spelling(Node node) {
        return span(node).of(parsed.source().text());
    }

    /** A node as it was written, in backticks and with passwords masked. */
    String quote(Node node) {
        return parsed.source().quote(span(node));
    }

    /** What the catalog says of the sink that is altered. It is asked once. */
    Lookup<SinkFacts> sinkLookup() {
        if (sink == null) {
            sink = statement instanceof AlterSink alter ? findSink(alter.name()) : Lookup.unknown();
        }
        return sink;
    }

    Optional<SinkFacts> sink() {
        return sinkLookup().value();
    }

    Lookup<SinkFacts> findSink(QualifiedName name) {
        return name.parts().size() <= InvalidName.MOST_PARTS && knows(name) ? catalog.sink(name) : Lookup.unknown();
    }

    /** The connectors that this CONNECTOR WITH may be meant for. */
    Candidates candidates() {
        if (candidates == null) {
            candidates = new Candidates(this, validator.alterableKeys());
        }
        return candidates;
    }

    /** The entries of CONNECTOR WITH in which no fault has been found; none if the sink cannot take the clause. */
    List<Option> soundProperties() {
        if (!(clause() instanceof ConnectorWith with) || isAtFault(statement)) {
            return List.of();
        }
        return atFault == null
                ? with.options()
                : with.options().stream().filter(this::isSound).toList();
    }

    boolean isSound(Option option) {
        return !isAtFault(option.key()) && !isAtFault(option.value());
    }

    boolean isAtFault(Node node) {
        return atFault != null && atFault.contains(node);
    }

    boolean hasErrors() {
        return atFault != null;
    }

    /** Has later rules pass over a node. */
    void blame(Node node) {
        if (atFault == null) {
            atFault = Collections.newSetFromMap(new IdentityHashMap<>());
        }
        atFault.add(node);
    }

    Finding report(Rule rule, Node node, String message) {
        if (rule.defaultSeverity() == Severity.ERROR) {
            blame(node);
        }
        Finding finding = new Finding(this, Diagnostic.of(rule, parsed.source(), span(node), message));
        findings.add(finding);
        return finding;
    }

    boolean isRefused() {
        for (Finding finding : findings) {
            if (finding.isRefusal()) {
                return true;
            }
        }
        return false;
    }

    List<Diagnostic> diagnostics() {
        List<Diagnostic> diagnostics = new ArrayList<>(findings.size());
        for (Finding finding : findings) {
            diagnostics.add(finding.diagnostic());
        }
        return diagnostics;
    }
}
