/** Says what the server will do with a statement. Start at {@link dev.rwalter.validate.Validator}. */
@NullMarked
package dev.rwalter.validate;

import org.jspecify.annotations.NullMarked;
