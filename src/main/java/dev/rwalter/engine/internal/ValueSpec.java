package dev.rwalter.engine.internal;

import static dev.rwalter.text.Display.code;

import dev.rwalter.engine.Release;
import dev.rwalter.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values that a key takes.
 *
 * @param type how the text is read
 * @param range the bounds of a number, if it has more than those of its type
 * @param choices the words that are taken, if only some are
 */
public record ValueSpec(ValueType type, @Nullable Range range, List<Choice> choices) {
    public static final ValueSpec ANY_TEXT = new ValueSpec(ValueType.TEXT, null, List.of());

    /**
     * Bounds that hold from some release.
     *
     * @param min the least value
     * @param max the greatest, or {@link Long#MAX_VALUE} for that of the type
     * @param since the first release with these bounds
     */
    public record Range(long min, long max, Release since) {
        boolean excludes(double number) {
            return number < (double) min || (max != Long.MAX_VALUE && number > (double) max);
        }
    }

    /**
     * One word that is taken.
     *
     * @param spellings the usual one first
     * @param since the first release that takes it
     */
    public record Choice(List<String> spellings, Release since) {}

    static ValueSpec of(String type, String limits) {
        Range range = null;
        List<Choice> choices = new ArrayList<>();
        for (Map.Entry<String, Release> limit : Table.dated(limits).entrySet()) {
            String text = limit.getKey();
            int dots = text.indexOf("..");
            if (dots < 0) {
                choices.add(new Choice(List.of(text.split("=", -1)), limit.getValue()));
            } else {
                long max = text.endsWith("..") ? Long.MAX_VALUE : Long.parseLong(text.substring(dots + 2));
                range = new Range(Long.parseLong(text.substring(0, dots)), max, limit.getValue());
            }
        }
        return new ValueSpec(ValueType.valueOf(type.toUpperCase(Locale.ROOT).replace('-', '_')), range, choices);
    }

    /** Whether a value is right, leaving aside that a choice may need a later release: see {@link #since}. */
    public boolean takes(String value, Release release) {
        if (!choices.isEmpty()) {
            return choice(value) != null;
        }
        return type.reads(value)
                && (range == null || !release.isAtLeast(range.since()) || !range.excludes(number(value)));
    }

    /** The first release that knows a value. */
    public Release since(String value) {
        Choice choice = choice(value);
        return choice == null ? Feature.OLDEST.since() : choice.since();
    }

    /** The values in words, such as "a whole number from 1 to 1000". */
    public String describe(Release release) {
        return switch (type) {
            case BOOL -> "`true` or `false`, in lower case";
            case BOOL_ANY_CASE -> "`true` or `false`";
            case U16, U32, U64, I32, I64 -> "a whole number" + bounds(release);
            case SMALL_FLOAT -> "a number, with a point if it is above 65535";
            case FLOAT -> "a number" + bounds(release);
            case CHOICE, CHOICE_ANY_CASE ->
                Display.anyOf(choices.stream()
                        .filter(choice -> release.isAtLeast(choice.since()))
                        .map(choice -> code(choice.spellings().get(0)))
                        .toList());
            case TEXT -> "any text";
            case DURATION -> "a duration such as `5s`";
            case LIST -> "a list";
        };
    }

    private String bounds(Release release) {
        if (range != null && release.isAtLeast(range.since())) {
            return " from " + range.min() + (range.max() == Long.MAX_VALUE ? "" : " to " + range.max());
        } else if (!type.isInteger()) {
            return "";
        }
        String least = type.isSigned() ? " from " + (-1L << type.bits()) : " from 0";
        return type.bits() == 64 ? least : least + " to " + ~(-1L << type.bits());
    }

    private @Nullable Choice choice(String value) {
        for (Choice choice : choices) {
            if (choice.spellings().contains(type == ValueType.CHOICE ? value : value.toLowerCase(Locale.ROOT))) {
                return choice;
            }
        }
        return null;
    }

    /** The size of a value that its numeric type {@linkplain ValueType#reads reads}. */
    public static double number(String value) {
        return switch (Character.toLowerCase(value.charAt(value.length() - 1))) {
            case 'f', 'y' -> value.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            case 'n' -> Double.NaN;
            default -> Double.parseDouble(value);
        };
    }
}
