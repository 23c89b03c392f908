package dev.rwalter.text;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.text.Tokenizer.Kind;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides the values in the option lists of ALTER SINK and ALTER FRAGMENT. No list of sensitive words covers a typo such as
 * {@code pssword}, so a string is shown only as a key, or as the value of a known key that is not sensitive.
 *
 * <p>The statement may have a typo anywhere, so two signs each find a list: the statement's first words, and the words
 * before the list's bracket.
 */
final class OptionLists {
    private static final int NONE = -1;

    private static final Pattern LIST = Pattern.compile("(?i)(?:CONNECTOR\\s++WITH|SET\\s++CONFIG)\\s*+\\(");

    private static final Pattern OTHER_ALTER =
            Pattern.compile("(?i)ALTER\\s++(?:SOURCE|TABLE|CONNECTION|MATERIALIZED|INDEX)\\s");

    /** The clauses whose brackets and strings are no options. */
    private static final Pattern NO_OPTIONS = Pattern.compile(
            "(?i)RESET\\s++CONFIG|SWAP\\s++WITH|SET\\s++(?:\\w*(?:PARALLELISM|RATE_LIMIT)|RESOURCE_GROUP|SCHEMA)");

    private static final Pattern QUOTED_NAME = Pattern.compile("\"[^\"=\\n]++\"(?=[\\s.;])");

    /** What shows that the {@code ;} or {@code )} before it is a typo: the list's bracket, or more of its entries. */
    private static final Pattern MORE_OF_LIST =
            Pattern.compile("(?i)\\w*+\\s*+(?:WITH|CONFIG)?+\\s*+\\(|[\\s,]*+['\"]?+[\\w.]*+['\"]?+\\s*+=");

    private static final Pattern CONSTANT = Pattern.compile("(?i)[\\d.]++(?:e-?\\d++)?|TRUE|FALSE|NULL|DEFAULT");

    private static final Pattern NAMED_OBJECT =
            Pattern.compile("(?i)(?:SECRET|CONNECTION)\\s++[\\w$.\"]++(?:\\s++AS\\s++FILE)?(?=\\s*+(?:[,);]|$))");

    /** A template's expression, whose brackets and quotes are not those of SQL. */
    private static final Pattern EXPRESSION = Pattern.compile("(?s)\\{\\{.{0,200}?}}|\\$\\{[^{}]{0,200}+}");

    /** A key and its string. */
    private static final Pattern ENTRY = Pattern.compile("(?<![\\w.])([\\w.]++)['\"]?+\\s*+=\\s*+((?:'[^']*+'?+)++)");

    private enum Statement {
        OURS,
        OTHER_ALTER,
        UNKNOWN
    }

    private final String text;
    private final Masking masking;

    OptionLists(String text, Masking masking) {
        this.text = text;
        this.masking = masking;
    }

    /** Finds the lists without following quotes, since a stray one would turn them into strings. */
    void hideInAllLists() {
        Statement statement = Statement.UNKNOWN;
        for (int start = 0, end; start < text.length(); start = Math.max(end, start + 1)) {
            end = Lexical.endOfWord(text, start);
            char c = text.charAt(start);
            if (Lexical.isWord(text, start, end, "ALTER")) {
                statement = statementAt(start);
            } else if (c == ';' && !isAt(MORE_OF_LIST, start + 1)) {
                statement = Statement.UNKNOWN;
            } else if (statement != Statement.OURS) {
                boolean mayBeOurs = statement == Statement.UNKNOWN && "CcSs".indexOf(c) >= 0;
                end = mayBeOurs && isAt(LIST, start) ? hideInList(end) : end;
            } else if (c == '"') {
                // A sink's name may hold brackets and keywords.
                end = endOf(QUOTED_NAME, start);
            } else if (isAt(NO_OPTIONS, start)) {
                statement = Statement.UNKNOWN;
            } else if (c == '('
                    || Lexical.isWord(text, start, end, "SET")
                    || Lexical.isWord(text, start, end, "WITH")) {
                end = hideInList(c == '(' ? start : end);
            }
        }
    }

    /** Prose in a comment may name the statement too, and its apostrophes would hide the lines after it. */
    private Statement statementAt(int alter) {
        if (isOurAlter(alter) && AlterDetector.beginsStatement(text, alter, true)) {
            return Statement.OURS;
        }
        return isAt(OTHER_ALTER, alter) ? Statement.OTHER_ALTER : Statement.UNKNOWN;
    }

    /** Hides the values of the list at an offset, with or without its brackets. Returns where the list ends. */
    int hideInList(int from) {
        StringBuilder key = new StringBuilder();
        Tokenizer token = new Tokenizer(text, from, text.length());
        int brackets = 0;
        for (int end;
                token.next() != Kind.END && !(token.is("ALTER") && isOurAlter(token.start()));
                token.resumeAt(end)) {
            int start = token.start();
            end = token.end();
            if (token.is('(') || isSeparator(token)) {
                // After a key, a `)` or `;` may be a typo for the `=`.
                boolean mayEnd = key.isEmpty() && (token.is(';') || (token.is(')') && brackets <= 1));
                if (mayEnd && !isAt(MORE_OF_LIST, end)) {
                    break;
                }
                brackets += token.bracketStep();
                key.setLength(0);
            } else if (token.kind() == Kind.COMMENT) {
                hideInComment(start, end);
            } else if (masking.endOfTag(start) > start) {
                end = masking.endOfTag(start);
            } else if (isQuoted(token) && isKeyPart(key, token)) {
                end = masking.endOfPart(token, false);
                key.append(content(start, end));
            } else if (token.is('=') || isQuoted(token) || isBareValue(key, token)) {
                end = hideUnlessHarmless(key.toString(), token.is('=') ? end : start);
                key.setLength(0);
            } else if (!Lexical.mayBeSpace(text.charAt(start))) {
                key.append(token.text().toLowerCase(Locale.ROOT));
            }
        }
        return token.start();
    }

