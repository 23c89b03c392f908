package dev.rwalter.lint.tools;

import static dev.rwalter.text.Lexical.at;

import dev.rwalter.script.Directive;
import dev.rwalter.script.UnreadKind;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Tokenizer;
import java.util.Set;

/** Renders what psql handles itself: backslash commands, variables and the data of COPY. */
final class Psql {
    private static final String ENGINE = "psql";
    private static final Set<String> END_STATEMENT =
            Set.of("g", "gx", "gset", "gdesc", "watch", "crosstabview", "q", "quit");

    private final MappedText script;
    private final String text;
    private final MappedText.Editor editor;
    private final Tokenizer tokens;
    private final Variables variables;
    private final UnreadText unread;
    private final Set<String> fileNames;

    // Where the statement that is being read starts, and the one before it.
    private int statement = -1;
    private int lastStatement;

    // Where the data of the COPY statements on this line starts and ends. It begins on the next line.
    private int dataStart = Integer.MAX_VALUE;
    private int dataEnd;

    // How many blocks of psql or of a template are open at an offset.
    private int openBlocks;
    private int blocksCountedTo;

    private Psql(MappedText script, Variables variables, UnreadText unread, Set<String> fileNames) {
        this.script = script;
        this.text = script.text();
        this.editor = script.edit(0);
        this.tokens = new Tokenizer(text, 0, text.length());
        this.variables = variables;
        this.unread = unread;
        this.fileNames = fileNames;
    }

    /** {@code fileNames} has the names, without their folders, of all the files that are read. */
    static MappedText render(MappedText script, Variables variables, UnreadText unread, Set<String> fileNames) {
        if (!mayHaveWork(script.text())) {
            return script;
        }
        Psql psql = new Psql(script, variables, unread, fileNames);
        while (psql.tokens.next() != Tokenizer.Kind.END) {
            psql.read();
        }
        return psql.editor.finish(script.text().length());
    }

    /** Searching for single characters is ten times faster than reading tokens, and most scripts are not for psql. */
    private static boolean mayHaveWork(String text) {
        for (int i = text.indexOf(':'); i >= 0; i = text.indexOf(':', i + 1)) {
            char next = at(text, i + 1);
            if (at(text, i - 1) != ':' && next != ':' && next != '/' && !Lexical.isSpace(next)) {
                return true;
            }
        }
        return text.indexOf('\\') >= 0 || hasCopy(text, 'y') || hasCopy(text, 'Y');
    }

    private static boolean hasCopy(String text, char last) {
        for (int i = text.indexOf(last, "COP".length()); i >= 0; i = text.indexOf(last, i + 1)) {
            if (Lexical.isWord(text, i - "COP".length(), i + 1, "COPY")) {
                return true;
            }
        }
        return false;
    }

    private void read() {
        int start = tokens.start();
        if (start >= dataStart) {
            replace(Math.max(dataStart, editor.position()), Math.max(start, dataEnd), "");
            dataStart = Integer.MAX_VALUE;
        } else if (tokens.is(';')) {
            endStatement(tokens.end());
        } else if (tokens.is('\\')) {
            command(start, at(text, start + 1));
        } else if (tokens.kind() != Tokenizer.Kind.COMMENT) {
            statement = statement < 0 && Directive.of(text.charAt(start)) == null ? start : statement;
            if (tokens.is(':') && at(text, start - 1) != ':') {
                variable(start, at(text, start + 1));
            }
        }
    }

    private void variable(int colon, char next) {
        String quote = next == '\'' || next == '"' ? String.valueOf(next) : "";
        int start = colon + 1 + quote.length();
        int end = Variables.endOfName(text, start);
        if (end > start && text.startsWith(quote, end)) {
            String name = text.substring(start, end);
            String value = variables.valueOf(ENGINE, name);
            if (value == null) {
                value = variables.standIn(ENGINE, name);
            } else {
                unread.addValue(script, colon, end + quote.length());
            }
            replace(colon, end + quote.length(), quote.isEmpty() ? value : Lexical.quote(next, value));
        }
    }

    private void command(int start, char first) {
        if (first == ';') {
            replace(start, start + 2, ";");
            endStatement(start + 2);
        } else if (Lexical.isWordStart(first) || "!?.".indexOf(first) >= 0) {
            String name = text.substring(start + 1, Math.max(start + 2, Lexical.endOfWord(text, start + 1)));
            int end = endOfCommand(start, name.equals("!") || name.equals("copy"));
            String output = run(name, start, end);
            boolean quits = (name.equals("q") || name.equals("quit")) && !isInBlock(start);
            if (quits) {
                unread.add(script, end, text.length(), UnreadKind.QUIT);
            }
            replace(start, quits ? text.length() : end, output);
            if (output.startsWith(";")) {
                endStatement(end);
            }
        }
    }

