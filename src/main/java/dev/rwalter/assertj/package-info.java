/** AssertJ assertions for your own tests. They need {@code assertj-core}, which this library does not bring along. */
@NullMarked
package dev.rwalter.assertj;

import org.jspecify.annotations.NullMarked;
