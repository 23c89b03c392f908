package dev.rwalter.engine.internal;

import dev.rwalter.text.Lexical;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;

/** The type that the server reads a value's text as. */
public enum ValueType {
    BOOL,
    BOOL_ANY_CASE,
    U16,
    U32,
    U64,
    I32,
    I64,
    FLOAT,
    /** A CONFIG value of 32 bits, which takes only a small number without a point. */
    SMALL_FLOAT,
    CHOICE,
    CHOICE_ANY_CASE,
    TEXT,

    DURATION,
    /** SQL has no way to write one. */
    LIST;

    private static final int LONGEST_INTEGER = 20;

    /** Most runs never need it, and it is compiled only for those that do. */
    private static final class Floats {
        static final Pattern PATTERN =
                Pattern.compile("(?i)[+-]?((\\d++\\.?\\d*+|\\.\\d++)(e[+-]?\\d++)?|inf|infinity|nan)");
    }

    /** Whether text is of this type, by the rules of Rust's own parsing. */
    public boolean reads(String text) {
        return switch (this) {
            case BOOL -> text.equals("true") || text.equals("false");
            case BOOL_ANY_CASE -> BOOL.reads(text.toLowerCase(Locale.ROOT));
            case U16, U32, U64, I32, I64 -> readsInteger(text);
            case FLOAT, SMALL_FLOAT ->
                Lexical.isDigits(text)
                        || (!text.isEmpty() && Floats.PATTERN.matcher(text).matches());
            case CHOICE, CHOICE_ANY_CASE, TEXT -> true;
            case DURATION -> Durations.isValid(text);
            case LIST -> false;
        };
    }

    public boolean isInteger() {
        return bits() > 0;
    }

    public boolean isText() {
        return this == TEXT || this == CHOICE || this == CHOICE_ANY_CASE || this == DURATION;
    }

    boolean isSigned() {
        return this == I32 || this == I64;
    }

    /** How many bits the largest value has; 0 for what is no integer. */
    int bits() {
        return switch (this) {
            case U16 -> 16;
            case I32 -> 31;
            case U32 -> 32;
            case I64 -> 63;
            case U64 -> 64;
            default -> 0;
        };
    }

    private boolean readsInteger(String text) {
        boolean negative = isSigned() && text.startsWith("-");
        int start = negative || text.startsWith("+") ? 1 : 0;
        if (start == text.length() || Lexical.endOfDigits(text, start) < text.length()) {
            return false;
        }
        while (start < text.length() - 1 && text.charAt(start) == '0') {
            start++;
        }
        return text.length() - start <= LONGEST_INTEGER
                && new BigInteger((negative ? "-" : "") + text.substring(start)).bitLength() <= bits();
    }
}
