package dev.rwalter.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.jdbc.SnapshotTest;
import dev.rwalter.text.Placeholder;
import java.nio.file.Path;

/** Gives any name to a cluster's objects, and reads its snapshot back. */
public final class SnapshotFuzzer {
    private SnapshotFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        String name = new String(input, UTF_8);
        // The server has neither an empty name nor a NUL in one, and the fuzzer would learn what marks a stand-in.
        if (!name.isEmpty() && name.indexOf('\0') < 0 && !Placeholder.isIn(name)) {
            SnapshotTest.assertNameSurvives(name, Path.of(".."));
        }
    }
}
