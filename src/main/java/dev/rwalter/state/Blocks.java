package dev.rwalter.state;

import static java.util.Objects.requireNonNullElseGet;

import dev.rwalter.script.Event.Begin;
import dev.rwalter.state.log.CellValues;
import dev.rwalter.state.log.Effect;
import dev.rwalter.state.log.UndoLog;
import dev.rwalter.state.names.Change;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks that are open, such as branches and rollbacks, and what the start and the end of each do to the state. */
final class Blocks {
    /** Ending a block takes time for every change inside it, so deeper ones are not merged but treated as unknown. */
    private static final int DEEPEST = 32;

    private static final class Block {
        /** Null for a block that is nested too deeply. */
        final @Nullable Begin kind;

        final long start;

        /** What the first arm of a branch changed, once the second has begun. */
        @Nullable
        CellValues firstArm;

        Block(@Nullable Begin kind, long start) {
            this.kind = kind;
            this.start = start;
        }
    }

    private final UndoLog log;
    private final Namespaces namespaces;
    private final Runnable forgetEverything;
    private final Deque<Block> open = new ArrayDeque<>();
    private int templateDepth;

    Blocks(UndoLog log, Namespaces namespaces, Runnable forgetEverything) {
        this.log = log;
        this.namespaces = namespaces;
        this.forgetEverything = forgetEverything;
    }

    /** Whether the blocks are nested so deeply that nothing is known inside them, or after them, whatever they define. */
    boolean areTooDeep() {
        return templateDepth > DEEPEST;
    }

    void begin(Begin kind) {
        if (kind != Begin.UNDONE && ++templateDepth > DEEPEST) {
            open.push(new Block(null, log.now()));
            namespaces.markAll(Change.REPLACED);
            return;
        }
        if (kind == Begin.MACRO) {
            // A macro runs at some other time. An outer block holds what may have changed by then.
            log.begin();
            namespaces.markAll(Change.MAY_EXIST);
            namespaces.markAll(Change.UNREAD_FILE);
        }
        log.begin();
        open.push(new Block(kind, log.now()));
    }

    void otherwise() {
        Block block = open.element();
        if (block.kind == null) {
            forgetEverything.run();
        } else {
            block.firstArm = log.undo();
            log.begin();
        }
    }

    void end() {
        Block block = open.pop();
        if (block.kind != Begin.UNDONE) {
            templateDepth--;
        }
        if (block.kind == null) {
            forgetEverything.run();
            return;
        }
        switch (block.kind) {
            case BRANCH -> log.merge(requireNonNullElseGet(block.firstArm, CellValues::new), log.undo());
            case UNDONE -> log.undo();
            case MACRO -> {
                List<Effect> effects = log.effects(block.start);
                log.undo();
                log.undo();
                effects.forEach(Effect::applyCreations);
            }
        }
    }
}
