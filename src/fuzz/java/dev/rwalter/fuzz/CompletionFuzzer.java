package dev.rwalter.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.testing.Invariants;

/** Completes any text, at every cursor. */
public final class CompletionFuzzer {
    private static final int LONGEST_TEXT = 160;

    private CompletionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Invariants.ofCompletion(new String(input, 0, Math.min(input.length, LONGEST_TEXT), UTF_8));
    }
}