    private boolean isOurAlter(int alter) {
        return AlterDetector.endOfWords(text, alter) > alter + "ALTER".length();
    }

    private boolean isKeyPart(StringBuilder key, Tokenizer token) {
        int end = masking.endOfPart(token, false);
        boolean mayFollow = key.isEmpty() || key.charAt(key.length() - 1) == '.';
        String content = content(token.start(), end);
        char next = at(text, Lexical.endOfTrivia(text, end));
        return mayFollow && content.indexOf('=') < 0 && (next == '=' || next == '.' || KnownKeys.contains(content));
    }

    /** Whether a word is the last of an entry such as {@code pssword abc}, which lacks both its {@code =} and its quotes. */
    private boolean isBareValue(StringBuilder key, Tokenizer token) {
        return (token.kind() == Kind.WORD || token.kind() == Kind.NUMBER)
                && !key.isEmpty()
                && Lexical.isSpace(text.charAt(token.start() - 1))
                && endsEntry(token.end());
    }

    /** Takes the value that follows an offset, and returns its end. */
    private int hideUnlessHarmless(String key, int from) {
        Tokenizer value = Tokenizer.of(text, from, text.length());
        if (value.atEnd()) {
            return from;
        } else if (isAt(NAMED_OBJECT, value.start())) {
            return endOf(NAMED_OBJECT, value.start());
        }
        boolean isSensitive = Masking.isSensitive(key);
        int end = isSensitive ? NONE : KnownKeys.contains(key) ? endOfHarmless(value.copy()) : endOfConstant(value);
        // A separator in the value's place may be a typo for the opening quote.
        return end != NONE ? end : masking.hide(isSeparator(value) ? value.end() : from, true);
    }

    /** The end of a number or the like, or {@link #NONE} if it may be the start of a string that lacks a quote. */
    private int endOfConstant(Tokenizer value) {
        int end = value.end();
        boolean isWhole = CONSTANT.matcher(value.text()).matches()
                && ((Lexical.isSpace(at(text, end)) && isAt(MORE_OF_LIST, end))
                        || masking.endOfValue(value.start(), true) == end);
        return isWhole ? end : NONE;
    }

    /** The end of a harmless key's value, or {@link #NONE} if it may lack its closing quote and hold the next entry. */
    private int endOfHarmless(Tokenizer value) {
        if (isAt(EXPRESSION, value.start())) {
            return endOf(EXPRESSION, value.start());
        }
        // psql's :'name' is one value.
        value.accept(':');
        if (!isQuoted(value)) {
            return value.end();
        }
        int start = value.start();
        int end = masking.endOfPart(value, false);
        int lineEnd = Lexical.endOfLine(text, start, end);
        boolean isCurly = value.kind() == Kind.SYMBOL;
        boolean isClosed = isCurly
                ? Lexical.endOfCurlyQuoted(text, start) == end
                : value.kind() != Kind.UNCLOSED && !Character.isLetterOrDigit(at(text, end));
        boolean holdsEquals = text.substring(start, isClosed ? end : lineEnd).contains("=");
        if (isClosed
                && (!holdsEquals
                        || (endsEntry(end) && !content(start, end).strip().endsWith("=")))) {
            return end;
        }
        boolean mayEndWithLine = text.charAt(start) == '\'' && (lineEnd < end || value.kind() == Kind.UNCLOSED);
        return mayEndWithLine && !holdsEquals ? lineEnd : NONE;
    }

    /** A comment among the entries is often an entry that was taken out. */
    private void hideInComment(int start, int end) {
        for (Matcher entry = ENTRY.matcher(text).region(start, end); entry.find(); ) {
            // The search for sensitive keys has covered the known ones that are.
            if (!KnownKeys.contains(entry.group(1).toLowerCase(Locale.ROOT))) {
                masking.hideRange(entry.start(2), entry.end(2));
            }
        }
    }

    private boolean endsEntry(int valueEnd) {
        int next = Lexical.endOfTrivia(text, valueEnd);
        return next == text.length() || ",);".indexOf(text.charAt(next)) >= 0;
    }

    private static boolean isSeparator(Tokenizer token) {
        return token.is(',') || token.is(')') || token.is(';');
    }

    private boolean isQuoted(Tokenizer token) {
        return token.kind() == Kind.STRING
                || token.kind() == Kind.QUOTED_NAME
                || token.kind() == Kind.UNCLOSED
                || Masking.isQuote(at(text, token.start()));
    }

    private String content(int start, int end) {
        return text.substring(start + 1, Math.max(start + 1, end - 1)).toLowerCase(Locale.ROOT);
    }

    private boolean isAt(Pattern pattern, int offset) {
        return endOf(pattern, offset) != NONE;
    }

    private int endOf(Pattern pattern, int offset) {
        Matcher matcher = pattern.matcher(text).region(offset, text.length());
        return matcher.lookingAt() ? matcher.end() : NONE;
    }
}
