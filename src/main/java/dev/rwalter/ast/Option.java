package dev.rwalter.ast;

import static java.util.Objects.requireNonNull;

import dev.rwalter.text.Masking;
import java.util.Optional;

/**
 * One {@code key = value} of CONNECTOR WITH or SET CONFIG.
 *
 * @param key the key
 * @param value the value
 */
public record Option(OptionKey key, OptionValue value) implements Node {
    /** Refuses a {@link OptionValue.Connection} under any key but {@code connection}. */
    public Option {
        requireNonNull(key, "key");
        requireNonNull(value, "value");
        Sql.require(
                !(value instanceof OptionValue.Connection) || key.text().equalsIgnoreCase("connection"),
                "only the key `connection` takes a connection's name");
    }

    /** Returns {@code key = 'text'}. */
    public static Option of(String key, String text) {
        return new Option(new OptionKey(key), new OptionValue.Text(text));
    }

    /** Returns {@code key = number}. SQL has no sign here, so a negative number becomes a string. */
    public static Option of(String key, long number) {
        return number < 0
                ? of(key, Long.toString(number))
                : new Option(new OptionKey(key), new OptionValue.Numeric(number));
    }

    /** Returns {@code key = TRUE} or {@code key = FALSE}. */
    public static Option of(String key, boolean value) {
        return new Option(new OptionKey(key), new OptionValue.Bool(value));
    }

    /** Returns the text that a connector gets for a string, a number or a boolean; for other values, nothing. */
    public Optional<String> plainValue() {
        if (value instanceof OptionValue.Text text) {
            return Optional.of(text.text());
        } else if (value instanceof OptionValue.Numeric number) {
            return Optional.of(number.literal());
        } else if (value instanceof OptionValue.Bool bool) {
            return Optional.of(Boolean.toString(bool.value()));
        }
        return Optional.empty();
    }

    /**
     * Returns whether the key names a password, a token, a URL or the like. Only the key counts: this is true of
     * {@code password = SECRET s}, and false of an {@code endpoint} whose value holds a password. To log SQL, use
     * {@link dev.rwalter.parser.AlterParser#redact}, which also looks at values, and masks the text of unknown keys.
     */
    public boolean isSensitive() {
        return Masking.isSensitive(key.text());
    }

    @Override
    public String toSql() {
        return key.toSql() + " = " + value.toSql();
    }

    /** Describes the option, with its value masked as {@link dev.rwalter.parser.AlterParser#redact} masks it. */
    @Override
    public String toString() {
        return "Option[" + Masking.maskOption(toSql()) + "]";
    }
}
