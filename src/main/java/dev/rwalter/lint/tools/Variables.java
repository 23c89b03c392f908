package dev.rwalter.lint.tools;

import dev.rwalter.script.Placeholder;
import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each placeholder its stand-in, which is the same in every file of a run until a variable in it is set again. */
public final class Variables {
    private final Map<String, String> standIns = new HashMap<>();
    private final Map<String, Integer> timesSet = new HashMap<>();

    /** {@code engine} keeps apart the variables of different tools. */
    String standIn(String engine, String expression) {
        StringBuilder key = new StringBuilder(engine).append(timesSet.getOrDefault(engine, 0));
        for (String word : words(expression)) {
            key.append(' ').append(timesSet.getOrDefault(engine + " " + word, 0));
        }
        key.append(':');
        expression.chars().filter(c -> c > ' ').forEach(c -> key.append(c == '"' ? '\'' : (char) c));
        return standIns.computeIfAbsent(key.toString(), unused -> Placeholder.fresh());
    }

    /** Notes that each variable named in a text has a new value. */
    void set(String engine, String names) {
        words(names).forEach(word -> timesSet.merge(engine + " " + word, 1, Integer::sum));
    }

    void setAll(String engine) {
        timesSet.merge(engine, 1, Integer::sum);
    }

    static int endOfName(String text, int start) {
        int end = start;
        while (Character.isLetterOrDigit(Lexical.at(text, end)) || Lexical.at(text, end) == '_') {
            end++;
        }
        return end;
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int start = 0; start < text.length(); start++) {
            int end = endOfName(text, start);
            if (end > start) {
                words.add(text.substring(start, end));
                start = end;
            }
        }
        return words;
    }
}
