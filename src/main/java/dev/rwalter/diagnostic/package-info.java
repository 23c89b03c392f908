/** What is wrong, where, and how to fix it. */
@NullMarked
package dev.rwalter.diagnostic;

import org.jspecify.annotations.NullMarked;
