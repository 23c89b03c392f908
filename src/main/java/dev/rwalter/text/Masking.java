package dev.rwalter.text;

import static dev.rwalter.text.Lexical.at;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values that must not be shown: from a sensitive key to the end of its value, brackets of any kind included.
 * {@link OptionLists} hides more inside our two statements.
 *
 * <p>Keys are sought in the raw text, and tokens are read only from there on: following quotes from the start would let
 * one stray quote turn every later password into code. Where it cannot tell, it hides too much.
 */
public final class Masking {
    /** What stands for a hidden value, whatever its length. */
    public static final String MASK = "***";

    private static final List<String> SENSITIVE_ANYWHERE = List.of(
            "pass",
            "pasw",
            "pwd",
            "secret",
            "token",
            "credential",
            "access",
            "private",
            "jaas",
            "authoriz",
            "jwt",
            "bearer",
            "service_account",
            "service.account");

    /** Too short to look for anywhere: "hourly" holds "url". */
    private static final List<String> SENSITIVE_AT_END_OF_PART =
            List.of("url", "urls", "uri", "dsn", "pem", "pw", "header");

    /** Words that follow a value, or a column that is named like a key, and are no part of a value. */
    private static final List<String> AFTER_VALUE = List.of(
            ("AND OR FROM WHERE AS ORDER GROUP LIMIT FORMAT LOGIN NOLOGIN SUPERUSER NOSUPERUSER CREATEDB CREATEUSER"
                            + " SET VARCHAR TEXT INT BIGINT")
                    .split(" "));

    private static final List<String> TAKE_PASSWORDS =
            List.of("postgres_query", "mysql_query", "file_scan", "secure_compare");

    private static final int FARTHEST_STRAY_QUOTE = 200;

    /** A tag of Jinja. The groups match if it opens or closes a branch or a loop. */
    private static final Pattern BLOCK_TAG =
            Pattern.compile("(?s)\\{%[-+]?\\s*+(?:(if|for)|(endif|endfor))?.{0,200}?%}");

    /** A string in which a template's expression may have quotes of its own. */
    private static final Pattern TEMPLATED_STRING = Pattern.compile("'(?:\\{\\{.{0,200}?}}|[^'])*+'?");

    private final String text;
    private final BitSet hidden = new BitSet();
    private final Matcher tag;

    /** Where the first block comment opens. A value after that may lie inside one. */
    private final int firstComment;

    /** How far the search for an {@code =} has read. Reading that again for each key on the way would be quadratic. */
    private int searched;

    private Masking(String text) {
        this.text = text;
        this.tag = BLOCK_TAG.matcher(text);
        this.firstComment = text.indexOf("/*");
    }

    /** Whether a key's value is a password or the like. */
    public static boolean isSensitive(String key) {
        String name = key.toLowerCase(Locale.ROOT);
        for (String word : SENSITIVE_ANYWHERE) {
            if (name.contains(word)) {
                return true;
            }
        }
        for (String word : SENSITIVE_AT_END_OF_PART) {
            for (int i = name.indexOf(word); i >= 0; i = name.indexOf(word, i + 1)) {
                if (!Character.isLetter(at(name, i + word.length()))) {
                    return true;
                }
            }
        }
        return name.endsWith("key") && !name.endsWith("primary_key") && !name.equals("key");
    }

    /** The indexes of all characters of the text that belong to a sensitive value. */
    public static BitSet find(String text) {
        Masking masking = afterKeySearch(text);
        new OptionLists(text, masking).hideInAllLists();
        return masking.hidden;
    }

    /** One {@code key = value}, masked as it is in a statement. */
    public static String maskOption(String option) {
        Masking masking = afterKeySearch(option);
        new OptionLists(option, masking).hideInList(0);
        return mask(option, masking.hidden, 0, option.length());
    }

    /** The text with each sensitive value masked. */
    public static String mask(String text) {
        return mask(text, find(text), 0, text.length());
    }

    /** Part of the text, with each run of hidden characters masked. */
    public static String mask(String text, BitSet hidden, int start, int end) {
        StringBuilder shown = new StringBuilder(end - start);
        for (int i = start; i < end; i++) {
            if (!hidden.get(i)) {
                shown.append(text.charAt(i));
            } else if (i == start || !hidden.get(i - 1)) {
                shown.append(MASK);
            }
        }
        return shown.toString();
    }

