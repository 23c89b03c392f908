package dev.rwalter.script;

import dev.rwalter.ddl.Ddl;
import dev.rwalter.diagnostic.Source;
import dev.rwalter.parser.internal.Input;
import dev.rwalter.script.Event.Begin;
import dev.rwalter.script.Event.Boundary;
import dev.rwalter.script.Event.Effect;
import dev.rwalter.text.MappedText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The events of one file, which are produced as they are asked for. Their blocks always nest properly: one that a
 * template leaves open ends with the block or file around it, and an end that matches nothing is ignored.
 */
public final class Events implements Iterator<Event> {
    private enum Opener {
        TOOL,
        IF,
        ELSE,
        MACRO
    }

    /** An {@code elif} is an else that holds another branch, and its {@code endif} closes both. */
    private record Block(Opener opener, boolean isElseIf) {}

    private final Source source;
    private final Iterator<Section> sections;
    private final Deque<Event> ready = new ArrayDeque<>();
    private final Deque<Block> open = new ArrayDeque<>();
    private @Nullable Splitter splitter;

    public Events(Source source, List<Section> sections) {
        this.source = source;
        this.sections = sections.iterator();
    }

    /** Returns the events of exact SQL, which has no templates. */
    public static Events of(Source source) {
        return new Events(source, List.of(new Section.Sql(MappedText.of(source.text()))));
    }

    @Override
    public boolean hasNext() {
        while (ready.isEmpty() && (splitter != null || sections.hasNext() || !open.isEmpty())) {
            if (splitter != null) {
                splitter = splitter.readStatement() ? splitter : null;
            } else if (sections.hasNext()) {
                add(sections.next());
            } else {
                closeThrough(block -> true);
            }
        }
        return !ready.isEmpty();
    }

    @Override
    public Event next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return ready.remove();
    }

    private void add(Section section) {
        if (section instanceof Section.Sql sql) {
            splitter = new Splitter(new Input(source, sql.text()), this::add);
        } else if (section instanceof Directive directive) {
            addDirective(directive);
        } else if (section instanceof Begin begin) {
            open(begin, Opener.TOOL, false);
        } else if (section == Boundary.END) {
            closeThrough(block -> block.opener() == Opener.TOOL);
        } else {
            ready.add((Event) section);
        }
    }

    private void addDirective(Directive directive) {
        Opener innermost = open.isEmpty() ? Opener.TOOL : open.element().opener();
        switch (directive) {
            case IF, ELSE_IF, ELSE -> {
                boolean isNextArm = directive != Directive.IF && innermost == Opener.IF;
                if (isNextArm) {
                    open.push(new Block(Opener.ELSE, open.pop().isElseIf()));
                    ready.add(Boundary.OTHERWISE);
                }
                if (!isNextArm || directive == Directive.ELSE_IF) {
                    open(Begin.BRANCH, Opener.IF, isNextArm);
                }
            }
            case END_IF, END_MACRO -> {
                if (innermost != Opener.TOOL && (innermost == Opener.MACRO) == (directive == Directive.END_MACRO)) {
                    closeThrough(block -> !block.isElseIf());
                }
            }
            case MACRO -> open(Begin.MACRO, Opener.MACRO, false);
            case INCLUDE -> ready.add(new Effect(Ddl.Client.INCLUDE));
            case INCLUDE_OF_CHECKED_FILE -> ready.add(new Effect(Ddl.Client.INCLUDE_OF_CHECKED_FILE));
            case RECONNECT -> ready.add(new Effect(Ddl.Client.RECONNECT));
            case BLOCK, END_BLOCK, DISCARD -> {}
        }
    }

    private void open(Begin begin, Opener opener, boolean isElseIf) {
        open.push(new Block(opener, isElseIf));
        ready.add(begin);
    }

    /** Closes blocks from the innermost outward, up to and including the first that passes the test. */
    private void closeThrough(Predicate<Block> isLast) {
        do {
            ready.add(Boundary.END);
        } while (!isLast.test(open.pop()));
    }
}
