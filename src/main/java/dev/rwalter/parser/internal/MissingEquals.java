package dev.rwalter.parser.internal;

import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.AS;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.CLOSE;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.COMMA;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.CONNECTION;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.DEFAULT;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.DEFERRED;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.DOT;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.EQUALS;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.ESCAPE_STRING;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.FALSE;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.NUMBER;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.OPEN;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.OTHER;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.RESOURCE_GROUP;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.SECRET;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.STRING;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.TO;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.TRUE;
import static dev.rwalter.parser.grammar.RisingWaveAlterLexer.WORD;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Fix;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.List;

/** Explains a setting or key that has no {@code =}, and supplies it where a whole value follows. */
final class MissingEquals {
    private MissingEquals() {}

    static Diagnostic explain(ParseFailure failure) {
        Diagnostic found = SyntaxErrors.mismatch(failure);
        List<Fix.Edit> edits =
                values(failure).stream().map(place -> insertion(failure, place)).toList();
        return edits.isEmpty()
                ? found
                : found.withHelp("put `=` before the value").withFix(new Fix(edits));
    }

    /** The places of the values that lack their {@code =}, in a failure that expects one. */
    static List<Integer> values(ParseFailure failure) {
        if (failure.expects(TO)) {
            return isWholeSettingValue(failure) ? List.of(0) : List.of();
        }
        // The search ends with the list, or with the first entry that has another mistake: the rest may be other SQL.
        List<Integer> values = new ArrayList<>();
        int place = 0;
        while (failure.type(place) == EQUALS || isWholeEntryValue(failure, place)) {
            if (failure.type(place) != EQUALS) {
                values.add(place);
            }
            do {
                place++;
            } while (isValuePart(failure, place));
            if (failure.type(place) != COMMA || !isKeyPart(failure, place + 1)) {
                break;
            }
            do {
                place += 2;
            } while (failure.type(place) == DOT && isKeyPart(failure, place + 1));
        }
        return values;
    }

    private static boolean isKeyPart(ParseFailure failure, int place) {
        return failure.isName(place) || failure.type(place) == STRING;
    }

    /** Whether a token is the first after {@code =}, or belongs to a value such as {@code SECRET db.name AS FILE}. */
    private static boolean isValuePart(ParseFailure failure, int place) {
        return switch (failure.type(place - 1)) {
            case EQUALS -> !failure.isEnd(place) && failure.type(place) != OTHER && failure.type(place) != CLOSE;
            case SECRET, CONNECTION, DOT, AS -> failure.isName(place);
            default -> failure.type(place) == DOT || failure.type(place) == AS;
        };
    }

    private static boolean isWholeEntryValue(ParseFailure failure, int place) {
        // In a list that was never closed, `SELECT 1, 2` is the next statement.
        if (failure.isWord(place - 1, "SELECT")) {
            return false;
        }
        int next = failure.type(place + 1);
        return switch (failure.type(place)) {
            // `a .5` may as well be a broken key.
            case NUMBER ->
                (next == COMMA || next == CLOSE) && !failure.text(place).startsWith(".");
            case STRING, ESCAPE_STRING, TRUE, FALSE -> next == COMMA || next == CLOSE;
            default -> false;
        };
    }

    private static boolean isWholeSettingValue(ParseFailure failure) {
        int last = failure.isWord(0, "BOUNDED", "RATIO") && failure.type(1) == OPEN && failure.type(3) == CLOSE ? 3 : 0;
        boolean isValue = switch (failure.type(0)) {
            case NUMBER, STRING, DEFAULT -> true;
            case WORD -> last > 0 || failure.isWord(0, "ADAPTIVE") || isGroupName(failure);
            default -> false;
        };
        return isValue && (failure.isEnd(last + 1) || failure.type(last + 1) == DEFERRED);
    }

    /** {@code TOrg1} may lack a space, and a word on another line may be the next statement, as {@code FLUSH} is. */
    private static boolean isGroupName(ParseFailure failure) {
        int start = failure.token(0).getStartIndex();
        return failure.type(-1) == RESOURCE_GROUP
                && !failure.text(0).regionMatches(true, 0, "TO", 0, 2)
                && Lexical.endOfLine(failure.input().text(), failure.token(-1).getStopIndex(), start) == start;
    }

    private static Fix.Edit insertion(ParseFailure failure, int place) {
        int at = failure.span(place - 1).end();
        return new Fix.Edit(new Span(at, at), at == failure.span(place).start() ? " = " : " =");
    }
}
