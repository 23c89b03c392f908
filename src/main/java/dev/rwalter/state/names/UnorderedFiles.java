package dev.rwalter.state.names;

import static java.util.Objects.requireNonNullElse;

import dev.rwalter.state.log.Effect;
import dev.rwalter.state.names.Entry.Status;
import org.jspecify.annotations.Nullable;

/**
 * What files do to one name, as it matters to a file that has no order with them. For example, a hotfix may run between any two
 * migrations, so after each migration the name is either as that migration left it, or as the hotfix leaves it.
 *
 * <p>Where those two differ on whether an object is there, the name becomes {@link Status#PERHAPS_THERE}: the next statement is
 * assumed to succeed. So a file that only drops a sink ends the conflicts with its name, and takes none of its facts away.
 *
 * <p>A CREATE without a DROP cannot replace an object that is there. So a schema dump takes nothing away from what the migrations
 * show of a sink, such as the settings it was created with. Only another connector shows that the sink was dropped by hand.
 *
 * @param given what is true of each object to which the files give the name; null if there is none
 * @param altered the object with the record of the ALTERs that the files have run on it; null if they leave none there
 * @param creates whether a statement gives the name. A file that only leaves it unknown has a {@code given} object too
 * @param frees whether one of the files may leave the name free
 * @param replaces whether one of the files takes the old object off the name, even if it then puts another there
 */
record UnorderedFiles<V extends Described<V>>(
        NameCell<V> cell, @Nullable V given, @Nullable V altered, boolean creates, boolean frees, boolean replaces)
        implements Effect {

    /** Returns the effect of the statements that have set a cell since a time. */
    static <V extends Described<V>> UnorderedFiles<V> of(NameCell<V> cell, long since) {
        // Unlike get(), this leaves out what `CREATE SINK ${x}` may have done. HiddenChanges tells other files of that.
        Entry<V> afterFile = cell.stored();
        V object = requireNonNullElse(cell.get().object(), cell.namespace.unknown());
        boolean gives = afterFile.wasGivenSince(since);
        // A file that leaves the name unknown may have freed it too.
        boolean frees = afterFile.mayBe(Status.FREED) || (gives && afterFile.mayMeanUnseenObject());
        return new UnorderedFiles<>(
                cell,
                gives ? object.withoutAlters() : null,
                afterFile.refusesUse().isCertain() ? null : object,
                gives && afterFile.meansKnownObject().isPossible(),
                frees,
                frees || afterFile.wasClearedSince(since));
    }

    @Override
    public Effect or(Effect effect) {
        UnorderedFiles<V> other = Effect.sameTypeAs(this, effect);
        return new UnorderedFiles<>(
                cell,
                Described.common(given, other.given),
                Described.common(altered, other.altered),
                creates || other.creates,
                frees || other.frees,
                replaces || other.replaces);
    }

    @Override
    public boolean callsForAnotherSurvey(@Nullable Effect earlier) {
        return !equals(earlier);
    }

    @Override
    public void apply() {
        Entry<V> before = cell.get();
        if (cell.name().hasPlaceholder() && before.mayMeanUnseenObject()) {
            // Another file may give the same placeholder another value.
            return;
        }
        V object = isStillThere(before) ? before.object() : Described.common(before.object(), given);
        if (given == null && !before.meansKnownObject().isPossible()) {
            // Dropping or altering what is not there changes nothing.
            return;
        }
        Entry<V> entry = before.withObject(object == null || altered == null ? object : object.orAlteredLike(altered));
        entry = given == null ? entry : entry.replace(Entry.WITHOUT_KNOWN_OBJECT, Status.PERHAPS_THERE);
        cell.set(cell.asOfNow(frees ? entry.replace(Entry.OCCUPIED, Status.PERHAPS_THERE) : entry));
    }

    private boolean isStillThere(Entry<V> entry) {
        V object = entry.object();
        return !replaces && entry.isCertainlyOccupied() && object != null && given != null && object.mayBeSameAs(given);
    }

    @Override
    public void applyCreations() {
        if (creates) {
            cell.set(cell.asOfNow(
                    cell.get().or(Status.UNSEEN, cell.namespace.unknown()).givenAt(cell.now())));
        }
    }
}
