/** Reads a running cluster's catalog. */
@NullMarked
package dev.rwalter.jdbc;

import org.jspecify.annotations.NullMarked;
