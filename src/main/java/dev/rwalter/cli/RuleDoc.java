package dev.rwalter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rwalter.diagnostic.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.StringJoiner;

/**
 * A rule's section of {@code docs/rules.md}, which is packed into the jar.
 *
 * @param markdown the section without its heading
 */
record RuleDoc(String markdown) {
    private static final String PAGE = read();

    static RuleDoc of(Rule rule) {
        String heading = "\n## " + rule.name() + "\n";
        int start = PAGE.indexOf(heading);
        if (start < 0) {
            throw new IllegalStateException("rules.md has no section for " + rule);
        }
        int next = PAGE.indexOf("\n## ", start + 1);
        return new RuleDoc(PAGE.substring(start + heading.length(), next < 0 ? PAGE.length() : next)
                .strip());
    }

    /** The default severity, or {@code off}. */
    String level() {
        return paragraph("**Level:**").split(";", 2)[0];
    }

    String finds() {
        return paragraph("**What it finds:**");
    }

    String why() {
        return paragraph("**Why it matters:**");
    }

    /** The section for a terminal: examples are indented rather than fenced. */
    String plainText() {
        StringJoiner text = new StringJoiner("\n");
        boolean inExample = false;
        for (String line : markdown.lines().toList()) {
            if (line.startsWith("```")) {
                inExample = !inExample;
            } else {
                text.add(inExample ? "    " + line : line.replace("**", ""));
            }
        }
        return text.toString();
    }

    private String paragraph(String lead) {
        int start = markdown.indexOf(lead) + lead.length();
        return markdown.substring(start, markdown.indexOf("\n\n", start))
                .strip()
                .replace('\n', ' ');
    }

    private static String read() {
        try (InputStream in = requireNonNull(RuleDoc.class.getResourceAsStream("rules.md"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
