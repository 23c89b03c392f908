package dev.rwalter.lint;

import dev.rwalter.ddl.DdlReader;
import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.RawStatement;
import dev.rwalter.script.ScriptListener;
import dev.rwalter.script.Splitter;
import dev.rwalter.state.State;
import dev.rwalter.text.MappedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Applies a snapshot to the state. It has no templates, and no rule runs: it tells what is, not what to do. */
final class SnapshotReader implements ScriptListener {
    private final State state;
    private final List<Diagnostic> mistakes = new ArrayList<>();

    private SnapshotReader(State state) {
        this.state = state;
    }

    static void restore(Source snapshot, State state) throws IOException {
        SnapshotReader reader = new SnapshotReader(state);
        state.restore(
                SnapshotHeader.read(snapshot.text()),
                () -> Splitter.split(new Input(snapshot, MappedText.of(snapshot.text())), reader));
        if (!reader.mistakes.isEmpty()) {
            throw new IOException("the snapshot is damaged on line "
                    + reader.mistakes.get(0).location().line() + "; take it again");
        }
    }

    @Override
    public void statement(RawStatement statement, int end) {
        ParsedAlter alter = ParsedAlter.of(statement).orElse(null);
        if (alter == null) {
            Optional.ofNullable(DdlReader.read(statement)).ifPresent(state::apply);
        } else if (alter.parsed().statement().isPresent()) {
            state.apply(alter);
        } else {
            mistakes.addAll(alter.parsed().diagnostics());
        }
    }

    @Override
    public void mistake(Diagnostic diagnostic) {
        mistakes.add(diagnostic);
    }
}
