package dev.rwalter.script;

import dev.rwalter.parser.internal.Input;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Makes an ALTER with stand-ins fit the grammar: a stand-in is a word, and some places need a number. */
final class StandIns {
    /** The words after which {@code TO} or {@code =} is followed by a name. After any other, a number is expected. */
    private static final Set<String> TAKE_NAMES = Set.of("owner", "rename", "resource_group", "connection");

    private final Input input;
    private final NavigableSet<Integer> offsets = new TreeSet<>();

    /** The offsets at which a syntax error may only mean that a placeholder holds more than a name or a value. */
    private final Set<Integer> excused = new HashSet<>();

    StandIns(Input statement) {
        String text = statement.text();
        MappedText.Editor editor = statement.sql().edit(0);
        String previous = "";
        String beforePrevious = "";
        boolean listsIds = false;
        int place = 0;
        for (Tokenizer tokens = Tokenizer.of(text, 0, text.length()); !tokens.atEnd(); tokens.advance(), place++) {
            if (Placeholder.isIn(tokens.text())) {
                offsets.add(statement.sql().originalStart(tokens.start()));
                if (listsIds || expectsNumber(beforePrevious, previous)) {
                    replaceWithNumber(tokens, text, editor);
                }
                if (tokens.kind() == Tokenizer.Kind.WORD || tokens.kind() == Tokenizer.Kind.NUMBER) {
                    excuse(statement, tokens, previous, listsIds || place == 2);
                }
            }
            listsIds = place == 1 ? tokens.is("FRAGMENT") : listsIds && !tokens.is("SET");
            beforePrevious = previous;
            previous = tokens.text().toLowerCase(Locale.ROOT);
        }
        input = new Input(statement.source(), editor.finish(text.length()));
    }

    Input input() {
        return input;
    }

    /** The offsets in the source of the tokens that hold a stand-in. */
    NavigableSet<Integer> offsets() {
        return offsets;
    }

    boolean mayExplainErrorAt(int offset) {
        return excused.contains(offset);
    }

    private static boolean expectsNumber(String beforePrevious, String previous) {
        return switch (previous) {
            case "=", "to" -> !TAKE_NAMES.contains(beforePrevious);
            case "(" -> beforePrevious.equals("bounded") || beforePrevious.equals("ratio");
            default -> false;
        };
    }

    /** Puts a number in the place of a stand-in. It goes inside the token's quotes, if it has any. */
    private static void replaceWithNumber(Tokenizer token, String text, MappedText.Editor editor) {
        int start = token.start();
        if (token.kind() == Tokenizer.Kind.WORD || token.kind() == Tokenizer.Kind.NUMBER) {
            int end = token.end();
            boolean hasFraction = Lexical.at(text, end) == '.' && Lexical.isDigit(Lexical.at(text, end + 1));
            editor.replace(start, hasFraction ? Lexical.endOfDigits(text, end + 1) : end, "1");
        } else if (text.charAt(start) != '$' && token.kind() != Tokenizer.Kind.UNCLOSED) {
            editor.replace(start + (Lexical.isWordStart(text.charAt(start)) ? 2 : 1), token.end() - 1, "1");
        }
    }

    private void excuse(Input statement, Tokenizer placeholder, String previous, boolean isSubject) {
        Tokenizer next = placeholder.copy().advance();
        boolean mayBeEntries = (previous.equals("(") || previous.equals(",")) && !isSubject;
        excused.add(statement.sql().originalStart(placeholder.start()));
        if (next.atEnd() && (isSubject || mayBeEntries)) {
            excused.add(statement.sql().originalEnd(placeholder.end()));
        } else if (!next.atEnd() && (mayBeEntries || next.is('('))) {
            excused.add(statement.sql().originalStart(next.start()));
        }
    }
}
