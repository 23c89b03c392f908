/** From a file's bytes to its statements: decoding, splitting and placeholders. Not exported. */
@NullMarked
package dev.rwalter.lint.script;

import org.jspecify.annotations.NullMarked;
