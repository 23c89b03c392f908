package dev.rwalter.ast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.docs.Page;
import dev.rwalter.engine.internal.ClauseSpec;
import dev.rwalter.lint.Linter;
import dev.rwalter.parser.AlterParser;
import dev.rwalter.parser.grammar.RisingWaveAlterLexer;
import dev.rwalter.parser.grammar.RisingWaveAlterParser;
import dev.rwalter.testing.AnyTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.RandomGenerator;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.atn.ATN;
import org.junit.jupiter.api.Test;

/** Fails for each step of adding a clause that the compiler cannot enforce. {@code docs/architecture.md} lists them. */
class NewClauseTest {
    private static final List<Class<?>> CLAUSES = Stream.of(SinkClause.class, FragmentClause.class)
            .flatMap(kind -> Stream.<Class<?>>of(kind.getPermittedSubclasses()))
            .toList();

    @Example
    void theGeneratorOfTreesMakesEveryClause() {
        RandomGenerator<Statement> trees = AnyTree.statements().generator(100);
        Random random = new Random(1);

        assertThat(Stream.generate(() -> trees.next(random).value())
                        .limit(1000)
                        .<Class<?>>map(statement -> statement.clause().getClass()))
                .as("the clauses that AnyTree makes")
                .containsAll(CLAUSES);
    }

    @Example
    void aPlaceholderCanStandForTheValueOfEveryClause() {
        RandomGenerator<Statement> trees = AnyTree.statements().generator(100);
        Random random = new Random(1);
        Linter linter = Linter.builder().build();

        assertThat(Stream.generate(() -> trees.next(random).value().toSql()).limit(1000))
                .filteredOn(sql -> sql.matches("[\\w., ]+ (TO|=) (?!TRUE|FALSE)\\w+"))
                .isNotEmpty()
                .allSatisfy(sql -> assertThat(linter.check(sql.replaceFirst("\\w+$", "\\${x}"))
                                .diagnostics())
                        .as("%s; if the clause takes a name, add its word to StandIns.TAKE_NAMES", sql)
                        .extracting(Diagnostic::rule)
                        .doesNotContain(Rule.UNCHECKED_STATEMENT, Rule.SYNTAX_ERROR, Rule.INVALID_VALUE));
    }

    /** ANTLR makes a class for each rule, and a subclass of that for each of the rule's labels. */
    @Test
    void aBuilderVisitsEveryLabelOfTheGrammar() throws ClassNotFoundException {
        List<Class<?>> visited = new ArrayList<>();
        for (String builder : List.of("TreeBuilder", "OptionBuilder")) {
            Stream.of(Class.forName("dev.rwalter.parser.internal." + builder).getDeclaredMethods())
                    .filter(method -> method.getName().startsWith("visit"))
                    .forEach(method -> visited.add(method.getParameterTypes()[0]));
        }

        assertThat(RisingWaveAlterParser.class.getDeclaredClasses())
                .filteredOn(context -> !context.getSuperclass().equals(ParserRuleContext.class))
                .contains(RisingWaveAlterParser.OwnerToContext.class)
                .allSatisfy(label -> assertThat(visited.contains(label))
                        .as("a builder has a visit method for %s", label.getSimpleName())
                        .isTrue());
    }

    /** A rate limit's keyword has no label of its own. The builder finds its constant by name. */
    @Test
    void everyKeywordOfARateLimitHasAConstant() {
        ATN grammar = RisingWaveAlterParser._ATN;

        assertThat(grammar.nextTokens(grammar.ruleToStartState[RisingWaveAlterParser.RULE_rateLimitKind])
                        .toList())
                .map(RisingWaveAlterParser.VOCABULARY::getSymbolicName)
                .isNotEmpty()
                .isSubsetOf(Stream.of(RateLimitKind.values())
                        .map(RateLimitKind::name)
                        .toList());
    }

    @Test
    void noKeywordIsReserved() {
        List<String> keywords = IntStream.rangeClosed(1, RisingWaveAlterLexer.VOCABULARY.getMaxTokenType())
                .mapToObj(RisingWaveAlterLexer.VOCABULARY::getLiteralName)
                .filter(name -> name != null && name.matches("'\\w+'"))
                .map(name -> name.replace("'", ""))
                .toList();

        assertThat(keywords)
                .contains("SWAP")
                .allSatisfy(word -> assertThat(AlterParser.parse("ALTER SINK " + word + " OWNER TO " + word)
                                .diagnostics())
                        .as("%s is missing from `keyword` in the grammar", word)
                        .isEmpty());
    }

    @Test
    void theManualListsEveryClauseThatSomeReleaseRuns() {
        List<ClauseSpec> listed = Page.read("docs/releases.md").section("Clauses").rows().stream()
                .map(row -> ClauseSpec.of(
                        AlterParser.parse(row.get(0)).orElseThrow().clause()))
                .toList();

        assertThat(ClauseSpec.all()).filteredOn(spec -> spec.since() != null).isSubsetOf(listed);
    }
}
