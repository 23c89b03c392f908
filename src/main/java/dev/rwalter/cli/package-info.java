/** The {@code rw-alter} command. Not exported. */
@NullMarked
package dev.rwalter.cli;

import org.jspecify.annotations.NullMarked;
