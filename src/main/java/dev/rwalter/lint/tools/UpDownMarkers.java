package dev.rwalter.lint.tools;

import static java.util.stream.Collectors.toMap;

import dev.rwalter.script.Directive;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import dev.rwalter.script.Section;
import dev.rwalter.text.Lexical;
import dev.rwalter.text.MappedText;
import dev.rwalter.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Divides a file at its {@link Marker}s into a migration and its rollback. What follows a marker such as {@code -- Down} is a
 * rollback if the marker is a tool's own, or if the file has an {@code -- Up} too. Otherwise it may be only a heading, and the
 * statements under it may or may not run.
 */
final class UpDownMarkers {
    private static final List<String> VERBS = List.of("CREATE", "ALTER", "DROP");

    private UpDownMarkers() {}

    /** Each marker also ends a statement. A rollback that stands before its migration is moved after it. */
    static List<Section> split(MappedText script) {
        String text = script.text();
        List<Marker> markers = markersThatCount(text);
        boolean hasUp = markers.stream().anyMatch(Marker::isUp);
        boolean hasDown = markers.stream().anyMatch(marker -> marker.word().startsWith("down"));

        List<Section> sections = new ArrayList<>();
        List<Section> deferred = new ArrayList<>();
        boolean awaitsUp = hasUp;
        // How the present section runs; null if it simply does.
        Begin block = null;
        MappedText.Editor section = script.edit(0);
        for (Marker marker : markers) {
            if (!marker.isUp() && !marker.isDown()) {
                section.replace(marker.start(), marker.end(), marker.word().equals("statementend") ? ";" : "");
                continue;
            }
            add(section.finish(marker.start()), block, block == Begin.UNDONE && awaitsUp ? deferred : sections);
            section = script.edit(marker.end());
            awaitsUp &= !marker.isUp();
            // Where there is a `Down`, that is the one which matches the `Up`, and a `Revert` is a heading.
            boolean matchesUp = hasUp && (marker.word().startsWith("down") || !hasDown);
            boolean isRollback = marker.isToolsOwn() || matchesUp || block == Begin.UNDONE;
            block = marker.isUp() ? null : isRollback ? Begin.UNDONE : Begin.BRANCH;
        }
        add(section.finish(text.length()), block, sections);
        sections.addAll(deferred);
        return sections;
    }

    private static void add(MappedText sql, @Nullable Begin block, List<Section> sections) {
        sections.addAll(
                block == null ? List.of(new Section.Sql(sql)) : List.of(block, new Section.Sql(sql), Boundary.END));
    }

    /** A tool reads only its own markers. In a file without those, a heading counts if it stands between statements. */
    private static List<Marker> markersThatCount(String text) {
        List<Marker> all = Marker.findIn(text);
        List<Marker> own = all.stream().filter(Marker::isToolsOwn).toList();
        return own.isEmpty() && all.stream().anyMatch(Marker::isDown) ? betweenStatements(all, text) : own;
    }

    /**
     * Leaves out the headings inside a statement, a string or a comment, and inside a block of a template or of psql. A
     * {@code Rollback} above the first statement is part of the file's description, unless the file's {@code Up} comes later.
     */
    private static List<Marker> betweenStatements(List<Marker> headings, String text) {
        Map<Integer, Marker> byStart = headings.stream().collect(toMap(Marker::start, heading -> heading));
        List<Marker> counted = new ArrayList<>();
        List<Marker> pending = new ArrayList<>();
        int lastUp = headings.stream()
                .filter(Marker::isUp)
                .mapToInt(Marker::start)
                .max()
                .orElse(0);
        boolean isInHeader = true;
        boolean isInStatement = false;
        int depth = 0;
        for (Tokenizer tokens = new Tokenizer(text, 0, text.length()); tokens.next() != Tokenizer.Kind.END; ) {
            if (tokens.kind() == Tokenizer.Kind.COMMENT) {
                Optional.ofNullable(depth > 0 ? null : byStart.get(tokens.start()))
                        .ifPresent(pending::add);
            } else if (!Lexical.mayBeSpace(text.charAt(tokens.start()))) {
                if (isInHeader && lastUp < tokens.start()) {
                    pending.removeIf(Marker::isDown);
                }
                isInHeader = false;
                // The last statement of a part often has no `;`.
                counted.addAll(!isInStatement || tokens.isAny(VERBS) ? pending : List.of());
                pending.clear();
                // A template's tags have been rendered as single characters.
                Directive tag = Directive.of(text.charAt(tokens.start()));
                boolean isCommand = Lexical.at(text, tokens.start() - 1) == '\\';
                depth += (tag != null && tag.opensBlock()) || (isCommand && tokens.is("if")) ? 1 : 0;
                depth -= (tag != null && tag.closesBlock()) || (isCommand && tokens.is("endif")) ? 1 : 0;
                isInStatement = !tokens.is(';') && tag == null;
            }
        }
        counted.addAll(pending);
        return counted;
    }
}
