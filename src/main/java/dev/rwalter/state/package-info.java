/** The database and the session as a run of statements leaves them. Knows no tokens and reports nothing. Not exported. */
@NullMarked
package dev.rwalter.state;

import org.jspecify.annotations.NullMarked;
