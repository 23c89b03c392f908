/** From text to a tree. Start at {@link dev.rwalter.parser.AlterParser}. */
@NullMarked
package dev.rwalter.parser;

import org.jspecify.annotations.NullMarked;
