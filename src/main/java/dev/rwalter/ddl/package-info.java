/** Reads just enough of other statements to tell what they do, and knows no state. Not exported. */
@NullMarked
package dev.rwalter.ddl;

import org.jspecify.annotations.NullMarked;
