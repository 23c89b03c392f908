package dev.rwalter.parser.internal;

import dev.rwalter.ast.Node;
import dev.rwalter.diagnostic.Span;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** The span of each node of one tree, by identity. Filled while the tree is built, and only read afterwards. */
final class Positions {
    /** Most trees are so small that searching beats hashing. */
    private static final int MOST_TO_SEARCH = 32;

    private Node[] nodes = new Node[8];
    private Span[] spans = new Span[8];
    private int size;
    private final IdentityHashMap<Node, Span> beyondSearch = new IdentityHashMap<>(0);

    void add(Node node, Span span) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, size * 2);
            spans = Arrays.copyOf(spans, size * 2);
        }
        if (size >= MOST_TO_SEARCH) {
            beyondSearch.put(node, span);
        }
        nodes[size] = node;
        spans[size++] = span;
    }

    @SuppressWarnings("ReferenceEquality")
    Span span(Node node) {
        for (int i = 0; i < Math.min(size, MOST_TO_SEARCH); i++) {
            if (nodes[i] == node) {
                return spans[i];
            }
        }
        Span span = beyondSearch.get(node);
        if (span == null) {
            throw new IllegalArgumentException("this " + node.getClass().getSimpleName()
                    + " is not from this parse result; spans are found by identity");
        }
        return span;
    }

    List<Node> nodes() {
        return Arrays.asList(nodes).subList(0, size);
    }
}
