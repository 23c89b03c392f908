/** Follows what scripts do to a database, so that each ALTER is judged by what came before it. Not exported. */
@NullMarked
package dev.rwalter.lint.replay;

import org.jspecify.annotations.NullMarked;
