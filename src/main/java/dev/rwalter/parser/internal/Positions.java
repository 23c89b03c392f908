package dev.rwalter.parser.internal;

import dev.rwalter.ast.Node;
import dev.rwalter.diagnostic.Span;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each node of one tree lies in the parsed text, by identity. Filled while the tree is built, and only read afterwards. */
final class Positions {
    /** Most trees are so small that searching beats hashing. */
    private static final int MOST_TO_SEARCH = 32;

    private Node[] nodes = new Node[8];

    /** The start and then the end of each node. */
    private int[] offsets = new int[16];

    private int size;

    // Built at the first look-up in a large tree. A race builds it twice, harmlessly.
    private volatile @Nullable IdentityHashMap<Node, Integer> indexes;

    void add(Node node, int start, int end) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, size * 2);
            offsets = Arrays.copyOf(offsets, size * 4);
        }
        offsets[2 * size] = start;
        offsets[2 * size + 1] = end;
        nodes[size++] = node;
    }

    List<Node> nodes() {
        return Arrays.asList(nodes).subList(0, size);
    }

    Span span(Node node) {
        int index = size <= MOST_TO_SEARCH ? search(node) : indexes().getOrDefault(node, -1);
        if (index < 0) {
            throw new IllegalArgumentException("this " + node.getClass().getSimpleName()
                    + " is not from this parse result; spans are found by identity");
        }
        return new Span(offsets[2 * index], offsets[2 * index + 1]);
    }

    @SuppressWarnings("ReferenceEquality")
    private int search(Node node) {
        for (int i = 0; i < size; i++) {
            if (nodes[i] == node) {
                return i;
            }
        }
        return -1;
    }

    private IdentityHashMap<Node, Integer> indexes() {
        IdentityHashMap<Node, Integer> built = indexes;
        if (built == null) {
            built = new IdentityHashMap<>(size);
            for (int i = 0; i < size; i++) {
                built.put(nodes[i], i);
            }
            indexes = built;
        }
        return built;
    }
}
