package dev.rwalter.lint;

/** What a linter makes of text such as {@code ${name}} in the scripts that it checks. */
public enum Placeholders {
    /** A placeholder stands for a name or value that is not known. */
    ALLOWED,
    /** The scripts should have been rendered, so {@code ${name}} and <code>{{ name }}</code> are errors, also in a string. */
    REFUSED,
    /** The scripts are exact SQL: a placeholder is text like any other. */
    TEXT
}
