/**
 * The database and the session as a run of statements leaves them. Knows no tokens and reports nothing. Not exported.
 *
 * <p>This package and those below it use four words for what the scripts do and do not show:
 *
 * <ul>
 *   <li>An object is <em>known</em> if a statement or the user's catalog has shown it.
 *   <li>An object is <em>unseen</em> if it may exist although neither has, as when someone created it by hand.
 *   <li>A name, a value or a statement is <em>hidden</em> if it runs, but a placeholder or an included file keeps it from being
 *       read. {@code DROP SINK ${x}} drops a sink whose name is hidden.
 *   <li>A known relation is <em>untraceable</em> if only one arm of a branch has renamed it, so that it has no certain name.
 * </ul>
 */
@NullMarked
package dev.rwalter.state;

import org.jspecify.annotations.NullMarked;
