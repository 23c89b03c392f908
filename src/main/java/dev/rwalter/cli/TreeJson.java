package dev.rwalter.cli;

import dev.rwalter.ast.FragmentId;
import dev.rwalter.ast.Identifier;
import dev.rwalter.ast.Node;
import dev.rwalter.ast.OptionKey;
import dev.rwalter.ast.QualifiedName;
import dev.rwalter.ast.Statement;
import dev.rwalter.diagnostic.Location;
import dev.rwalter.parser.ParseResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.RecordComponent;
import java.util.List;

/** Writes trees as JSON. A node is its record's name and components, so a new clause needs no code here. */
final class TreeJson {
    private TreeJson() {}

    static void write(List<ParseResult> results, PrintWriter out) {
        Json.write(
                out,
                json -> json.name("statements").array(() -> {
                    for (ParseResult parsed : results) {
                        Statement statement = parsed.orElseThrow();
                        Location location =
                                parsed.source().locate(parsed.span(statement).start());
                        json.object(() -> {
                            json.field("line", location.line());
                            json.field("column", location.column());
                            json.field("sql", statement.toSql());
                            write(json.name("tree"), statement);
                        });
                    }
                }));
    }

    private static void write(Json json, Object value) throws IOException {
        if (value instanceof Identifier name) {
            json.value(name.text());
        } else if (value instanceof OptionKey key) {
            json.value(key.text());
        } else if (value instanceof FragmentId id) {
            json.value(id.value());
        } else if (value instanceof QualifiedName name) {
            write(json, name.parts());
        } else if (value instanceof List<?> items) {
            json.array(() -> {
                for (Object item : items) {
                    write(json, item);
                }
            });
        } else if (value instanceof Node node) {
            json.object(() -> writeComponents(json, node));
        } else {
            json.value(value);
        }
    }

    private static void writeComponents(Json json, Node node) throws IOException {
        json.field("type", node.getClass().getSimpleName());
        for (RecordComponent component : node.getClass().getRecordComponents()) {
            try {
                write(json.name(component.getName()), component.getAccessor().invoke(node));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("every node is a public record", e);
            }
        }
    }
}
