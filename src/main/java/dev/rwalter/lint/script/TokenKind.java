package dev.rwalter.lint.script;

/** What the script lexer tells apart. */
public enum TokenKind {
    WORD,
    NUMBER,
    /** In single or dollar quotes, or psql's {@code :'name'}. */
    STRING,
    /** In double quotes, or psql's {@code :"name"}. */
    QUOTED_NAME,
    /** A placeholder outside quotes, with all that is glued to it. */
    PLACEHOLDER,
    /** Any other single character. */
    SYMBOL,
    /** A character that looks like a space and is none. */
    FALSE_SPACE,
    SEMICOLON,
    LINE_COMMENT,
    /** Jinja's {@code {# #}}. */
    TEMPLATE_COMMENT,
    /** Jinja's {@code {% %}}. */
    TAG,
    /** A psql command, from its backslash to the end of the line. */
    COMMAND,
    /** A quote, comment or placeholder that runs to the end of the file. */
    UNCLOSED,
    END
}
