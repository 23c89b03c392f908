package dev.rwalter.engine.internal;

import dev.rwalter.engine.Release;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the cells of the tab-separated tables. */
final class Table {
    /** A cell that holds nothing. */
    static final String NONE = "-";

    /** Hundreds of cells name the same few releases, and parsing each anew would slow every start. */
    private static final Map<String, Release> RELEASES = new ConcurrentHashMap<>();

    private Table() {}

    static Release release(String cell) {
        return RELEASES.computeIfAbsent(cell, Release::parse);
    }

    static @Nullable String optionalText(String cell) {
        return cell.equals(NONE) ? null : cell;
    }

    static @Nullable Release optionalRelease(String cell) {
        return cell.equals(NONE) ? null : release(cell);
    }

    /** The items of {@code a|b@3.1.0}, each with the release from which it holds. */
    static Map<String, Release> dated(String cell) {
        Map<String, Release> items = new LinkedHashMap<>();
        for (String item : cell.equals(NONE) ? new String[0] : cell.split("\\|", -1)) {
            String[] parts = item.split("@", -1);
            items.put(parts[0], parts.length == 1 ? Feature.OLDEST.since() : release(parts[1]));
        }
        return items;
    }
}
