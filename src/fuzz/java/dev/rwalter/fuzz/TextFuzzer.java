package dev.rwalter.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.testing.Invariants;

/** Gives any text to the tokenizer and to {@code redact}, with a password where its first NUL is. */
public final class TextFuzzer {
    private TextFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        int nul = text.indexOf('\0');
        Invariants.ofTokens(text);
        Invariants.ofRedaction(nul < 0 ? text : text.substring(0, nul), nul < 0 ? "" : text.substring(nul + 1));
    }
}
