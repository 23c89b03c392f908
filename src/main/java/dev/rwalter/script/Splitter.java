package dev.rwalter.script;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.DdlReader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Outcome;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.SyntaxErrors;
import dev.rwalter.script.Event.Effect;
import dev.rwalter.script.Event.Mistake;
import dev.rwalter.script.RawStatement.Shape;
import dev.rwalter.text.AlterDetector;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.Placeholder;
import dev.rwalter.text.Tokenizer;
import dev.rwalter.text.Tokenizer.Kind;
import java.util.List;
import java.util.function.Consumer;

/** Splits one section of SQL into statements, in one pass, and reports whatever could hide an ALTER. */
final class Splitter {
    private static final int NONE = -1;
    private static final List<String> DDL_VERBS = List.of("CREATE", "REPLACE", "ALTER", "DROP");

    private static final List<String> ROUTINES = List.of("FUNCTION", "PROCEDURE");

    /** The statement that is being read. */
    private static final class Draft {
        int start = NONE;
        int lastToken = NONE;
        int end;

        // Whether one of these stands right before the first token.
        boolean afterPlaceholder;
        boolean afterDirective;

        /** Whether a mistake that cuts the statement off has been reported. */
        boolean broken;

        boolean isCreateOrDrop;
        boolean lacksSemicolonBefore;

        /** Whether the statement's strings hold code, as those of DO and CREATE FUNCTION do. */
        boolean hasBody;

        /** Whether all so far is EXPLAIN and its options, which an ALTER may follow. */
        boolean explains;

        boolean prepares;

        int openBrackets;
        int openBlocks;

        /** The end of the brackets around an ALTER. No {@code ;} before it ends the statement. */
        int endOfBrackets;

        /** The offset of the first directive after the first token, and that of the last. */
        int firstDirective = Integer.MAX_VALUE;

        int lastDirective = NONE;

        /** A quote that seems to have been closed by the opening quote of a later string. */
        int strayQuote = NONE;

        boolean isEmpty() {
            return lastToken == NONE;
        }
    }

    private final Input script;
    private final String text;
    private final Consumer<Section> out;
    private final Tokenizer tokens;
    private Draft draft = new Draft();

    private int nextStrayByte;

    /** Whether a search for a closing bracket has reached the end of the text. More such searches would be quadratic. */
    private boolean hasUnclosedBracket;

    /** {@code out} gets events, and the directives that stand in the text. */
    Splitter(Input script, Consumer<Section> out) {
        this.script = script;
        this.text = script.text();
        this.out = out;
        this.tokens = new Tokenizer(text, 0, text.length());
        this.nextStrayByte = text.indexOf(Lexical.STRAY_BYTE);
    }

    /** Reads on to the end of the next statement. Returns false if the text ends instead. */
    boolean readStatement() {
        for (Draft current = draft; current.equals(draft); read()) {
            if (tokens.next() == Kind.END) {
                finish(draft.end, false);
                return false;
            }
        }
        return true;
    }

    private void read() {
        switch (tokens.kind()) {
            case SYMBOL -> symbol(text.charAt(tokens.start()));
            case WORD -> word();
            case COMMENT -> comment();
            case STRING, QUOTED_NAME -> quoted();
            case UNCLOSED ->
                abandon(new Mistake(unclosed(draft.strayQuote == NONE ? tokens.start() : draft.strayQuote), true));
            default -> add();
        }
    }

    private void symbol(char c) {
        Directive directive = script.sql().isOriginal() ? null : Directive.of(c);
        if (c == ';' && tokens.start() >= draft.endOfBrackets) {
            if (draft.isEmpty() && draft.afterPlaceholder) {
                out.accept(Directive.INCLUDE);
            }
            finish(tokens.end(), false);
        } else if (directive != null) {
            directive(directive, tokens.start());
        } else if (c == '\0') {
            String message = "a NUL character: the file is binary or UTF-16 from here on, and was not read further";
            abandon(new Mistake(error(tokens.start(), tokens.end(), message).withHelp("save the whole file as UTF-8")));
        } else if (Lexical.mayBeSpace(c)) {
            extend();
        } else {
            draft.openBrackets += tokens.bracketStep();
            add();
        }
    }

    private void word() {
        if (!draft.isEmpty() && text.charAt(tokens.start() - 1) != '.') {
            splitIfStatementBegins();
        }
        if (!draft.isEmpty()) {
            draft.hasBody |= draft.isCreateOrDrop && draft.openBrackets == 0 && tokens.isAny(ROUTINES);
            draft.explains = draft.explains && (draft.openBrackets > 0 || tokens.is("ANALYZE") || tokens.is("VERBOSE"));
        } else if (isTemplated(tokens.start(), tokens.end())) {
            // The placeholder may be a macro that writes statements of its own.
            out.accept(new Effect(Ddl.Hidden.CREATE));
            draft.afterPlaceholder = true;
            draft.start = NONE;
            return;
        } else {
            draft.isCreateOrDrop = tokens.is("CREATE") || tokens.is("DROP");
            draft.explains = tokens.is("EXPLAIN");
            draft.prepares = tokens.is("PREPARE");
            draft.hasBody = tokens.is("DO");
        }
        add();
    }

