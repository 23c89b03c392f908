package dev.rwalter.cli;

import static dev.rwalter.text.Display.code;

import dev.rwalter.text.FileErrors;
import dev.rwalter.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * All that a command gets from the process.
 *
 * @param in standard input
 * @param out for the report and nothing else
 * @param err for everything else
 * @param folder the working folder, where the search for {@code rw-alter.properties} starts
 */
record Console(InputStream in, PrintWriter out, PrintWriter err, Path folder) {
    static final String STANDARD_INPUT = "-";
    static final String STANDARD_INPUT_NAME = "<stdin>";

    void error(String message) {
        err.println("error: " + message);
    }

    void note(String message) {
        err.println("note: " + message);
    }

    /** Reads a file, or standard input for {@code -}. */
    TextFile read(String path) {
        boolean piped = path.equals(STANDARD_INPUT);
        try {
            return piped ? TextFile.read(in) : TextFile.read(path(path));
        } catch (IOException e) {
            throw new UsageException(FileErrors.describe("cannot read", piped ? "standard input" : path, e));
        }
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException("cannot use the path " + code(name) + ": " + e.getReason()
                    + "; if the locale is ASCII, set LC_ALL=C.UTF-8");
        }
    }
}
