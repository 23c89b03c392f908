package dev.rwalter.engine.internal;

/** What follows from a value that the server stores, and then cannot work with. */
public enum Harm {
    /** The sink fails, and is tried again. */
    FAILS,
    /** The server cannot load the sink, and so never ends its recovery. */
    BLOCKS_RECOVERY,
    /** The sink holds up a checkpoint for ever. */
    HANGS,
    /** The sink panics, which ends the whole compute node. */
    PANICS
}
