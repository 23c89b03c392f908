package dev.rwalter.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rwalter.parser.AlterParser;
import dev.rwalter.testing.Invariants;

/** Gives any text to the parser and the rules. */
public final class ParserFuzzer {
    private ParserFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        Invariants.ofStatement(text);
        AlterParser.split(text).forEach(segment -> Invariants.ofStatement(segment.text()));
    }
}