    /** Runs the searches that hold for any statement. They come first, since they pass over keys that are hidden already. */
    private static Masking afterKeySearch(String text) {
        Masking masking = new Masking(text);
        masking.hideValues();
        masking.hideValuesWithoutKeys();
        masking.hideUserInfo();
        masking.searched = 0;
        return masking;
    }

    void hideRange(int start, int end) {
        hidden.set(start, end);
    }

    private void hideValues() {
        String previous = "";
        boolean inLineComment = false;
        for (int start = 0, end; start < text.length(); start = hidden.nextClearBit(Math.max(end, start + 1))) {
            boolean opensComment = text.startsWith("--", start) && at(text, start - 1) <= ' ';
            inLineComment = opensComment || (inLineComment && text.charAt(start) != '\n');
            end = Lexical.isWordStart(text.charAt(start)) ? endOfKey(start) : start;
            if (end == start) {
                continue;
            }
            String word = text.substring(start, end).toUpperCase(Locale.ROOT);
            char before = charBefore(start);
            boolean startsEntry = before == '(' || before == ',';
            boolean followsKeyword = Lexical.isWordPart(before) && AFTER_VALUE.contains(previous);
            // Neither part of "api"."key" is sensitive alone.
            boolean continuesKey = before == '.' || (word.equals("KEY") && !startsEntry && !followsKeyword);
            if (isSensitive(continuesKey && !previous.isEmpty() ? previous + "_" + word : word)) {
                boolean isSinkName = previous.equals("SINK");
                boolean isEntry = startsEntry || !(inLineComment || isSinkName || followsKeyword);
                boolean mayLackQuotes = !isSinkName && word.endsWith("PASSWORD");
                hideAfterKey(end, isEntry, inLineComment, mayLackQuotes);
            }
            previous = word;
        }
    }

    /** Hides what has no key: a secret's value, and the arguments of the functions that take a password. */
    private void hideValuesWithoutKeys() {
        searched = 0;
        boolean afterSecret = false;
        for (int start = 0, end; start < text.length(); start = Math.max(end, start + 1)) {
            end = Lexical.endOfWord(text, start);
            afterSecret |= Lexical.isWord(text, start, end, "SECRET");
            if (afterSecret && Lexical.isWord(text, start, end, "AS")) {
                int value = skipTrivia(end);
                end = opensString(value) || Lexical.isDigit(at(text, value)) ? hide(value, false) : end;
            } else if (end > start
                    && at(text, Lexical.endOfSpace(text, end)) == '('
                    && TAKE_PASSWORDS.contains(text.substring(start, end).toLowerCase(Locale.ROOT))) {
                end = Lexical.endOfSpace(text, end);
                do {
                    end = Lexical.endOfSpace(text, hide(end + 1, true));
                } while (at(text, end) == ',');
            }
        }
    }

    /** Hides the value that may follow the word that ends at {@code end}. */
    private void hideAfterKey(int end, boolean isEntry, boolean inLineComment, boolean mayLackQuotes) {
        boolean isSearched = end < searched;
        int next = skipTrivia(endOfClosingQuote(end));
        int operator = isSearched ? next : skipRestOfKey(next, isEntry);
        boolean hasOperator = Lexical.isWord(text, next, Lexical.endOfWord(text, next), "TO");
        int value = hasOperator ? next + "TO".length() : operator;
        for (; "=:".indexOf(at(text, value)) >= 0 || (hasOperator && at(text, value) == '>'); value++) {
            hasOperator = true;
        }
        int first = hasOperator ? skipTrivia(value) : next;
        // A comment may end in "the new password:", with a statement on the next line.
        boolean isProse = (hasOperator ? at(text, operator) == ':' : inLineComment)
                && Lexical.isWordStart(at(text, first))
                && Lexical.endOfLine(text, end, first) < first;
        // The `=` may be missing, or this may be CREATE USER ... PASSWORD '...'.
        boolean isBareValue = mayLackQuotes && Character.isLetterOrDigit(at(text, next)) && !isKeyword(next);
        if (!isProse && (hasOperator || opensString(next) || isBareValue)) {
            hide(hasOperator ? value : next, isEntry && hasOperator);
        }
    }

