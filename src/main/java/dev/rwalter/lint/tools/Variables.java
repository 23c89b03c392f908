package dev.rwalter.lint.tools;

import dev.rwalter.text.Lexical;
import dev.rwalter.text.Placeholder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each placeholder the value that the user has given, or else a stand-in. Either holds until the script sets a
 * variable in the placeholder again.
 */
final class Variables {
    private final Map<String, String> given;

    /** The stand-ins so far, which all copies share. The key is a placeholder, with the version of each variable in it. */
    private final Map<String, String> standIns;

    /** The version of each variable, which changes whenever it is set. The key is an engine and a name, or an engine for all its names. */
    private final Map<String, String> versions;

    Variables(Map<String, String> given) {
        this(given, new HashMap<>(), Map.of());
    }

    private Variables(Map<String, String> given, Map<String, String> standIns, Map<String, String> versions) {
        this.given = given;
        this.standIns = standIns;
        this.versions = new HashMap<>(versions);
    }

    /** Returns variables that start as these are, and whose changes do not reach these. */
    Variables copy() {
        return new Variables(given, standIns, versions);
    }

    /** Returns the value that the user gave a variable; null if there is none, or if the script has set the variable since. */
    @Nullable
    String valueOf(String engine, String name) {
        boolean wasSet = versions.containsKey(engine)
                || words(name).stream().anyMatch(word -> versions.containsKey(engine + " " + word));
        return wasSet ? null : given.get(name);
    }

    /** {@code engine} keeps apart the variables of different tools. */
    String standIn(String engine, String expression) {
        StringBuilder key = new StringBuilder(engine).append(versions.get(engine));
        for (String word : words(expression)) {
            key.append(' ').append(versions.get(engine + " " + word));
        }
        key.append(':');
        expression.chars().filter(c -> c > ' ').forEach(c -> key.append(c == '"' ? '\'' : (char) c));
        return standIns.computeIfAbsent(key.toString(), unused -> Placeholder.fresh());
    }

    /** Notes that each variable named in a text has a new value. */
    void set(String engine, String names) {
        words(names).forEach(word -> versions.put(engine + " " + word, Placeholder.fresh()));
    }

    void setAll(String engine) {
        versions.put(engine, Placeholder.fresh());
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
