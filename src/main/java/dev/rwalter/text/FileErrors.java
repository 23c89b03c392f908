package dev.rwalter.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words what went wrong with a file. */
public final class FileErrors {
    private FileErrors() {}

    public static String describe(String action, String name, IOException cause) {
        return Display.printable(action + " " + name + ": " + reason(cause));
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return reason == null ? "an input or output error" : reason;
    }
}
