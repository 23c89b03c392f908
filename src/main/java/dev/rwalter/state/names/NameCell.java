package dev.rwalter.state.names;

import dev.rwalter.state.log.Cell;
import dev.rwalter.state.log.Effect;
import dev.rwalter.state.log.UndoLog;

/** The entry of one name that a statement has changed. Once that is undone, the name has its first entry again. */
final class NameCell<V extends Described<V>> extends Cell<Entry<V>> {
    final Namespace<V> namespace;
    // A large script has hundreds of thousands of cells, so they keep no Name object each.
    private final String schema;
    private final String text;

    NameCell(UndoLog log, Namespace<V> namespace, Name name) {
        super(log, namespace.unset);
        this.namespace = namespace;
        this.schema = name.schema();
        this.text = name.text();
    }

    Name name() {
        return new Name(schema, text);
    }

    boolean wasSet() {
        return stored().time() != namespace.unset.time();
    }

    @Override
    public Entry<V> get() {
        Name name = name();
        return namespace.changes().bringUpToDate(name, wasSet() ? stored() : namespace.firstEntry(name), wasSet());
    }

    @Override
    protected Entry<V> merge(Entry<V> first, Entry<V> second) {
        return asOfNow(first.merge(second));
    }

    @Override
    protected Effect effect(long since) {
        return UnorderedFiles.of(this, since);
    }

    Entry<V> asOfNow(Entry<V> entry) {
        return entry.at(now());
    }

    long now() {
        return log().now();
    }
}
