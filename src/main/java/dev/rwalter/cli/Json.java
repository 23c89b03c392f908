package dev.rwalter.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Writes JSON in nested blocks, so that the code has the shape of the document. */
final class Json {
    /** Writes the inside of an object or an array. */
    interface Body {
        void write() throws IOException;
    }

    /** Writes the fields of the document's object. */
    interface Document {
        void write(Json json) throws IOException;
    }

    private final JsonGenerator generator;

    private Json(JsonGenerator generator) {
        this.generator = generator;
    }

    static void write(PrintWriter out, Document document) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                // This also keeps the control characters beyond ASCII away from a terminal.
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
        try (JsonGenerator generator = factory.createGenerator(out).useDefaultPrettyPrinter()) {
            Json json = new Json(generator);
            json.object(() -> document.write(json));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
    }

    /** Begins a field, whose value comes next. */
    Json name(String name) throws IOException {
        generator.writeFieldName(name);
        return this;
    }

    void object(Body fields) throws IOException {
        generator.writeStartObject();
        fields.write();
        generator.writeEndObject();
    }

    void array(Body items) throws IOException {
        generator.writeStartArray();
        items.write();
        generator.writeEndArray();
    }

    /** Writes null, a number or a boolean as such, and anything else as its text. */
    void value(@Nullable Object value) throws IOException {
        generator.writeObject(
                value == null || value instanceof Number || value instanceof Boolean ? value : value.toString());
    }

    void field(String name, @Nullable Object value) throws IOException {
        name(name).value(value);
    }
}
