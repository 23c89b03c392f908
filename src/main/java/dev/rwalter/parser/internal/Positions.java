package dev.rwalter.parser.internal;

import dev.rwalter.ast.Node;
import dev.rwalter.diagnostic.Span;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The span of each node of one tree, by identity. Filled while the tree is built, and only read afterwards. */
final class Positions {
    /** Most trees are so small that searching beats hashing. */
    private static final int MOST_TO_SEARCH = 32;

    private Node[] nodes = new Node[8];
    private Span[] spans = new Span[8];
    private int size;

    // Built at the first look-up in a large tree. A race builds it twice, harmlessly.
    private volatile @Nullable IdentityHashMap<Node, Span> index;

    void add(Node node, Span span) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, size * 2);
            spans = Arrays.copyOf(spans, size * 2);
        }
        nodes[size] = node;
        spans[size++] = span;
    }

    List<Node> nodes() {
        return Arrays.asList(nodes).subList(0, size);
    }

    Span span(Node node) {
        Span span = size <= MOST_TO_SEARCH ? search(node) : index().get(node);
        if (span == null) {
            throw new IllegalArgumentException("this " + node.getClass().getSimpleName()
                    + " is not from this parse result; spans are found by identity");
        }
        return span;
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Span search(Node node) {
        for (int i = 0; i < size; i++) {
            if (nodes[i] == node) {
                return spans[i];
            }
        }
        return null;
    }

    private IdentityHashMap<Node, Span> index() {
        IdentityHashMap<Node, Span> built = index;
        if (built == null) {
            built = new IdentityHashMap<>(size);
            for (int i = 0; i < size; i++) {
                built.put(nodes[i], spans[i]);
            }
            index = built;
        }
        return built;
    }
}