    /** Whether a command may be passed over, so that the script can go on after it. */
    private boolean isInBlock(int command) {
        for (; blocksCountedTo < command; blocksCountedTo++) {
            Directive tag = Directive.of(text.charAt(blocksCountedTo));
            openBlocks += tag == null ? 0 : tag.opensBlock() ? 1 : tag.closesBlock() ? -1 : 0;
        }
        return openBlocks > 0;
    }

    /** A backslash outside quotes begins the next command, and two hand the rest of the line back to SQL. */
    private int endOfCommand(int start, boolean takesWholeLine) {
        int i = start + 1;
        for (char quote = 0; i < text.length() && !Lexical.isLineEnd(text.charAt(i)); i++) {
            char c = text.charAt(i);
            if (quote == 0 && c == '\\' && !takesWholeLine) {
                return at(text, i + 1) == '\\' ? i + 2 : i;
            } else if (quote == '\'' && c == '\\' && !Lexical.isLineEnd(at(text, i + 1))) {
                i++;
            } else if (quote == 0 ? "'\"`".indexOf(c) >= 0 : c == quote) {
                quote = quote == 0 ? c : 0;
            }
        }
        return Math.min(i, text.length());
    }

    /** Returns the text that replaces a backslash command in the rendered SQL. */
    private String run(String name, int start, int end) {
        switch (name) {
            case "set", "unset", "getenv" -> {
                int variable = Lexical.endOfSpace(text, start + 1 + name.length());
                variables.set(ENGINE, text.substring(variable, Variables.endOfName(text, variable)));
                unread.add(script, start, end, UnreadKind.PSQL);
            }
            case "gset", "gexec" -> {
                // With no statement before it, this command runs the last statement again.
                unread.add(script, statement < 0 ? lastStatement : statement, start, UnreadKind.PSQL);
                lastStatement = start;
                variables.setAll(ENGINE);
            }
            case "prompt", "i", "ir", "include", "include_relative" -> variables.setAll(ENGINE);
            case "!" -> unread.addShellCommand(script, start + 2, end);
            case "copy" -> skipData(start, end);
            case "r", "reset" -> statement = -1;
            case "if" -> openBlocks++;
            case "endif" -> openBlocks--;
            default -> {}
        }
        return switch (name) {
            case "if" -> Directive.IF.symbol();
            case "elif" -> Directive.ELSE_IF.symbol();
            case "else" -> Directive.ELSE.symbol();
            case "endif" -> Directive.END_IF.symbol();
            case "i", "ir", "include", "include_relative" ->
                include(text.substring(start + 1 + name.length(), end)).symbol();
            case "c", "connect" -> Directive.RECONNECT.symbol();
            case "r", "reset" -> Directive.DISCARD.symbol();
            case "gexec" -> ";" + Directive.INCLUDE.symbol();
            default -> END_STATEMENT.contains(name) ? ";" : " ";
        };
    }

    private Directive include(String argument) {
        String file = FileNames.nameOf(argument.replaceAll("[';]", "").strip());
        return fileNames.contains(file) ? Directive.INCLUDE_OF_CHECKED_FILE : Directive.INCLUDE;
    }

    private void endStatement(int end) {
        if (statement >= 0) {
            if (Lexical.isWord(text, statement, Lexical.endOfWord(text, statement), "COPY")) {
                skipData(statement, end);
            }
            lastStatement = statement;
        }
        statement = -1;
    }

    /** The data of {@code COPY ... FROM stdin} begins on the next line, and ends with a line {@code \.} or the file. */
    private void skipData(int copy, int end) {
        if (!Tokenizer.of(text, copy, end).skipPast("FROM", "STDIN")) {
            return;
        }
        int start = dataEnd > end ? dataEnd : Lexical.endOfLine(text, end, text.length());
        dataStart = Math.min(dataStart, start);
        int close = text.indexOf("\\.", start);
        while (close >= 0 && !(Lexical.isLineEnd(at(text, close - 1)) && at(text, close + 2) <= ' ')) {
            close = text.indexOf("\\.", close + 2);
        }
        dataEnd = close < 0 ? text.length() : close + 2;
        unread.add(script, start, dataEnd, UnreadKind.DATA);
    }

    private void replace(int start, int end, String output) {
        editor.replace(start, end, output);
        tokens.resumeAt(end);
    }
}
