package dev.rwalter.cli;

import dev.rwalter.text.Lexical;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what people write in a properties file that loads without an error, and does not mean what they think. */
final class ConfigMistakes {
    private static final Pattern LIST =
            Pattern.compile("\\s*+(exclude|unordered|context|alterable|stdin-filename)\\b\\s*+[=:]?(.*+)");
    private static final Pattern SETTING = Pattern.compile("\\s*+([#!]|[\\w.-]++\\s*+[=:]).*+");

    private ConfigMistakes() {}

    /** Returns a line number and a cause for each. */
    static Map<Integer, String> find(String text) {
        Map<Integer, String> found = new LinkedHashMap<>();
        List<String> lines = text.lines().toList();
        String key = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher list = LIST.matcher(line);
            boolean begins = key.isEmpty() && list.matches();
            key = begins ? list.group(1) : key;
            boolean continues =
                    (line.length() - line.replaceFirst("\\\\++$", "").length()) % 2 == 1;
            String value = (begins ? list.group(2) : line).replaceFirst(continues ? "\\\\$" : "$", "");
            String next = i + 1 < lines.size() ? lines.get(i + 1) : "";
            String cause = key.isEmpty()
                    ? null
                    : continues && swallows(key, value, next)
                            ? "the `\\` at its end makes the next line part of this value; write paths with `/`"
                            : cause(value);
            if (cause != null) {
                found.put(i + 1, cause);
            }
            if (line.indexOf(Lexical.STRAY_BYTE) >= 0 && !line.matches("\\s*+[#!].*+")) {
                found.put(i + 1, "a byte of this line is not valid UTF-8; save the file as UTF-8");
            }
            key = continues ? key : "";
        }
        return found;
    }

    /** A list may well go on after a comma. */
    private static boolean swallows(String key, String value, String next) {
        boolean expectsItem =
                value.isBlank() || value.strip().endsWith(",") || next.strip().startsWith(",");
        return !next.isBlank()
                && (!expectsItem
                        || (!key.equals("alterable") && SETTING.matcher(next).matches()));
    }

    private static @Nullable String cause(String value) {
        if (Pattern.compile("\\\\(?!u\\p{XDigit}{4})[\\w*]").matcher(value).find()) {
            return "a `\\` is an escape here, and does not separate folders; write paths with `/`";
        } else if (Pattern.compile("(^|,)\\s*+[\"']").matcher(value).find()) {
            return "quotes are part of the value here; remove them";
        }
        return Pattern.compile("\\s#").matcher(value).find()
                ? "a `#` after a value is part of it; put the comment on a line of its own"
                : null;
    }
}
