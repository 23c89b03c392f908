package dev.rwalter.text;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Tokenizer.Kind;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Finds where a script may lack a quote. From there on the tokenizer reads SQL as strings and the content of strings as SQL.
 * A second mistake, or an apostrophe in a comment, can make the quotes pair up again, so counting them is not enough.
 */
public final class MissingQuotes {
    private static final Pattern PUNCTUATION = Pattern.compile("[,;()=\r\n]");
    private static final Pattern END_OF_STATEMENT = Pattern.compile("\\);|;\\s");

    /** A string that begins as the rest of a list's line does, or that ends with the list's next key. */
    private static final Pattern PART_OF_LIST = Pattern.compile("^['\"][,)];?\\R|,\\s*+[\\w.]++\\s*+=\\s*+['\"]$");

    private MissingQuotes() {}

    /** Returns where the first statement that may lack a quote begins; nothing if the script shows no sign of one. */
    public static OptionalInt find(String sql) {
        OptionalInt suspect = OptionalInt.empty();
        int brackets = 0;
        int lastSemicolon = 0;
        int lastSemicolonAtLineEnd = 0;
        for (Tokenizer token = Tokenizer.of(sql, 0, sql.length()); !token.atEnd(); token.advance()) {
            int start = token.start();
            brackets = Math.max(0, brackets + token.bracketStep());
            if (token.is(';') && brackets == 0) {
                int next = Lexical.endOfTrivia(sql, token.end());
                lastSemicolon = token.end();
                if (Lexical.endOfLine(sql, lastSemicolon, next) < next) {
                    lastSemicolonAtLineEnd = lastSemicolon;
                }
            }
            boolean isString = token.kind() == Kind.STRING || token.kind() == Kind.QUOTED_NAME;
            boolean isMistake = token.kind() == Kind.UNCLOSED || (isString && isInsideOut(sql, start, token.end()));
            if (Lexical.straightened(sql.charAt(start)) != 0) {
                int end = Lexical.endOfCurlyQuoted(sql, start);
                isMistake = end == Lexical.UNCLOSED;
                token.resumeAt(Math.max(end, token.end()));
            }
            // The mistake may show only some strings later than the first one that was misread.
            if (suspect.isEmpty() && (isMistake || (isString && mayEndAtOpeningQuote(sql, token.end())))) {
                // If this quote closes a string that was never opened, a `;` before it on its line may be inside that
                // string.
                suspect = OptionalInt.of(mayOpenString(sql, start) ? lastSemicolon : lastSemicolonAtLineEnd);
            }
            if (isMistake) {
                return suspect;
            }
        }
        return OptionalInt.empty();
    }

    /** Whether a string looks like what lies between two strings, as {@code ', user = '} does in {@code a', user = 'b}. */
    private static boolean isInsideOut(String sql, int start, int end) {
        if (Lexical.isWordPart(at(sql, start - 1)) || Character.isLetterOrDigit(at(sql, end))) {
            return end - start == "''".length()
                    || PUNCTUATION.matcher(sql).region(start, end).find();
        }
        // A function's body in dollar quotes is meant to hold statements.
        if (sql.charAt(start) == '$'
                || !END_OF_STATEMENT.matcher(sql).region(start, end).find()) {
            return PART_OF_LIST.matcher(sql).region(start, end).find();
        }
        String content = sql.substring(start + 1, end - 1).strip();
        boolean mayEndInComment = content.contains("--") || content.contains("/*");
        return mayEndInComment || (mayEndAtOpeningQuote(sql, end) && !content.endsWith(";"));
    }

    private static boolean mayEndAtOpeningQuote(String sql, int end) {
        int quote = sql.charAt(end - 1) == '$' ? sql.lastIndexOf('$', end - 2) : end - 1;
        return mayOpenString(sql, "EeNnXx".indexOf(sql.charAt(quote - 1)) >= 0 ? quote - 1 : quote);
    }

    private static boolean mayOpenString(String sql, int quote) {
        char before = at(sql, quote - 1);
        return Lexical.isSpace(before) || Lexical.isFalseSpace(before) || "(,=[|>".indexOf(before) >= 0;
    }
}
