/** What is wrong, where, and how to mend it. */
@NullMarked
package dev.rwalter.diagnostic;

import org.jspecify.annotations.NullMarked;
