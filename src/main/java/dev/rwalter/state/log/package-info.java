/** Values whose changes can be undone, or merged after a branch. It knows nothing of databases. Not exported. */
@NullMarked
package dev.rwalter.state.log;

import org.jspecify.annotations.NullMarked;
