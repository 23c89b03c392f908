package dev.rwalter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;

/** One run of the command line, in this process. */
record Call(int status, String out, String err) {
    /** Runs as if in {@code folder}, as far as the search for settings goes. */
    static Call in(Path folder, String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status = Main.run(new Console(in, new PrintWriter(out), new PrintWriter(err), folder), args);
        return new Call(status, out.toString(), err.toString());
    }

    /** Runs in the root folder, so that no settings file above the checkout is found. */
    static Call of(String input, String... args) {
        return in(Path.of("").toAbsolutePath().getRoot(), input, args);
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }

    static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text);
    }
}