    /** Skips a key's further parts: after a dot, a hyphen or a template's tag, and in a list also after a space. */
    private int skipRestOfKey(int from, boolean isEntry) {
        int next = from;
        while (true) {
            char c = at(text, next);
            boolean isFurtherWord =
                    isEntry && Lexical.isWordStart(c) && !Lexical.isLineEnd(charBefore(next)) && !isKeyword(next);
            int part = c == '.' || c == '-' ? next + 1 : endOfTag(next);
            if (part == next && !isFurtherWord) {
                return next;
            }
            part = skipTrivia(part);
            next = skipTrivia(endOfClosingQuote(endOfKey(isQuote(at(text, part)) ? part + 1 : part)));
        }
    }

    /** Hides the value that follows an offset, and returns its end. */
    int hide(int from, boolean isEntry) {
        int end = endOfValue(from, isEntry);
        hidden.set(Lexical.endOfSpace(text, from), end);
        return end;
    }

    /**
     * The end of a value, and of whatever a stray quote or space may have cut off from it.
     *
     * @param isEntry whether it is in a list such as {@code (key = value, ...)}, where no keyword or line end ends it
     */
    int endOfValue(int from, boolean isEntry) {
        int start = Lexical.endOfSpace(text, from);
        Tokenizer token = Tokenizer.of(text, start, text.length());
        int first = token.start();
        int end = first;
        int brackets = 0;
        int blocks = 0;
        for (boolean isShown = isSecretName(token.copy());
                !isShown && !token.atEnd() && !beginsOtherText(token, start);
                token.resumeAt(end).next()) {
            if (blocks == 0 && (brackets == 0 || token.is(';')) && isSeparator(token, first)) {
                break;
            } else if (endOfTag(token.start()) > token.start()) {
                blocks = Math.max(0, blocks + (tag.start(1) >= 0 ? 1 : tag.start(2) >= 0 ? -1 : 0));
                end = tag.end();
            } else {
                brackets = Math.max(0, brackets + token.bracketStep());
                end = endOfPart(token, end > first);
            }
            if (!isEntry && blocks + brackets == 0 && endsOutsideList(end)) {
                break;
            }
        }
        return end;
    }

    /** The name in {@code SECRET name} is not itself a secret. */
    private boolean isSecretName(Tokenizer token) {
        boolean isName = token.is("SECRET") && advance(token).isName();
        while (isName && advance(token).is('.')) {
            isName = advance(token).isName();
        }
        return isName && (token.atEnd() || token.is(',') || token.is(')') || token.is(';'));
    }

    /** Unlike the tokenizer's own method, this skips no comment a second time. */
    private Tokenizer advance(Tokenizer token) {
        token.resumeAt(skipTrivia(token.end())).next();
        return token;
    }

    /** Whether the comment around a value ends here or a statement begins, even with a bracket left open. */
    private boolean beginsOtherText(Tokenizer token, int valueStart) {
        return (text.startsWith("*/", token.start()) && firstComment >= 0 && firstComment < valueStart)
                || (token.is("ALTER") && AlterDetector.endOfWords(text, token.start()) > token.end());
    }

    /** Punctuation ends a value, unless it is in the midst of a bare word, or of a string with a stray quote. */
    private boolean isSeparator(Tokenizer token, int valueStart) {
        if (!token.is(',') && !token.is(';') && !token.is(')')) {
            return false;
        }
        char before = at(text, token.start() - 1);
        char after = at(text, token.end());
        boolean isInsideWord =
                token.start() > valueStart && before > ' ' && before != '}' && !isQuote(before) && after > ' ';
        return (!isInsideWord || after == ';') && !hasStrayQuoteAfter(token.end());
    }

    /** Outside a list, a value ends before a keyword or with its line. Only a string can go on after a line end. */
    private boolean endsOutsideList(int valueEnd) {
        int next = Lexical.endOfSpace(text, valueEnd);
        int wordEnd = Lexical.endOfWord(text, next);
        return Lexical.endOfLine(text, valueEnd, next) < next
                ? at(text, wordEnd) != '\''
                : next > valueEnd && wordEnd > next && isKeyword(next) && !hasStrayQuoteAfter(wordEnd);
    }

