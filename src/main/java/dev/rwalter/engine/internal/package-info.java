/** The tables in {@code src/main/resources}, in full. Each is read when first needed. Not exported. */
@NullMarked
package dev.rwalter.engine.internal;

import org.jspecify.annotations.NullMarked;
