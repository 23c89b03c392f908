package dev.rwalter.lint;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Replaces a file so that a crash leaves either all the old bytes or all the new, or says why that would lose something. */
final class AtomicFile {
    private AtomicFile() {}

    /** A shutdown hook waits until the file is written, so that a signal leaves no temporary file behind. */
    static void replace(Path file, byte[] expected, byte[] content) throws IOException {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Thread waiting = new Thread(done::join);
        try {
            Runtime.getRuntime().addShutdownHook(waiting);
            try {
                write(file, expected, content);
            } finally {
                done.complete(true);
                Runtime.getRuntime().removeShutdownHook(waiting);
            }
        } catch (IllegalStateException shuttingDown) {
            throw new IOException("rw-alter was stopped", shuttingDown);
        }
    }

    private static void write(Path file, byte[] expected, byte[] content) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            throw new IOException("it is read-only, or not a regular file");
        } else if (!unixAttributes(file, "nlink").getOrDefault("nlink", 1).equals(1)) {
            throw new IOException("it has other hard links, which would keep the old text; apply --diff by hand");
        }
        Path temporary = file.resolveSibling(".rw-alter-" + UUID.randomUUID() + ".tmp");
        try {
            // A copy is the only way in which Java carries over an access control list.
            Files.copy(file, temporary, StandardCopyOption.COPY_ATTRIBUTES);
            Files.write(temporary, content);
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            if (!unixAttributes(temporary, "uid,gid,mode").equals(unixAttributes(file, "uid,gid,mode"))) {
                throw new IOException(
                        "it would lose its owner, group or mode; run as its owner, or apply --diff by hand");
            } else if (!Arrays.equals(Files.readAllBytes(file), expected)) {
                throw new IOException("it changed while it was being checked");
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static Map<String, Object> unixAttributes(Path file, String names) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.readAttributes(file, "unix:" + names)
                : Map.of();
    }
}
