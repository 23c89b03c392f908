package dev.rwalter.lint.tools;

import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import dev.rwalter.script.Section;
import dev.rwalter.text.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The comments with which goose, sql-migrate, dbmate and Ragtime divide a file into a migration and its rollback. */
final class UpDownMarkers {
    private static final Pattern MARKER = Pattern.compile(
            "(?i)--[ \\t]*+(?:\\+(?:goose|migrate)[ \\t]++|migrate:|:)(up|down|statementbegin|statementend)(?![\\w:]).*+");

    private UpDownMarkers() {}

    /** Rollbacks come last, wherever they stand. Each marker also ends a statement. */
    static List<Section> split(MappedText script) {
        String text = script.text();
        List<Section> up = new ArrayList<>();
        List<Section> down = new ArrayList<>();
        MappedText.Editor section = script.edit(0);
        boolean isDown = false;
        for (MatchResult marker : Comments.find(text, "+mM:", MARKER)) {
            String word = marker.group(1).toLowerCase(Locale.ROOT);
            if (word.startsWith("statement")) {
                section.replace(marker.start(), marker.end(), word.endsWith("end") ? ";" : "");
            } else {
                add(section.finish(marker.start()), isDown, up, down);
                section = script.edit(marker.end());
                isDown = word.equals("down");
            }
        }
        add(section.finish(text.length()), isDown, up, down);
        up.addAll(down);
        return up;
    }

    private static void add(MappedText sql, boolean isDown, List<Section> up, List<Section> down) {
        if (isDown) {
            down.addAll(List.of(Begin.UNDONE, new Section.Sql(sql), Boundary.END));
        } else {
            up.add(new Section.Sql(sql));
        }
    }
}
