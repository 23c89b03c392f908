package dev.rwalter.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A file's text, with what it takes to write it back byte for byte.
 *
 * @param text without any byte order mark
 * @param charset its encoding
 * @param hasMark whether the file began with a byte order mark
 */
public record TextFile(String text, Charset charset, boolean hasMark) {
    private static final int LARGEST_FILE = 128 << 20;

    /** As in Git. A later NUL is left to the splitter. */
    private static final int FARTHEST_SIGN_OF_BINARY = 8000;

    private static final String MARK = "\uFEFF";

    /** Takes text that is decoded already, though perhaps with its byte order mark still on. */
    public static TextFile of(String text) {
        return new TextFile(text.startsWith(MARK) ? text.substring(1) : text, UTF_8, text.startsWith(MARK));
    }

    /** Reads a file or a pipe. The exception's message says why one is refused. */
    public static TextFile read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                return read(in);
            }
        }
        requireSize(Files.size(file));
        try {
            // Unlike decoding an array, this holds an ASCII file in memory only once.
            return requireText(of(Files.readString(file)));
        } catch (CharacterCodingException notUtf8) {
            return decode(Files.readAllBytes(file));
        }
    }

    public static TextFile read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
        requireSize(bytes.length);
        return decode(bytes);
    }

    /** The same file with another text. */
    public TextFile withText(String newText) {
        return new TextFile(newText, charset, hasMark);
    }

    /** The text as it begins in the file. */
    public String textWithMark() {
        return hasMark ? MARK + text : text;
    }

    public byte[] encode() {
        return (hasMark ? mark(charset) + text : text).getBytes(charset);
    }

    private static void requireSize(long bytes) throws IOException {
        if (bytes > LARGEST_FILE) {
            throw new IOException("it is larger than 128 MiB, the most that rw-alter reads; split it");
        }
    }

    private static TextFile decode(byte[] bytes) throws IOException {
        Charset charset = hasMark(bytes, UTF_16LE) ? UTF_16LE : hasMark(bytes, UTF_16BE) ? UTF_16BE : UTF_8;
        TextFile decoded = decode(bytes, charset);
        // The lenient decoder is much the faster, and leaves this character wherever it had to guess.
        if (decoded.text.indexOf('\uFFFD') >= 0 && !Arrays.equals(decoded.encode(), bytes)) {
            decoded = decode(bytes, ISO_8859_1);
        }
        return requireText(decoded);
    }

    private static TextFile requireText(TextFile decoded) throws IOException {
        if (decoded.text.lastIndexOf('\0', FARTHEST_SIGN_OF_BINARY) >= 0
                && AlterDetector.find(decoded.text, 0, decoded.text.length()) == decoded.text.length()) {
            throw new IOException("it is a binary file, or UTF-16 without a byte order mark; save it as UTF-8");
        }
        return decoded;
    }

    private static TextFile decode(byte[] bytes, Charset charset) {
        int skipped = hasMark(bytes, charset) ? mark(charset).getBytes(charset).length : 0;
        return new TextFile(new String(bytes, skipped, bytes.length - skipped, charset), charset, skipped > 0);
    }

    private static boolean hasMark(byte[] bytes, Charset charset) {
        byte[] mark = mark(charset).getBytes(charset);
        return Arrays.equals(bytes, 0, Math.min(mark.length, bytes.length), mark, 0, mark.length);
    }

    /** A file can begin with UTF-8's mark and go on in Latin-1. */
    private static String mark(Charset charset) {
        return charset.equals(ISO_8859_1) ? "\u00EF\u00BB\u00BF" : MARK;
    }

    @Override
    public String toString() {
        return text.length() + " characters of " + charset;
    }
}
