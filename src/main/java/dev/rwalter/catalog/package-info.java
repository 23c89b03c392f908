/** What is known about one database. */
@NullMarked
package dev.rwalter.catalog;

import org.jspecify.annotations.NullMarked;
