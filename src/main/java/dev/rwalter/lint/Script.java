package dev.rwalter.lint;

import static java.util.Objects.requireNonNull;

import dev.rwalter.lint.script.Decoded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file or a text to check. Two are equal if they are the same file, by whatever path. */
final class Script {
    private final String name;
    private final @Nullable Path file;
    private final String text;

    private Script(String name, @Nullable Path file, String text) {
        this.name = name;
        this.file = file;
        this.text = text;
    }

    static Script of(String name, String text) {
        return new Script(name, null, text);
    }

    /** {@code realPath} has no symbolic link in it, so that writing to it keeps the links. */
    static Script of(String name, Path realPath) {
        return new Script(name, realPath, "");
    }

    String name() {
        return name;
    }

    Decoded read() throws IOException {
        return file == null ? Decoded.of(text) : Decoded.read(file);
    }

    void write(Change change) throws IOException {
        AtomicFile.replace(
                requireNonNull(file), change.before().encode(), change.after().encode());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Script that && Objects.equals(file, that.file) && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(file);
    }
}
