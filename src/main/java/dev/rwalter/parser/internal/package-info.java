/** Runs ANTLR, builds the tree and words the syntax errors. Not exported. */
@NullMarked
package dev.rwalter.parser.internal;

import org.jspecify.annotations.NullMarked;
