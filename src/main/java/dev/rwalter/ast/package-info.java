/**
 * The typed tree of a statement.
 *
 * <p>Nodes are immutable values without positions: two statements that mean the same are equal however they were
 * spelt. Constructors throw {@link IllegalArgumentException} for what SQL cannot say, so every tree can be printed.
 *
 * <p>A later RisingWave may bring new clauses and values, and so new records. Keep a {@code default} in each
 * {@code switch} over these types, or use a {@link dev.rwalter.ast.Visitor}.
 */
@NullMarked
package dev.rwalter.ast;

import org.jspecify.annotations.NullMarked;
