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

/**
 * A comment on a line of its own that begins a migration or its rollback, such as {@code -- +goose Down} or {@code -- Rollback:}.
 * goose's {@code StatementBegin} and {@code StatementEnd} have the same form, and are markers too.
 *
 * @param word the word that makes it a marker, in lower case
 * @param isToolsOwn whether it has a form that only a migration tool reads. Otherwise it may be a heading that a person wrote
 */
record Marker(int start, int end, String word, boolean isToolsOwn) {
    private static final int LONGEST_LINE = 160;
    private static final List<String> UP = List.of("up", "ups", "upgrade");
    private static final List<String> DOWN = List.of("down", "downs", "downgrade", "undo", "rollback", "revert");
    private static final List<String> AROUND_STATEMENT = List.of("statementbegin", "statementend");

    /**
     * The words that a heading may have beside the marker's own. With any other it says more, as "scale down" does. Rambler is a
     * tool whose markers look like headings.
     */
    private static final Set<String> FILLERS = Set.of(
            ("migration migrations migrate script sql section part step steps statement statements command commands change changes"
                            + " plan procedure instructions manual begin start below here to for if needed only the this rambler")
                    .split(" "));

    /** goose, sql-migrate and dbmate take any text after the word. */
    private static final Pattern WITH_TOOLS_NAME = Pattern.compile("\\h*+(?:\\+\\w++\\h++|migrate:)(\\w++)(?!:).*+");

    /** Other tools put a sign or a prefix before the word, as in {@code !Downs}, {@code //@UNDO} and {@code name: down}. */
    private static final Pattern WITH_SIGN = Pattern.compile("[-/#=\\h]*+(?!(?i:todo|fixme|note|warning))"
            + "(?:[+!@]|[a-z-]*+:\\h*+|\\w++:)(\\w++)(?:\\h++\\w++[:=]\\S++)*+\\W*+");

    private static final Pattern TERN = Pattern.compile("(?i)[-\\h]*+create above / drop below[-\\h]*+");
    /** Play writes {@code # --- !Downs}. */
    private static final Pattern COMMENT = Pattern.compile("(--|#(?=\\h*+-))(.*+)|/\\*(.*)\\*/\\h*+");

    /** What parts the words of a heading. A remark in brackets adds nothing to them. */
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?:\\(.*\\)|[^\\p{L};])++");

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
        String inside = requireNonNullElse(comment.group(2), comment.group(3));
        int end = start + line.length();
        for (Pattern form : List.of(WITH_TOOLS_NAME, WITH_SIGN)) {
            Matcher own = form.matcher(inside);
            String word = own.matches() ? own.group(1).toLowerCase(Locale.ROOT) : "";
            if (UP.contains(word) || DOWN.contains(word) || AROUND_STATEMENT.contains(word)) {
                return Optional.of(new Marker(start, end, word, true));
            }
        }
        if (TERN.matcher(inside).matches()) {
            return Optional.of(new Marker(start, end, "down", true));
        }
        // A word keeps its `;`, since `-- ROLLBACK;` is a statement that was taken out.
        List<String> words = BETWEEN_WORDS
                .splitAsStream(inside.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .toList();
        boolean isHeading =
                !words.isEmpty() && !line.startsWith("#") && (UP.containsAll(words) || DOWN.containsAll(words));
        return isHeading ? Optional.of(new Marker(start, end, words.get(0), false)) : Optional.empty();
    }
}
