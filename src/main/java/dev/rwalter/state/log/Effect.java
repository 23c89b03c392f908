package dev.rwalter.state.log;

import org.jspecify.annotations.Nullable;

/** What some files do to one {@link Cell}, as it matters to a file that may run before them or after them. */
public interface Effect {
    /** Changes nothing. Other files can still {@linkplain OpenGroups#isSetByOtherFiles ask} whether the cell is set. */
    Effect NONE = new Effect() {};

    /** Returns the effect of these files and of some others. Both are effects on one cell, and so have the same class. */
    default Effect or(Effect other) {
        return this;
    }

    /** Whether other files may act differently with this effect than with the one from the last {@linkplain FileGroup survey}. */
    default boolean callsForAnotherSurvey(@Nullable Effect earlier) {
        return false;
    }

    /** Sets the cell to what is known whether or not the files have run. */
    default void apply() {}

    /** Like {@link #apply}, but counts only that the files may have created objects. */
    default void applyCreations() {}

    /** Gives the argument of {@link #or} its type. */
    @SuppressWarnings({"unchecked", "UnusedVariable"}) // A cell makes all its effects of one type.
    static <E extends Effect> E sameTypeAs(E one, Effect other) {
        return (E) other;
    }
}
