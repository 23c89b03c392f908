package dev.rwalter.validate.internal;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.catalog.internal.SinkPrivacy;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Severity;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.internal.SqlStates;
import dev.rwalter.engine.Release;
import dev.rwalter.parser.ParseResult;
import dev.rwalter.script.Event;
import dev.rwalter.script.Events;
import dev.rwalter.script.Fixes;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.UnreadKind;
import dev.rwalter.state.CachingCatalog;
import dev.rwalter.state.State;
import dev.rwalter.validate.Completion;
import dev.rwalter.validate.Validator;
import dev.rwalter.validate.completion.Completer;
import dev.rwalter.validate.completion.Cursor;
import dev.rwalter.validate.rules.FindingBuilder;
import dev.rwalter.validate.rules.RuleSet;
import java.util.List;
import java.util.Optional;

/** The one implementation of {@link Validator}. */
public final class DefaultValidator implements Validator {
    private final Settings settings;
    private final RuleSet rules;

    public DefaultValidator(Settings settings) {
        this.settings = settings;
        this.rules = new RuleSet(settings);
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public List<Diagnostic> validate(ParseResult parsed) {
        return validate(parsed, settings.catalog());
    }

    @Override
    public List<Diagnostic> validate(ParseResult parsed, Catalog catalog) {
        if (parsed.statement().isEmpty()) {
            return parsed.diagnostics();
        }
        Catalog cached = CachingCatalog.of(catalog);
        ParsedAlter alter = new ParsedAlter(parsed);
        List<FindingBuilder> findings =
                rules.check(alter, cached, SinkPrivacy.of(cached), null).findings();
        return findings.isEmpty()
                ? List.of()
                : rules.applyLevels(findings.stream()
                        .map(each -> alter.guardFix(each.diagnostic()))
                        .toList());
    }

    @Override
    public List<Diagnostic> validateAll(String sql, Catalog catalog) {
        return rules.applyLevels(check(sql, rules, State.ofBatch(catalog, settings.target()), catalog));
    }

    @Override
    public String fix(String sql, Catalog catalog) {
        String fixed = sql;
        for (int round = 0; round < Fixes.MOST_ROUNDS; round++) {
            Fix fix = Fixes.merge(validateAll(fixed, catalog));
            if (fix.edits().isEmpty()) {
                break;
            }
            fixed = fix.applyTo(fixed);
        }
        return fixed;
    }

    @Override
    public Catalog catalogAfter(String sql, Catalog catalog) {
        return State.catalogAfter(catalog, settings.target(), state -> check(sql, rules.builtInOnly(), state, catalog));
    }

    private static List<Diagnostic> check(String sql, RuleSet rules, State state, Catalog base) {
        StatementChecker checker = new StatementChecker(rules, state, base);
        ScriptResults results = new ScriptResults();
        Source source = Source.of(sql);
        for (Events events = Events.of(source); events.hasNext(); ) {
            Event event = events.next();
            if (event instanceof Event.Unread unread && unread.kind() == UnreadKind.BRACKETS) {
                results.diagnostics.add(alterInBrackets(source, unread));
            }
            checker.accept(event, results);
        }
        checker.finish();
        return results.diagnostics;
    }

    /**
     * In a script such an ALTER may be for a tool's macro, but a batch is sent as it is. Either the server refuses it, or a driver
     * unwraps it, as pgjdbc does with {@code {oj ...}}, and it runs unchecked. So here it is an error.
     */
    private static Diagnostic alterInBrackets(Source source, Event.Unread alter) {
        return alter.kind()
                .report(Rule.UNCHECKED_STATEMENT, source, alter.span().start())
                .withSeverity(Severity.ERROR)
                .withSqlState(SqlStates.SYNTAX_ERROR)
                .withHelp("write it as a statement of its own");
    }

    @Override
    public List<Completion> complete(String sql, int cursor, Catalog catalog) {
        Cursor at = Cursor.at(sql, Math.max(0, Math.min(cursor, sql.length()))).orElse(null);
        if (at == null) {
            return List.of();
        }
        State state = State.ofBatch(catalog, settings.target());
        SinkPrivacy privacy = SinkPrivacy.of(state.catalog(), catalog);
        check(sql.substring(0, at.statementStart()), rules.builtInOnly(), state, catalog);
        return new Completer(at, state, privacy, rules).complete();
    }

    @Override
    public Optional<Release> minimumRelease(ParseResult parsed) {
        return parsed.statement().isEmpty()
                ? Optional.empty()
                : rules.minimumRelease(new ParsedAlter(parsed), CachingCatalog.of(settings.catalog()));
    }
}
