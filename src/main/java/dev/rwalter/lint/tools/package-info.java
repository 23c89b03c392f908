/**
 * What template engines and migration tools make of a file before the server sees it: one file for each tool. Not
 * exported.
 */
@NullMarked
package dev.rwalter.lint.tools;

import org.jspecify.annotations.NullMarked;
