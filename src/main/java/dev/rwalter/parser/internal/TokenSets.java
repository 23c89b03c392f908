package dev.rwalter.parser.internal;

import dev.rwalter.parser.grammar.AlterGrammar;
import dev.rwalter.parser.grammar.AlterLexer;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.misc.IntervalSet;

/** The kinds of token that error messages tell apart. */
final class TokenSets {
    static final Set<Integer> CLAUSE_VERBS = Set.of(
            AlterLexer.SET,
            AlterLexer.RESET,
            AlterLexer.CONNECTOR,
            AlterLexer.OWNER,
            AlterLexer.RENAME,
            AlterLexer.SWAP);

    static final Set<Integer> RATE_LIMITS = Set.of(
            AlterLexer.BACKFILL_RATE_LIMIT,
            AlterLexer.SINK_RATE_LIMIT,
            AlterLexer.SOURCE_RATE_LIMIT,
            AlterLexer.DML_RATE_LIMIT,
            AlterLexer.RATE_LIMIT);

    static final Set<Integer> PARALLELISMS = Set.of(AlterLexer.PARALLELISM, AlterLexer.BACKFILL_PARALLELISM);

    static final Set<Integer> OTHER_SETTINGS = Set.of(AlterLexer.RESOURCE_GROUP, AlterLexer.SCHEMA, AlterLexer.CONFIG);

    private TokenSets() {}

    static boolean isKeyword(int type) {
        String literal = AlterGrammar.VOCABULARY.getLiteralName(type);
        return literal != null && Character.isLetter(literal.charAt(1));
    }

    static boolean isSetting(int type) {
        return RATE_LIMITS.contains(type) || PARALLELISMS.contains(type) || OTHER_SETTINGS.contains(type);
    }

    static List<String> keywords(IntervalSet types) {
        return types.toList().stream()
                .filter(TokenSets::isKeyword)
                .map(AlterGrammar.VOCABULARY::getSymbolicName)
                .toList();
    }
}
