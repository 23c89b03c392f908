package dev.rwalter.state;

import dev.rwalter.catalog.Catalog;
import dev.rwalter.ddl.Ddl;
import java.util.List;

/**
 * The state that a batch has left, and that nothing changes any more. It keeps the changes that led to it. A further batch
 * applies those again, so that a long chain of batches never becomes a long chain of catalogs.
 */
final class CatalogAfter extends StateCatalog {
    final Catalog start;
    final List<Ddl> changes;

    CatalogAfter(Database database, Catalog start, List<Ddl> changes) {
        super(database);
        this.start = start;
        this.changes = List.copyOf(changes);
    }
}
