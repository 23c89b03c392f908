/** The rules, one to a file, and what they share. Not exported. */
@NullMarked
package dev.rwalter.validate.internal;

import org.jspecify.annotations.NullMarked;
