package dev.rwalter.state;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Location;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What batches have made of a user's catalog.
 *
 * @param start that catalog
 * @param changes all that the batches applied. {@code catalogAfter} applies them again before a further batch, so that a long
 *     chain of batches never becomes a long chain of catalogs
 * @param state the result, which no longer changes
 * @param index the indexes of the result, which all questions to it share
 */
record Batch(Catalog start, List<Applied> changes, State state, CatalogIndex index) {
    record Applied(Ddl ddl, @Nullable Supplier<Location> statement) {}

    /** Returns the batches that have led to a catalog; nothing if it is not from {@code catalogAfter}. */
    static Optional<Batch> before(Catalog catalog) {
        return catalog instanceof StateCatalog after ? Optional.ofNullable(after.batch) : Optional.empty();
    }
}
