package dev.rwalter.lint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file or a text to check.
 *
 * @param name its name in reports
 * @param location its absolute path with {@code /} between the folders, which decides its place in the order
 * @param file its real path, so that writing to it keeps symbolic links; null for a text
 * @param text empty for a file
 * @param isContext whether it is only applied, and not reported on
 * @param isUnordered whether the user has said that its name gives it no place in a history
 */
record SqlFile(String name, String location, @Nullable Path file, String text, boolean isContext, boolean isUnordered) {
    static SqlFile of(String name, String text) {
        return new SqlFile(name, name.replace('\\', '/'), null, text, false, false);
    }

    /** Returns this file with the place in the order that it has when it is found by another path. */
    SqlFile inPlaceOf(SqlFile same) {
        return new SqlFile(name, same.location, file, text, isContext, isUnordered || same.isUnordered);
    }

    /** Returns a key that is the same for a file by whatever path, and for a text that has that file's name. */
    Object identity() {
        try {
            return file == null ? Path.of(name).toRealPath() : file;
        } catch (IOException | InvalidPathException noSuchFile) {
            return name;
        }
    }

    /** A pipe can be read only once. */
    boolean isPipe() {
        return file != null && !Files.isRegularFile(file);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SqlFile that && Objects.equals(file, that.file) && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(file);
    }
}