    /** Whether the next quote on the line closes a word, as that after the second {@code b} of {@code 'a';b'} does. */
    private boolean hasStrayQuoteAfter(int from) {
        for (int i = from; i < Math.min(text.length(), from + FARTHEST_STRAY_QUOTE); i++) {
            char c = text.charAt(i);
            if (c == '\'') {
                char before = text.charAt(i - 1);
                boolean isPrefix = "EeNnXx".indexOf(before) >= 0 && !Lexical.isWordPart(at(text, i - 2));
                // Base64 ends in `=`.
                boolean endsEntry = at(text, i + 1) == ')' || (at(text, i + 1) == ',' && at(text, i + 2) <= ' ');
                return before > ' ' && (endsEntry || "=(,[".indexOf(before) < 0) && !isPrefix;
            } else if (Lexical.isLineEnd(c) || text.startsWith("--", i) || text.startsWith("/*", i)) {
                break;
            }
        }
        return false;
    }

    /** A string with a template's expression in it, and a pair of curly quotes, each count as one token. */
    int endOfPart(Tokenizer token, boolean followsPart) {
        int start = token.start();
        char quote = Lexical.straightened(text.charAt(start));
        for (int i = start + 1; quote != 0 && i < text.length(); i++) {
            if (text.charAt(i) == quote || Lexical.straightened(text.charAt(i)) == quote) {
                return i + 1;
            }
        }
        if (quote != 0) {
            return text.length();
        } else if (followsPart && isQuote(text.charAt(start)) && Character.isLetterOrDigit(text.charAt(start - 1))) {
            // A quote straight after a value is an apostrophe, or closes a string that the key itself is in.
            return start + 1;
        }
        Matcher string = TEMPLATED_STRING.matcher(text).region(start, text.length());
        return Math.max(token.end(), string.lookingAt() ? string.end() : 0);
    }

    /** Hides the password of each {@code user:password@host}, which may itself hold {@code :} and {@code @}. */
    private void hideUserInfo() {
        int colon = -1;
        int hiddenUntil = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\'' && at(text, i + 1) == '\'') {
                i++;
            } else if (c <= ' ' || c == '\'' || (c == ':' && text.startsWith("//", i + 1))) {
                colon = -1;
            } else if (c == ':' && colon < 0) {
                colon = i;
            } else if (c == '@' && colon >= 0) {
                hidden.set(Math.max(colon + 1, hiddenUntil), i);
                hiddenUntil = i;
            }
        }
    }

    private int endOfKey(int start) {
        int end = start;
        while (Lexical.isWordPart(at(text, end)) || at(text, end) == '.') {
            end++;
        }
        return end;
    }

    private boolean isKeyword(int word) {
        return Tokenizer.of(text, word, word + 1).isAny(AFTER_VALUE);
    }

    private int endOfClosingQuote(int keyEnd) {
        return isQuote(at(text, keyEnd)) && !Character.isLetterOrDigit(at(text, keyEnd + 1)) ? keyEnd + 1 : keyEnd;
    }

    /** The end of the template's tag at an index, or that index if there is none. */
    int endOfTag(int start) {
        return at(text, start) == '{' && tag.region(start, text.length()).lookingAt() ? tag.end() : start;
    }

    /** The character before a word, its opening quote and any spaces on its line. */
    private char charBefore(int word) {
        int i = isQuote(at(text, word - 1)) ? word - 2 : word - 1;
        while (at(text, i) == ' ' || at(text, i) == '\t') {
            i--;
        }
        return at(text, i);
    }

    private int skipTrivia(int from) {
        int end = from < searched ? from : Lexical.endOfTrivia(text, from);
        while (Lexical.mayBeSpace(at(text, end)) || Lexical.isSpace(at(text, end))) {
            end++;
        }
        searched = Math.max(searched, end);
        return end;
    }

    private boolean opensString(int index) {
        return isQuote(at(text, index))
                || (Lexical.isWordStart(at(text, index)) && at(text, index + 1) == '\'')
                || at(text, index) == '$'
                || text.startsWith("{{", index);
    }

    static boolean isQuote(char c) {
        return c == '\'' || c == '"' || c == '`' || Lexical.straightened(c) != 0;
    }
}
