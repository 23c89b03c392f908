package dev.rwalter.lint.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.lint.script.RawStatement.Shape;
import dev.rwalter.lint.script.ScriptListener.Event;
import dev.rwalter.text.Lexical;
import java.util.List;

/** Splits a script into statements, in one pass, and reports whatever could hide an ALTER. */
public final class ScriptScanner {
    private static final int NONE = -1;

    /** The statement that is being read. */
    private static final class Draft {
        int start = NONE;
        int end;
        int tokens;
        boolean afterPlaceholder;
        boolean afterTag;
        boolean plain = true;
        boolean broken;
        /** Whether it is a CREATE or a DROP. */
        boolean defines;

        /** Whether the {@code ;} before it is missing. */
        boolean runsOn;

        boolean copies;

        /** Whether all so far is EXPLAIN and its options, which an ALTER may follow. */
        boolean explains;

        int openBrackets;
        int openBlocks;
        boolean tagAfterLastToken;
        boolean tagInside;

        /** The last token's kind, or TAG: templates may supply a {@code ;}. */
        TokenKind previous = TokenKind.END;

        /** A quote that seems to have been closed by the opening quote of a later string. */
        int strayQuote = NONE;
    }

    private final Source source;
    private final String text;
    private final ScriptListener listener;
    private final ScriptLexer lexer;
    private Draft draft = new Draft();

    private ScriptScanner(Source source, ScriptListener listener) {
        this.source = source;
        this.text = source.text();
        this.listener = listener;
        this.lexer = new ScriptLexer(text, 0);
    }

    public static void scan(Source source, ScriptListener listener) {
        new ScriptScanner(source, listener).scan();
    }

    private void scan() {
        for (TokenKind kind = lexer.next(); kind != TokenKind.END; kind = lexer.next()) {
            if (kind == TokenKind.SYMBOL && text.charAt(lexer.start()) == '\0') {
                abandon(ScriptErrors.nul(source, current()));
                return;
            }
            switch (kind) {
                case SEMICOLON -> semicolon();
                case LINE_COMMENT -> comment();
                case TEMPLATE_COMMENT -> draft.plain = false;
                case TAG -> tag();
                case COMMAND -> command();
                case UNCLOSED -> unclosed();
                default -> token(kind);
            }
        }
        finish(draft.end, false);
    }

    private void token(TokenKind kind) {
        if (kind == TokenKind.WORD && draft.tokens > 0 && text.charAt(lexer.start() - 1) != '.') {
            splitIfStatementBegins();
        } else if (kind == TokenKind.PLACEHOLDER) {
            reportAltersIn(current(), "template expression");
        } else if (kind == TokenKind.STRING || kind == TokenKind.QUOTED_NAME) {
            noteStrayQuote();
        }
        if (kind == TokenKind.PLACEHOLDER && draft.tokens == 0) {
            draft.afterPlaceholder = true;
            draft.start = NONE;
            return;
        }
        draft.start = draft.start == NONE ? lexer.start() : draft.start;
        draft.end = lexer.end();
        if (kind == TokenKind.FALSE_SPACE) {
            return;
        }
        if (draft.tokens++ == 0) {
            draft.defines = lexer.isWord("CREATE") || lexer.isWord("DROP");
            draft.copies = lexer.isWord("COPY");
            draft.explains = lexer.isWord("EXPLAIN");
        } else if (draft.explains) {
            followExplain(kind);
        }
        draft.plain &= !lexer.isTemplated();
        draft.tagInside |= draft.tagAfterLastToken;
        draft.previous = kind;
        if (!draft.explains) {
            lexer.skipPlainTokens();
        }
    }

    private void followExplain(TokenKind kind) {
        char first = text.charAt(lexer.start());
        draft.openBrackets += first == '(' ? 1 : first == ')' ? -1 : 0;
        draft.explains =
                kind != TokenKind.WORD || draft.openBrackets > 0 || lexer.isWord("ANALYZE") || lexer.isWord("VERBOSE");
    }

    private void splitIfStatementBegins() {
        if (lexer.isWord("ALTER") && !draft.explains && Openings.beginsAlter(tokensAfter())) {
            boolean templateMayEndIt = draft.previous == TokenKind.TAG || draft.previous == TokenKind.PLACEHOLDER;
            if (templateMayEndIt) {
                finish(draft.end, false);
            } else {
                // The server refuses both statements as they stand, and will run both once they are mended.
                listener.event(Event.BRANCH_BEGINS);
                finish(draft.end, false);
                draft.runsOn = true;
                listener.finding(ScriptErrors.missingSemicolon(source, current()), 0);
            }
        } else if (draft.defines && lexer.isWord("CREATE") && Openings.beginsCreate(tokensAfter())) {
            finish(draft.end, false);
        }
    }

