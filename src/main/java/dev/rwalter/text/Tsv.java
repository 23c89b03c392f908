package dev.rwalter.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the tab-separated tables among the resources. */
public final class Tsv {
    private static final String FOLDER = "dev/rwalter/tables/";

    private Tsv() {}

    /** The cells of each line that is neither blank nor a comment. */
    public static List<String[]> rows(String name) {
        // Class.getResourceAsStream would first search all of the JDK's modules, which takes milliseconds.
        try (InputStream in = requireNonNull(Tsv.class.getModule().getResourceAsStream(FOLDER + name), name)) {
            List<String[]> rows = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    rows.add(line.strip().split("\t", -1));
                }
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
