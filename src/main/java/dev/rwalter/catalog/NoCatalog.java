package dev.rwalter.catalog;

/** Knows nothing. */
enum NoCatalog implements Catalog {
    INSTANCE
}
