/** Facts about RisingWave: its releases, and what each connector can alter. */
@NullMarked
package dev.rwalter.engine;

import org.jspecify.annotations.NullMarked;
