package dev.rwalter.diagnostic;

import dev.rwalter.text.Display;

/**
 * A place in a file, as an editor shows it. LF, CRLF and CR each end a line.
 *
 * @param file the name of the {@link Source}
 * @param line the line, from 1
 * @param column the column, from 1, in code points
 */
public record Location(String file, int line, int column) {
    /** Returns {@code file:line:column}, with control characters in the file's name spelt out. */
    @Override
    public String toString() {
        return Display.printable(file) + ":" + line + ":" + column;
    }
}
