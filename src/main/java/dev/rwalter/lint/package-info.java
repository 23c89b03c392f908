/** Checks whole scripts and folders of them. Start at {@link dev.rwalter.lint.Linter}. */
@NullMarked
package dev.rwalter.lint;

import org.jspecify.annotations.NullMarked;