    private void splitIfStatementBegins() {
        if (tokens.is("ALTER") && !isPartOfDraft() && StatementShapes.beginsAlter(tokens.copy())) {
            if (isInsideBrackets()) {
                // A tool's macro, such as SQLMesh's @IF(condition, ALTER ...), may run the statement.
                out.accept(new Event.Unread(script.span(tokens.start(), tokens.end()), UnreadKind.BRACKETS));
                out.accept(new Effect(DdlReader.readUnchecked(tokens.copy())));
                return;
            }
            boolean isBareTemplate =
                    Lexical.isWordStart(text.charAt(draft.lastToken)) && isTemplated(draft.lastToken, draft.end);
            if (isBareTemplate || draft.lastDirective > draft.lastToken) {
                // The template may supply the `;`.
                finish(draft.end, false);
                return;
            }
            // The server refuses both statements as they stand, and runs both once the `;` is there.
            // So they form a branch.
            out.accept(Directive.IF);
            finish(draft.end, false);
            draft.lacksSemicolonBefore = true;
            out.accept(new Mistake(error(tokens.start(), tokens.end(), "a `;` is missing before this statement")
                    .withOutcome(Outcome.REFUSED)
                    .withHelp("end the statement before it with `;`")));
        } else if (draft.isCreateOrDrop && tokens.is("CREATE") && StatementShapes.beginsCreate(tokens.copy())) {
            finish(draft.end, false);
        }
    }

    /** Whether the statement has opened brackets before this token, and closes them after it. */
    private boolean isInsideBrackets() {
        if (draft.openBrackets > 0 && tokens.start() >= draft.endOfBrackets && !hasUnclosedBracket) {
            Tokenizer ahead = tokens.copy();
            for (int open = draft.openBrackets; open > 0 && !ahead.atEnd(); ) {
                open += ahead.advance().bracketStep();
            }
            hasUnclosedBracket = ahead.atEnd();
            draft.endOfBrackets = hasUnclosedBracket ? 0 : ahead.end();
        }
        return tokens.start() < draft.endOfBrackets;
    }

    /** Whether an ALTER here is the subject of an EXPLAIN or a PREPARE. The server runs neither. */
    private boolean isPartOfDraft() {
        return draft.explains || (draft.prepares && Lexical.isWord(text, draft.lastToken, draft.end, "AS"));
    }

    private void quoted() {
        int start = tokens.start();
        int end = tokens.end();
        if (draft.hasBody) {
            out.accept(new Event.Unread(script.span(start, end), UnreadKind.BODY));
        }
        if (Lexical.endOfLine(text, start, end) < end) {
            out.accept(new Event.Unread(script.span(start, end), UnreadKind.STRING));
            boolean opensNext = text.charAt(start) != '$' && Character.isLetterOrDigit(Lexical.at(text, end));
            if (opensNext && draft.strayQuote == NONE) {
                draft.strayQuote = start;
                if (AlterDetector.find(text, start, end) < end) {
                    out.accept(new Mistake(unclosed(start)));
                    draft.broken = true;
                }
            }
        }
        add();
    }

    private void comment() {
        int end = tokens.end();
        if (text.charAt(tokens.start()) == '-') {
            out.accept(new Event.Comment(script.span(tokens.start(), end)));
            checkLineEnd(Lexical.endOfLine(text, tokens.start(), end));
            if (!script.sql().isOriginal()) {
                checkJoinedLines(end);
            }
        }
        // A template engine knows nothing of SQL's comments, so a tag inside one still counts.
        for (int i = tokens.start(); i < end && !script.sql().isOriginal(); i++) {
            Directive directive = Directive.of(text.charAt(i));
            if (directive != null) {
                directive(directive, i);
            }
        }
    }

    /** A tag that trims space can pull an ALTER from a later line of the file into a {@code --} comment. */
    private void checkJoinedLines(int end) {
        String original = script.source().text();
        int lineEnd = Lexical.endOfLine(original, script.sql().originalStart(tokens.start()), original.length());
        for (int i = AlterDetector.find(text, tokens.start(), end); i < end; i = AlterDetector.find(text, i + 1, end)) {
            int start = script.sql().originalStart(i);
            if (start > lineEnd) {
                out.accept(new Event.Unread(new Span(start, start + 1), UnreadKind.COMMENT));
            }
        }
    }

