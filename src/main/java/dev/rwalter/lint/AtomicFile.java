package dev.rwalter.lint;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;

/** Replaces a file so that a crash leaves either all the old bytes or all the new. */
final class AtomicFile {
    private AtomicFile() {}

    static void replace(Path file, byte[] expected, byte[] content) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            throw new IOException("it is read-only, or not a regular file");
        }
        Path temporary = Files.createTempFile(file.getParent(), ".rw-alter", ".tmp");
        try {
            Files.write(temporary, content);
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            copyOwnerAndMode(file, temporary);
            if (!Arrays.equals(Files.readAllBytes(file), expected)) {
                throw new IOException("it changed while it was being checked");
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void copyOwnerAndMode(Path from, Path to) throws IOException {
        PosixFileAttributeView target = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (target == null) {
            return;
        }
        PosixFileAttributes original = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            target.setGroup(original.group());
            target.setOwner(original.owner());
        } catch (FileSystemException expected) {
            // Only root can give a file away. For others it becomes their own, as when an editor saves it.
        }
        target.setPermissions(original.permissions());
    }
}
