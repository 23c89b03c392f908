package dev.rwalter.lint.tools;

import dev.rwalter.diagnostic.Source;
import dev.rwalter.script.Section;
import java.util.List;

/**
 * What the server will get from one file.
 *
 * @param sections in the order in which they run
 * @param unread the parts of the file that are in no section
 * @param refusesPlaceholders whether the file should have been rendered already, so that a placeholder in it is an error
 */
public record RenderedFile(Source source, List<Section> sections, UnreadText unread, boolean refusesPlaceholders) {}