    /** Reports a comment that looks as if it ends at a bare CR, with SQL after that. */
    private void checkLineEnd(int lineEnd) {
        int end = tokens.end();
        for (int i = lineEnd; i < end; i = Lexical.endOfLine(text, i, end)) {
            i = Lexical.endOfSpace(text, i);
            if (i < end && !text.startsWith("--", i)) {
                String message = "this comment hides the SQL after it: `--` runs to a line feed, and its line ends in"
                        + " a bare carriage return (CR)";
                out.accept(new Mistake(
                        error(tokens.start(), lineEnd, message).withHelp("save the file with LF or CRLF line ends"),
                        true));
                out.accept(new Event.Unread(script.span(lineEnd, end), UnreadKind.MISTAKE));
                draft.broken |= !draft.isEmpty();
                return;
            }
        }
    }

    /** A directive that leaves the block in which a statement began ends that statement. */
    private void directive(Directive directive, int offset) {
        if (draft.openBlocks == 0 && directive == Directive.DISCARD) {
            draft.lastToken = NONE;
            finish(draft.end, false);
            return;
        } else if (draft.openBlocks == 0 && (directive.closesBlock() || directive.beginsNextArm())) {
            finish(draft.end, true);
        }
        if (draft.isEmpty()) {
            draft.start = NONE;
            draft.afterDirective = true;
        } else {
            draft.openBlocks += directive.opensBlock() ? 1 : directive.closesBlock() ? -1 : 0;
            draft.firstDirective = Math.min(draft.firstDirective, offset);
            draft.lastDirective = offset;
        }
        out.accept(directive);
    }

    /** Gives up on the rest of the text, which may hold any statements. */
    private void abandon(Mistake reason) {
        if (!draft.broken) {
            out.accept(reason);
        }
        out.accept(new Event.Unread(script.span(tokens.start(), text.length()), UnreadKind.MISTAKE));
        boolean mayChangeState = !reason.mayBeProse() || hasDdlVerb(draft.isEmpty() ? tokens.start() : draft.start);
        draft.broken = true;
        finish(draft.end, false);
        if (mayChangeState) {
            out.accept(Directive.INCLUDE);
        }
        tokens.resumeAt(text.length());
    }

    private boolean hasDdlVerb(int from) {
        for (int start = from, end; start < text.length(); start = end + 1) {
            end = Lexical.endOfWord(text, start);
            for (String verb : DDL_VERBS) {
                if (Lexical.isWord(text, start, end, verb)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void add() {
        extend();
        draft.lastToken = tokens.start();
    }

    private void extend() {
        draft.start = draft.start == NONE ? tokens.start() : draft.start;
        draft.end = tokens.end();
    }

    private void finish(int end, boolean cutShort) {
        Draft done = draft;
        draft = new Draft();
        if (!done.isEmpty()) {
            out.accept(statement(done, end, cutShort));
        }
        if (done.lacksSemicolonBefore) {
            out.accept(Directive.END_IF);
        }
    }

    private RawStatement statement(Draft done, int end, boolean cutShort) {
        Shape shape = done.isCreateOrDrop
                ? Shape.OTHER
                : StatementShapes.of(
                        Tokenizer.of(text, done.start, done.end), done.afterPlaceholder || done.afterDirective);
        if (shape != Shape.OTHER && !done.broken) {
            done.broken = reportStrayByte(done.start, end);
        }
        if (shape != Shape.OTHER && (done.broken || done.firstDirective < end)) {
            shape = done.broken ? Shape.BROKEN : Shape.HIDDEN;
        }
        return new RawStatement(script, done.start, done.end, end, shape, cutShort || done.lastDirective != NONE);
    }

    /** Reports the first byte of a statement that could not be decoded, and returns whether there is one. */
    private boolean reportStrayByte(int start, int end) {
        if (nextStrayByte != NONE && nextStrayByte < start) {
            nextStrayByte = text.indexOf(Lexical.STRAY_BYTE, start);
        }
        if (nextStrayByte == NONE || nextStrayByte >= end) {
            return false;
        }
        String message = "this byte is not valid UTF-8, the only encoding that RisingWave takes";
        out.accept(new Mistake(error(nextStrayByte, nextStrayByte + 1, message)
                .withOutcome(Outcome.REFUSED)
                .withHelp("save the file as UTF-8")));
        return true;
    }

    private boolean isTemplated(int start, int end) {
        return !script.sql().isOriginal() && Placeholder.isIn(text.substring(start, end));
    }

    private Diagnostic unclosed(int quote) {
        return SyntaxErrors.unclosed(script, quote);
    }

    private Diagnostic error(int start, int end, String message) {
        return Diagnostic.of(Rule.SYNTAX_ERROR, script.source(), script.span(start, end), message);
    }
}
