/** The objects behind the built-in catalogs. Not exported. */
@NullMarked
package dev.rwalter.catalog.internal;

import org.jspecify.annotations.NullMarked;
