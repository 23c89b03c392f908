package dev.rwalter.state.names;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object that one fact describes, as its owner does a schema. The fact is null if it is not known. */
public record Fact<T>(@Nullable T fact) implements Described<Fact<T>> {
    public static <T> Fact<T> unknown() {
        return new Fact<>(null);
    }

    @Override
    public Fact<T> common(Fact<T> other) {
        return Objects.equals(fact, other.fact) ? this : unknown();
    }

    @Override
    public Fact<T> altered() {
        return unknown();
    }

    @Override
    public Fact<T> orAlteredLike(Fact<T> other) {
        return common(other);
    }

    @Override
    public Fact<T> withoutAlters() {
        return this;
    }

    @Override
    public boolean mayBeSameAs(Fact<T> other) {
        return equals(other);
    }

    @Override
    public boolean hasUnknownUpstream() {
        return false;
    }
}
