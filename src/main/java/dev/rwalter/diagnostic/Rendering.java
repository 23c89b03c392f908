package dev.rwalter.diagnostic;

import dev.rwalter.text.Display;
import dev.rwalter.text.Lexical;

/** Draws a diagnostic: its heading, the line at fault with carets, and its notes. */
final class Rendering {
    private static final int WIDEST_EXCERPT = 120;
    private static final int LEAD_WHEN_CUT = 40;
    private static final String CUT = "...";
    private static final String BOLD = "1";
    private static final String BLUE = "1;34";

    private final Diagnostic diagnostic;
    private final boolean color;
    private final StringBuilder out = new StringBuilder(4 * WIDEST_EXCERPT);
    private final String margin;

    Rendering(Diagnostic diagnostic, boolean color) {
        this.diagnostic = diagnostic;
        this.color = color;
        Location location = diagnostic.location();
        String line = Integer.toString(location.line());
        margin = " ".repeat(line.length());

        out.append(paint(accent(), diagnostic.severity() + "[" + diagnostic.rule() + "]"));
        out.append(paint(BOLD, ": " + diagnostic.message()));
        out.append('\n').append(margin).append(paint(BLUE, "--> ")).append(location);
        out.append('\n').append(margin).append(paint(BLUE, " |"));
        excerpt(line);
        diagnostic.help().ifPresent(help -> note("help", help));
        diagnostic.origin().ifPresent(origin -> note("note", "this follows from the statement at " + origin));
    }

    private void excerpt(String line) {
        Source source = diagnostic.source();
        String text = source.text();
        int lineStart = source.lines().startOfLine(diagnostic.span().start());
        int lineEnd = source.lines().startOfNextLine(lineStart);
        while (lineEnd > lineStart && Lexical.isLineEnd(text.charAt(lineEnd - 1))) {
            lineEnd--;
        }
        lineEnd = Math.max(
                source.lines().startOfTrailingSpaces(lineEnd),
                Math.min(lineEnd, diagnostic.span().end()));
        int start = Math.min(diagnostic.span().start(), lineEnd);
        boolean fits = lineEnd - lineStart <= WIDEST_EXCERPT || start - lineStart <= LEAD_WHEN_CUT;
        int from = fits ? lineStart : Display.boundary(text, start - LEAD_WHEN_CUT);
        int to = Math.max(start, Display.boundary(text, Math.min(lineEnd, from + WIDEST_EXCERPT)));
        int end = Math.min(diagnostic.span().end(), to);

        // A span that starts inside a masked value points at the whole mask.
        while (start > from && source.isMasked(start) && source.isMasked(start - 1)) {
            start--;
        }
        String lead = from > lineStart ? CUT : "";
        int indent = lead.length() + Display.width(shown(from, start));
        int carets = Math.max(1, Display.width(shown(start, end)));

        out.append('\n').append(paint(BLUE, line + " | "));
        out.append(lead).append(shown(from, to)).append(to < lineEnd ? CUT : "");
        out.append('\n').append(margin).append(paint(BLUE, " | "));
        out.append(" ".repeat(indent)).append(paint(accent(), "^".repeat(carets)));
    }

    private String shown(int start, int end) {
        return Display.printable(diagnostic.source().masked(start, end).replace("\t", "    "));
    }

    private void note(String label, String text) {
        out.append('\n').append(margin).append(paint(BLUE, " = "));
        out.append(paint(BOLD, label + ": ")).append(text);
    }

    private String accent() {
        return switch (diagnostic.severity()) {
            case ERROR -> "1;31";
            case WARNING -> "1;33";
            case INFO -> "1;36";
        };
    }

    private String paint(String style, String text) {
        return color ? "\u001b[" + style + "m" + text + "\u001b[0m" : text;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
