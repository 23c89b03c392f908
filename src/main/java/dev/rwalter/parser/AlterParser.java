package dev.rwalter.parser;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.diagnostic.Span;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.parser.internal.Parsing;
import dev.rwalter.text.AlterDetector;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Masking;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/** Parses {@code ALTER SINK} and {@code ALTER FRAGMENT}. Thread-safe. Bad SQL never throws, prints or logs. */
public final class AlterParser {
    private AlterParser() {}

    /**
     * Parses one statement, with or without its {@code ;}. The parser takes all that is documented and all that any
     * release takes; whether a server will run the statement is for the validator to say. Text of more than 1 MiB in
     * UTF-8 is refused with a diagnostic.
     */
    public static ParseResult parse(String sql) {
        return Parsing.parse(new Input(Source.of(sql), MappedText.of(sql)));
    }

    /**
     * Returns whether the text begins with {@code ALTER SINK} or {@code ALTER FRAGMENT}, in any letter case and after
     * any comments. It reads no further, so it is a cheap way to route other statements elsewhere.
     *
     * <p>It is no guard. A driver may send an ALTER for text that does not begin with one: pgjdbc unwraps {@code {oj ALTER SINK
     * ...}}. To enforce a policy, pass every batch to {@code Validator.validateAll}.
     */
    public static boolean isAlter(String sql) {
        return AlterDetector.isAt(sql, 0);
    }

    /**
     * Splits text of any statements at each {@code ;} outside quotes and comments, and drops empty ones. An unclosed
     * quote or comment runs to the end. This is SQL as a server receives it; for scripts with psql commands or
     * placeholders, use the linter.
     */
    public static List<Segment> split(String sql) {
        Input script = new Input(Source.of(sql), MappedText.of(sql));
        List<Segment> segments = new ArrayList<>();
        Tokenizer tokens = new Tokenizer(sql, 0, sql.length());
        do {
            int start = -1;
            int end = -1;
            while (tokens.next() != Tokenizer.Kind.END && !tokens.is(';')) {
                if (tokens.kind() != Tokenizer.Kind.COMMENT) {
                    start = start < 0 ? tokens.start() : start;
                    end = tokens.end();
                }
            }
            if (start >= 0) {
                segments.add(new Segment(script, new Span(start, end)));
            }
        } while (!tokens.atEnd());
        return List.copyOf(segments);
    }

    /**
     * Returns any SQL, valid or not, with its passwords, tokens and the like masked, as reports mask them. Where it cannot
     * tell the end of a value, it masks too much.
     *
     * <p>In the options of an ALTER SINK, text is shown only under a key that rw-alter knows and that is not sensitive, so
     * {@code pssword = 'x'} is masked too. In other statements, values are told by the key, keyword or function before
     * them, and by the form {@code user:password@}. A password in any other place, as in the row of an INSERT, is not found.
     */
    public static String redact(String sql) {
        return Masking.mask(sql);
    }
}
