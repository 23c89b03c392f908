package dev.rwalter.docs;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual. */
public record Page(Path path, String text) {
    public static Page read(String path) {
        try {
            return new Page(Path.of(path), Files.readString(Path.of(path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<Page> all() {
        Stream<String> docs = Stream.of(new File("docs").list())
                .filter(name -> name.endsWith(".md"))
                .sorted();
        return Stream.concat(Stream.of("README.md"), docs.map(name -> "docs/" + name))
                .map(Page::read);
    }

    public Page section(String heading) {
        return new Page(
                path, matches("(?s)\n## " + heading + "\n(.*?)(?=\n## |$)").get(0));
    }

    List<String> blocks(String language) {
        return matches("(?s)```" + language + "\n(.*?)```");
    }

    /** The first group of each match. */
    List<String> matches(String regex) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Override
    public String toString() {
        return path.toString();
    }

    /** The cells of the tables' rows that begin with code. */
    public List<List<String>> rows() {
        return matches("(?m)^\\| (`.*) \\|$").stream()
                .map(row -> List.of(row.replace("`", "").split(" \\| ")))
                .toList();
    }
}