    private void noteStrayQuote() {
        if (draft.strayQuote != NONE
                || text.charAt(lexer.start()) == '$'
                || !Character.isLetterOrDigit(Lexical.at(text, lexer.end()))) {
            return;
        }
        int hidden = Mentions.count(text, lexer.start(), lexer.end());
        if (hidden > 0) {
            listener.finding(ScriptErrors.unclosed(source, lexer.start()), hidden);
            draft.broken = true;
        }
        if (hidden > 0 || current().of(text).indexOf('\n') >= 0) {
            draft.strayQuote = lexer.start();
        }
    }

    private void unclosed() {
        if (!draft.broken) {
            abandon(ScriptErrors.unclosed(source, draft.strayQuote == NONE ? lexer.start() : draft.strayQuote));
        }
    }

    /** Gives up on the rest of the file. */
    private void abandon(Diagnostic reason) {
        listener.finding(reason, Mentions.count(text, lexer.start(), text.length()));
        draft.broken = true;
        finish(draft.end, false);
        listener.event(Event.UNSEEN_STATEMENTS);
    }

    private void semicolon() {
        if (draft.tokens == 0 && draft.afterPlaceholder) {
            listener.event(Event.UNSEEN_STATEMENTS);
        }
        draft.tagInside |= draft.tagAfterLastToken;
        finish(lexer.end(), false);
    }

    private void comment() {
        Diagnostic hiding = ScriptErrors.bareCarriageReturn(source, lexer.start(), lexer.end());
        if (hiding != null) {
            listener.finding(hiding, Mentions.count(text, hiding.span().end(), lexer.end()));
            draft.broken |= draft.tokens > 0;
        }
        Event section = Directives.ofComment(text, lexer.start(), lexer.end());
        if (section == null) {
            listener.comment(current(), draft.tokens > 0);
        } else {
            // A migration runner sends each section by itself.
            finish(draft.end, false);
            listener.event(section);
        }
    }

    private void tag() {
        reportAltersIn(current(), "template expression");
        String name = Directives.name(text, lexer.start());
        block(name, Directives.ofTag(name, current().of(text)));
    }

    private void command() {
        String name = Directives.name(text, lexer.start());
        if (name.equals("gexec") && draft.tokens > 0) {
            reportAltersIn(new Span(draft.start, draft.end), "query's result");
        }
        if (Directives.endsStatement(name)) {
            finish(lexer.end(), false);
        } else if (name.equals("copy")) {
            skipCopyData(new Tokens(text, lexer.start() + 1, lexer.end()), current());
        }
        if (name.equals("if") || name.equals("elif") || name.equals("else") || name.equals("endif")) {
            block(name, Directives.ofCommand(name));
        } else {
            draft.plain = false;
            Directives.ofCommand(name).forEach(listener::event);
        }
    }

    /** A tag that leaves the block in which a statement began ends that statement. */
    private void block(String name, List<Event> events) {
        boolean closes = name.startsWith("end");
        if (draft.openBlocks == 0 && (closes || name.equals("else") || name.equals("elif"))) {
            finish(draft.end, true);
        } else if (draft.tokens > 0) {
            draft.openBlocks += closes ? -1 : name.equals("if") || name.equals("for") || name.equals("raw") ? 1 : 0;
            draft.tagAfterLastToken = true;
            draft.previous = TokenKind.TAG;
        } else {
            draft.start = NONE;
        }
        draft.afterTag |= draft.tokens == 0;
        events.forEach(listener::event);
    }

    private void reportAltersIn(Span span, String what) {
        int hidden = Mentions.count(text, span.start(), span.end());
        if (hidden > 0) {
            listener.finding(ScriptErrors.generated(source, span, what), hidden);
        }
    }

    private void finish(int extentEnd, boolean cutShort) {
        Draft done = draft;
        draft = new Draft();
        if (done.tokens == 0) {
            return;
        }
        Span span = new Span(done.start, done.end);
        Shape shape = done.defines
                ? Shape.OTHER
                : Openings.shape(new Tokens(text, done.start, done.end), done.afterPlaceholder || done.afterTag);
        if (shape != Shape.OTHER && (done.broken || done.tagInside)) {
            shape = done.broken ? Shape.BROKEN : Shape.HIDDEN;
        }
        RawStatement statement = new RawStatement(source, span, shape, done.plain, cutShort || done.tagAfterLastToken);
        listener.statement(statement, new Span(done.start, extentEnd));
        if (done.runsOn) {
            listener.event(Event.BRANCH_ENDS);
        }
        if (done.copies) {
            skipCopyData(statement.tokens(), span);
        }
    }

    private void skipCopyData(Tokens copy, Span span) {
        if (!copy.skipPast("FROM", "STDIN")) {
            return;
        }
        int start = lexer.startOfData();
        int end = Directives.endOfCopyData(text, start);
        int hidden = end == Lexical.UNCLOSED ? Mentions.count(text, start, text.length()) : 0;
        if (hidden > 0) {
            listener.finding(ScriptErrors.unendedCopy(source, span), hidden);
        }
        lexer.skipData(start, end == Lexical.UNCLOSED ? text.length() : end);
    }

    private Tokens tokensAfter() {
        return new Tokens(text, lexer.end(), text.length());
    }

    private Span current() {
        return new Span(lexer.start(), lexer.end());
    }
}
