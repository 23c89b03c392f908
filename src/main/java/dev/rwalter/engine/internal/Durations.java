package dev.rwalter.engine.internal;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The server's durations: numbers with units, as in {@code 1m 30s}, that are added or multiplied. */
final class Durations {
    private static final Pattern TERM = Pattern.compile("\\G([+*]?)\\s*+(\\d++)\\s*+([a-zµ]*+)\\s*+");
    private static final double SECOND = 1e9;
    private static final double DAY = 86_400 * SECOND;
    private static final Map<String, Double> NANOSECONDS = Map.of(
            " y year ",
            365 * DAY,
            " mon month ",
            30 * DAY,
            " w week ",
            7 * DAY,
            " d day ",
            DAY,
            " h hr hour ",
            3600 * SECOND,
            " m min minute ",
            60 * SECOND,
            " s sec second ",
            SECOND,
            " ms msec millisecond ",
            1e6,
            " us usec usecond µs µsec µsecond microsecond ",
            1e3,
            " ns nsec nanosecond ",
            1.0);

    private Durations() {}

    /** The server counts nanoseconds in 64 bits. That is tested for each term, and not for a sum or a product. */
    static boolean isValid(String text) {
        String terms = text.strip().toLowerCase(Locale.ROOT);
        Matcher term = TERM.matcher(terms);
        int end = 0;
        while (term.find() && (end > 0 || term.group(1).isEmpty())) {
            String unit = " " + (term.group(3).isEmpty() ? "s" : term.group(3)) + " ";
            double number = Double.parseDouble(term.group(2));
            if (NANOSECONDS.entrySet().stream()
                    .noneMatch(each -> each.getKey().contains(unit) && number * each.getValue() < 0x1p64)) {
                return false;
            }
            end = term.end();
        }
        return end > 0 && end == terms.length();
    }
}
