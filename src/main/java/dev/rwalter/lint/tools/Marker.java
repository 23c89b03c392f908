package dev.rwalter.lint.tools;

import static java.util.Objects.requireNonNullElse;

import dev.rwalter.text.Lexical;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A comment on a line of its own that begins a migration or its rollback, such as {@code -- +goose Down} or {@code -- Rollback:}.
 *
 * @param word the word that makes it a marker, in lower case
 * @param isToolsOwn whether it has a form that only a migration tool reads. Otherwise it may be a heading that a person wrote
 */
record Marker(int start, int end, String word, boolean isToolsOwn) {
    private static final int LONGEST_LINE = 160;
    private static final List<String> UP = List.of("up", "ups");
    private static final List<String> DOWN = List.of("down", "downs", "undo", "rollback", "revert");

    /** The words that a heading may have beside the marker's own. With any other it says more, as "scale down" does. */
    private static final Set<String> FILLERS = Set.of(
            ("migration migrations migrate script sql section part step steps statement statements command commands change changes"
                            + " plan procedure instructions manual begin start below here to for if needed only the this rambler")
                    .split(" "));

    /** The word comes after a sign or a prefix: {@code !Downs}, {@code //@UNDO}, {@code +goose Down} or {@code migrate:down}. */
    private static final Pattern TOOLS_OWN =
            Pattern.compile("[-/#=\\h]*+(?:[+!@]|\\+\\h*+\\w++\\h++|\\w*+:|(?!todo)[a-z-]++:\\h++)"
                    + "((?i:ups?|downs?|undo|rollback|revert|statementbegin|statementend))(?![\\w:])(.*+)");

    /** What a tool takes after the word: {@code transaction:false}, {@code notransaction}, or a closing remark. */
    private static final Pattern OPTIONS =
            Pattern.compile("(?i)(\\h++(\\w++[:=]\\S++|notransaction))*+\\h*+([^\\w\\h].*+)?");

    private static final Pattern TERN = Pattern.compile("(?i)[-\\h]*+create above / drop below[-\\h]*+");
    private static final Pattern COMMENT = Pattern.compile("(--|#(?=\\h*+-))(.*+)|/\\*(.*)\\*/\\h*+");

    /** Returns the comments of a script that look like markers. Tools go by lines, and know nothing of SQL's quotes. */
    static List<Marker> findIn(String text) {
        List<Marker> markers = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = Lexical.endOfLine(text, start, text.length());
            start = Lexical.endOfAnySpace(text, start, end);
            if (end - start <= LONGEST_LINE && "-#/".indexOf(Lexical.at(text, start)) >= 0) {
                read(text.substring(start, end), start).ifPresent(markers::add);
            }
        }
        return markers;
    }

    boolean isUp() {
        return UP.contains(word);
    }

    boolean isDown() {
        return DOWN.contains(word);
    }

    private static Optional<Marker> read(String line, int start) {
        Matcher comment = COMMENT.matcher(line);
        if (!comment.matches()) {
            return Optional.empty();
        }
        String said = requireNonNullElse(comment.group(2), comment.group(3));
        int end = start + line.length();
        Matcher own = TOOLS_OWN.matcher(said);
        if (own.matches()
                && (said.matches("\\h*+(\\+\\w++\\h|migrate:).*+")
                        || OPTIONS.matcher(own.group(2)).matches())) {
            return Optional.of(new Marker(start, end, own.group(1).toLowerCase(Locale.ROOT), true));
        } else if (TERN.matcher(said).matches()) {
            return Optional.of(new Marker(start, end, "down", true));
        }
        // A remark in brackets adds nothing. With a `;` the comment is a statement that was taken out, as `ROLLBACK;`
        // often is.
        List<String> words = Stream.of(
                        said.replaceAll("\\(.*\\)", "").toLowerCase(Locale.ROOT).split("[^\\p{L};]++"))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .toList();
        boolean isHeading =
                !words.isEmpty() && !line.startsWith("#") && (UP.containsAll(words) || DOWN.containsAll(words));
        return isHeading ? Optional.of(new Marker(start, end, words.get(0), false)) : Optional.empty();
    }
}
