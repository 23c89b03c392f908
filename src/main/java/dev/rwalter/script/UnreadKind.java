package dev.rwalter.script;

import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Rule;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.text.AlterDetector;

/** Why a part of a file was not read as SQL, in the words of the finding about an ALTER in it. */
public enum UnreadKind {
    STRING("a string", "if it is meant to run, look for a stray quote before it"),
    BODY("the body of a DO block or a function", "write it as a statement of its own"),
    DATA("the data of a COPY", "if it is meant to run, end the data before it with a line `\\.`"),
    TEMPLATE("a template's string", "check the rendered SQL as well"),
    PSQL("a string that psql may run", "check the generated SQL as well"),
    QUIT("the text after `\\q`", "psql stops there; if the ALTER is meant to run, remove the `\\q`"),
    BRACKETS("another statement's brackets", "check the SQL that your tool makes of it as well"),
    OTHER_LANGUAGE("a file that is not SQL", "move it to a .sql file, or check it in a unit test"),
    COMMENT("a comment, once a template has removed the line end before it", "remove the `-` from the tag before it"),
    MISTAKE("text that an earlier mistake hides", "fix that mistake");

    private final String place;
    private final String help;

    UnreadKind(String place, String help) {
        this.place = place;
        this.help = help;
    }

    /** Returns the finding for an ALTER that begins at an offset in such a part. */
    public Diagnostic report(Rule rule, Source source, int start) {
        Span words = new Span(start, AlterDetector.endOfWords(source.text(), start));
        return Diagnostic.of(rule, source, words, "this ALTER is in " + place + ", so it was not checked")
                .withHelp(help);
    }
}
