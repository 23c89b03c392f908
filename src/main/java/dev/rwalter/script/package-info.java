/** Splits SQL into statements, and parses the ALTERs among them. Not exported. */
@NullMarked
package dev.rwalter.script;

import org.jspecify.annotations.NullMarked;
