/** Work on raw characters that every layer shares. Not exported. */
@NullMarked
package dev.rwalter.text;

import org.jspecify.annotations.NullMarked;
