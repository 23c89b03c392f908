/** The code that ANTLR generates, and what its lexer stands on. Not exported. */
@NullMarked
package dev.rwalter.parser.grammar;

import org.jspecify.annotations.NullMarked;
