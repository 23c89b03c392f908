package dev.rwalter.validate.rules;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.FragmentClause;
import dev.rwalter.ast.FragmentClause.SetFragmentParallelism;
import dev.rwalter.ast.FragmentClause.SetFragmentRateLimit;
import dev.rwalter.ast.SinkClause;
import dev.rwalter.ast.SinkClause.ConnectorWith;
import dev.rwalter.ast.SinkClause.OwnerTo;
import dev.rwalter.ast.SinkClause.RenameTo;
import dev.rwalter.ast.SinkClause.ResetConfig;
import dev.rwalter.ast.SinkClause.SetBackfillParallelism;
import dev.rwalter.ast.SinkClause.SetConfig;
import dev.rwalter.ast.SinkClause.SetParallelism;
import dev.rwalter.ast.SinkClause.SetRateLimit;
import dev.rwalter.ast.SinkClause.SetSchema;
import dev.rwalter.ast.SinkClause.SetUnalignedJoin;
import dev.rwalter.ast.SinkClause.SwapWith;
import dev.rwalter.diagnostic.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * The built-in rules that judge a tree, each with its function and the clauses that it concerns. The functions are objects of
 * the rules' own classes, since linking a lambda for each would slow the command's start.
 */
final class RuleTable {
    record Row(Rule rule, Check function, List<Class<?>> clauses) {
        void run(StatementContext context) {
            function.check(context, new Reporter(rule, context));
        }

        private boolean concerns(Class<?> clause) {
            for (Class<?> concerned : clauses) {
                if (concerned.isAssignableFrom(clause)) {
                    return true;
                }
            }
            return false;
        }
    }

    /** A rule skips a node in which an earlier one found an error, so the more basic mistakes come first. */
    private static final List<Row> ROWS = List.of(
            row(Rule.INVALID_NAME, new InvalidName(), SinkClause.class),
            row(Rule.UNKNOWN_OBJECT, new UnknownObject(), Clause.class),
            row(Rule.UNSUPPORTED_RELEASE, new UnsupportedRelease(), Clause.class),
            row(
                    Rule.UNSUPPORTED_CLAUSE,
                    new UnsupportedClause(),
                    RenameTo.class,
                    SetSchema.class,
                    SwapWith.class,
                    OwnerTo.class,
                    SetRateLimit.class,
                    SetUnalignedJoin.class,
                    ConnectorWith.class,
                    FragmentClause.class),
            row(Rule.MULTI_FRAGMENT_RATE_LIMIT, new MultiFragmentRateLimit(), SetFragmentRateLimit.class),
            row(
                    Rule.PARALLELISM_ABOVE_MAX,
                    new ParallelismAboveMax(),
                    SetParallelism.class,
                    SetBackfillParallelism.class),
            row(Rule.NAME_CONFLICT, new NameConflict(), RenameTo.class, SetSchema.class),
            row(
                    Rule.DUPLICATE_PROPERTY,
                    new DuplicateProperty(),
                    ConnectorWith.class,
                    SetConfig.class,
                    ResetConfig.class),
            row(Rule.INVALID_CONFIG, new InvalidConfig(), SetConfig.class, ResetConfig.class),
            row(Rule.UNALTERABLE_PROPERTY, new UnalterableProperty(), ConnectorWith.class),
            row(Rule.INVALID_PROPERTY_VALUE, new InvalidPropertyValue(), ConnectorWith.class),
            row(Rule.CONFLICTING_PROPERTIES, new ConflictingProperties(), ConnectorWith.class),
            row(Rule.UNCHECKED_STATEMENT, new UncheckedStatement(), ConnectorWith.class, SetConfig.class),
            row(Rule.UNRESOLVED_SECRET, new UnresolvedSecret(), ConnectorWith.class),
            row(Rule.NOT_OWNER, new NotOwner(), SinkClause.class),
            row(Rule.SINK_NOT_READY, new SinkNotReady(), SinkClause.class, SetFragmentParallelism.class),
            row(
                    Rule.INEFFECTIVE_CHANGE,
                    new IneffectiveChange(),
                    SwapWith.class,
                    SetParallelism.class,
                    SetBackfillParallelism.class,
                    SetRateLimit.class,
                    SetConfig.class,
                    ConnectorWith.class,
                    FragmentClause.class),
            row(Rule.FORCES_RECOVERY, new ForcesRecovery(), ConnectorWith.class),
            row(Rule.UNDOCUMENTED, new Undocumented(), Clause.class),
            row(Rule.QUOTED_PROPERTY_KEY, new QuotedPropertyKey(), ConnectorWith.class),
            row(Rule.ALTER_IN_TRANSACTION, new AlterInTransaction(), Clause.class),
            row(Rule.LEFT_PAUSED, new LeftPaused(), SetRateLimit.class, SetFragmentRateLimit.class));

    /** Runs after the custom rules, since it reports only a statement in which no other rule has found an error. */
    static final Row LAST = row(Rule.UNVERIFIED_SINK, new UnverifiedSink(), Clause.class);

    private static final ClassValue<List<Row>> BY_CLAUSE = new ClassValue<>() {
        @Override
        protected List<Row> computeValue(Class<?> clause) {
            List<Row> rows = new ArrayList<>();
            for (Row row : ROWS) {
                if (row.concerns(clause)) {
                    rows.add(row);
                }
            }
            return List.copyOf(rows);
        }
    };

    private RuleTable() {}

    /** Returns the rows that concern a clause, in the order in which they run, without {@link #LAST}. */
    static List<Row> rowsFor(Clause clause) {
        return BY_CLAUSE.get(clause.getClass());
    }

    private static Row row(Rule rule, Check function, Class<?>... clauses) {
        return new Row(rule, function, List.of(clauses));
    }
}
