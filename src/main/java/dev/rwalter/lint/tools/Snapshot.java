package dev.rwalter.lint.tools;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.ddl.Ddl.IfExists;
import dev.rwalter.ddl.SnapshotHeader;
import dev.rwalter.diagnostic.Diagnostic;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.script.Directive;
import dev.rwalter.script.Event;
import dev.rwalter.script.Event.Effect;
import dev.rwalter.script.Event.Mistake;
import dev.rwalter.script.Events;
import dev.rwalter.script.ParsedAlter;
import dev.rwalter.script.RawStatement;
import dev.rwalter.script.Section;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a snapshot as the effects of its statements. It has no templates, and no rule runs: it tells what is, not what to do. */
final class Snapshot {
    private Snapshot() {}

    /** Nothing is reported on a context, so a mistake in one is thrown instead. */
    static List<Section> read(Source snapshot, boolean isContext) throws IOException {
        SnapshotHeader header = SnapshotHeader.read(snapshot.text());
        List<Section> sections = new ArrayList<>();
        List<Diagnostic> mistakes = new ArrayList<>();
        for (Events events = Events.of(snapshot); events.hasNext(); ) {
            Event event = events.next();
            if (event instanceof Mistake mistake) {
                mistakes.add(mistake.diagnostic());
            } else if (event instanceof RawStatement statement) {
                Optional.ofNullable(effectOf(statement, mistakes))
                        .map(Effect::new)
                        .ifPresent(sections::add);
            }
        }
        if (isContext && !mistakes.isEmpty()) {
            throw new IOException("the snapshot is damaged on line "
                    + mistakes.get(0).location().line() + "; take it again");
        }
        mistakes.forEach(mistake -> sections.addAll(List.of(new Mistake(mistake), Directive.INCLUDE)));
        sections.add(new Effect(new Ddl.EndOfSnapshot(header)));
        return sections;
    }

    private static @Nullable Ddl effectOf(RawStatement statement, List<Diagnostic> mistakes) {
        ParsedAlter alter = ParsedAlter.of(statement).orElse(null);
        if (alter != null) {
            mistakes.addAll(alter.parsed().diagnostics());
            return alter.parsed().statement().isPresent() ? alter.effect() : null;
        }
        Ddl ddl = statement.effect();
        return ddl instanceof Ddl.CreateSink sink && sink.ifExists() == IfExists.FAIL
                ? new Ddl.CreateSink(
                        sink.name(), IfExists.RESTORE, sink.into(), sink.upstreams(), sink.options(), sink.origin())
                : ddl;
    }
}
