package dev.rwalter.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.lint.History;
import dev.rwalter.testing.Invariants;

/** Gives any text to the linter. */
public final class ScriptFuzzer {
    private ScriptFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Invariants.ofScript(new String(input, UTF_8), History.PARTIAL);
    }
}
