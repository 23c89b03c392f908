package dev.rwalter.validate.rules;

import dev.rwalter.ast.Clause;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.Option;
import dev.rwalter.text.Masking;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The values of a clause that reports mask. It finds them in any text, in a time that does not grow with their number. */
final class HiddenValues {
    /** A shorter value would also match ordinary words of the text. */
    private static final int SHORTEST = 4;

    private final Set<String> values = new HashSet<>();

    /** The lengths of the values, by their first characters. */
    private final Map<String, Set<Integer>> lengths = new HashMap<>();

    HiddenValues(Clause clause) {
        for (Node node : clause.children()) {
            if (node instanceof Option option
                    && option.plainValue().isPresent()
                    && !Masking.maskOption(option.toSql()).equals(option.toSql())) {
                add(option.plainValue().get());
                add(option.value().toSql());
            }
        }
    }

    private void add(String value) {
        if (value.length() >= SHORTEST) {
            values.add(value);
            lengths.computeIfAbsent(value.substring(0, SHORTEST), start -> new HashSet<>())
                    .add(value.length());
        }
    }

    String mask(String text) {
        BitSet hidden = new BitSet();
        for (int i = 0; i + SHORTEST <= text.length(); i = hidden.nextClearBit(i + 1)) {
            for (int length : lengths.getOrDefault(text.substring(i, i + SHORTEST), Set.of())) {
                if (i + length <= text.length() && values.contains(text.substring(i, i + length))) {
                    hidden.set(i, i + length);
                }
            }
        }
        return Masking.mask(text, hidden, 0, text.length());
    }
}
