package dev.rwalter.validate.rules;

import dev.rwalter.ast.AlterFragment;
import dev.rwalter.ast.AlterSink;
import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.Statement;
import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.FragmentFacts;
import dev.rwalter.catalog.Lookup;
import dev.rwalter.catalog.ObjectKind;
import dev.rwalter.catalog.SinkFacts;
import dev.rwalter.catalog.internal.SinkPrivacy;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.engine.Release;
import dev.rwalter.engine.internal.Feature;
import dev.rwalter.engine.internal.Harm;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.parser.internal.Parsed;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.state.CatalogIndex;
import dev.rwalter.state.SinkNames;
import dev.rwalter.state.State;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One statement while the rules check it: what they may ask about it, and what they have found so far. */
public final class StatementContext {
    private final ParsedAlter alter;
    private final Statement statement;
    private final RuleSet rules;
    private final Catalog catalog;
    private final SinkPrivacy privacy;
    private final @Nullable State state;
    private final List<FindingBuilder> findings = new ArrayList<>();
    private @Nullable Set<Node> withErrors;
    private @Nullable Lookup<SinkFacts> sink;
    private @Nullable CandidateConnectors candidates;

    /** {@code state} is null for a statement that stands alone. */
    StatementContext(ParsedAlter alter, RuleSet rules, Catalog catalog, SinkPrivacy privacy, @Nullable State state) {
        this.alter = alter;
        this.statement = alter.parsed().orElseThrow();
        this.rules = rules;
        this.catalog = catalog;
        this.privacy = privacy;
        this.state = state;
    }

    ParseResult parsed() {
        return alter.parsed();
    }

    Statement statement() {
        return statement;
    }

    Catalog catalog() {
        return catalog;
    }

    Release release() {
        return rules.release();
    }

    /** Whether a node is what the server will get, and no stand-in for a placeholder. */
    boolean isKnown(Node node) {
        return alter.isKnown(node);
    }

    /** A node as it was written, for a message: in backticks, on one line, and with passwords masked. */
    String quote(Node node) {
        return alter.parsed().source().quote(alter.parsed().span(node));
    }

    /** Whether the target is newer than the releases that our tables describe. */
    boolean isPastTables() {
        return !release().latestKnown().equals(release());
    }

    Clause clause() {
        return statement.clause();
    }

    /** Every node of the statement. The parser has this list already, whereas {@link Node#children} would use reflection. */
    List<Node> nodes() {
        return ((Parsed) alter.parsed()).nodes();
    }

    boolean hasTarget() {
        return rules.hasTarget();
    }

    boolean has(Feature feature) {
        return feature.isIn(release());
    }

    /** The session and what the earlier statements did; nothing for a statement that stands alone. */
    Optional<State> state() {
        return Optional.ofNullable(state);
    }

    /** The names of sinks, in any schema, that a name may be a slip for. */
    List<String> sinksOneSlipFrom(String name) {
        return state == null
                ? SinkNames.oneSlipFrom(name, CatalogIndex.of(catalog).sinkNames())
                : state.queries().sinksOneSlipFrom(name);
    }

    /** The schemas that may have a sink of this name. */
    Stream<String> schemasWithSink(String name) {
        return state == null
                ? CatalogIndex.of(catalog).schemasWith(ObjectKind.SINK, name)
                : state.queries().schemasWithSink(name);
    }

    /** The first token of a node as the server will get it, for the few verdicts that depend on spelling. */
    Tokenizer firstToken(Node node) {
        return ((Parsed) alter.parsed()).firstToken(node);
    }

    /** What the catalog says of the sink that is altered. */
    Lookup<SinkFacts> sinkLookup() {
        if (sink == null) {
            sink = statement instanceof AlterSink altered ? findSink(altered.name()) : Lookup.unknown();
        }
        return sink;
    }

    Optional<SinkFacts> sink() {
        return sinkLookup().value();
    }

    /** Whether the sink is known to have been created without decoupling. */
    boolean lacksDecoupling() {
        return sink().flatMap(SinkFacts::decoupled).equals(Optional.of(false));
    }

    /** Whether a harm to this sink reaches the whole cluster. Without decoupling, a sink retries by forcing a recovery. */
    boolean stopsCluster(Harm harm) {
        return harm != Harm.FAILS || lacksDecoupling();
    }

    Lookup<SinkFacts> findSink(QualifiedName name) {
        return name.parts().size() <= InvalidName.MOST_PARTS ? catalog.sink(name) : Lookup.unknown();
    }

    /** Whether a hint may tell the session's user of a sink. */
    boolean mayName(QualifiedName sink) {
        return privacy.mayName(catalog, sink);
    }

    Optional<FragmentFacts> fragment(FragmentId id) {
        return isKnown(id) ? catalog.fragment(id.value()).value() : Optional.empty();
    }

    /** Whether this is an ALTER FRAGMENT that passes, though a fragment that it names is not known. */
    public boolean passesWithUnknownFragment() {
        return statement instanceof AlterFragment altered
                && altered.ids().stream().anyMatch(id -> fragment(id).isEmpty())
                && passes();
    }

    /** The oldest release that has all that the statement uses; nothing if no release parses it. */
    public Optional<Release> minimumRelease() {
        return ReleaseRequirement.oldestThatTakes(this);
    }

    /** The connectors that this CONNECTOR WITH may be meant for. */
    CandidateConnectors candidates() {
        if (candidates == null) {
            candidates = new CandidateConnectors(this, rules.alterableKeys());
        }
        return candidates;
    }

    /** The entries of CONNECTOR WITH in which no error has been found; none if the sink cannot take the clause. */
    List<Option> validProperties() {
        if (!(clause() instanceof ConnectorWith with) || hasError(statement)) {
            return List.of();
        }
        return withErrors == null
                ? with.options()
                : with.options().stream().filter(this::isValid).toList();
    }

    boolean isValid(Option option) {
        return !hasError(option.key()) && !hasError(option.value());
    }

    /** Whether an earlier rule has found an error in this very node. One in a node below it does not count. */
    boolean hasError(Node node) {
        return withErrors != null && withErrors.contains(node);
    }

    /** Whether no finding so far is an error at the user's levels. */
    boolean passes() {
        return findings.stream()
                .noneMatch(each -> rules.levelOf(each.diagnostic()).equals(Optional.of(Severity.ERROR)));
    }

    boolean isEnabled(Rule rule) {
        return rules.isEnabled(rule);
    }

    boolean hasErrors() {
        return withErrors != null;
    }

    void markError(Node node) {
        withErrors = withErrors == null ? Collections.newSetFromMap(new IdentityHashMap<>()) : withErrors;
        withErrors.add(node);
    }

    public List<FindingBuilder> findings() {
        return findings;
    }

    void add(FindingBuilder finding) {
        findings.add(finding);
    }
}
