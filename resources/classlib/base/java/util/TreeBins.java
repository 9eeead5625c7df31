package java.util;

import java.util.HashMap.TreeNode;

/**
 * The search tree over one long chain of a HashMap. It orders nodes by hash, and then by key if the keys are
 * Comparable. Keys that are not must all be looked at, so for them a tree is no faster than a chain.
 *
 * The JDK's trees are red-black. These are treaps: each node has a rank that looks random, and no child outranks its
 * parent, which keeps the tree shallow. The nodes stay on their chain too, for iterating.
 */
final class TreeBins {
    private TreeBins() {}

    static <K, V> TreeNode<K, V> find(TreeNode<K, V> node, int hash, Object key) {
        while (node != null) {
            if (node.hash == hash && Objects.equals(key, node.key)) return node;
            int side = compare(hash, key, node);
            TreeNode<K, V> onLeft = side == 0 ? find(node.left, hash, key) : null;
            if (onLeft != null) return onLeft;
            node = side < 0 ? node.left : node.right;
        }
        return null;
    }

    /** Builds the tree over a chain. Its serials are negative, and those of nodes that are added later are not. */
    static <K, V> void plant(TreeNode<K, V> first) {
        TreeNode<K, V> root = null;
        TreeNode<K, V> previous = null;
        int serial = 0;
        for (TreeNode<K, V> node = first; node != null; node = (TreeNode<K, V>) node.next) {
            node.left = null;
            node.right = null;
            node.root = null;
            node.prev = previous;
            node.serial = --serial;
            root = insert(root, node);
            previous = node;
        }
        first.root = root;
    }

    static <K, V> void add(TreeNode<K, V> first, TreeNode<K, V> node, int serial) {
        node.serial = serial;
        join(node, (TreeNode<K, V>) first.next);
        join(first, node);
        first.root = insert(first.root, node);
    }

    /** Gives the chain's new first node. */
    static <K, V> TreeNode<K, V> remove(TreeNode<K, V> first, TreeNode<K, V> node) {
        TreeNode<K, V> root = without(first.root, node);
        TreeNode<K, V> following = (TreeNode<K, V>) node.next;
        join(node.prev, following);
        TreeNode<K, V> newFirst = node == first ? following : first;
        if (newFirst != null) newFirst.root = root;
        return newFirst;
    }

    private static <K, V> void join(TreeNode<K, V> earlier, TreeNode<K, V> later) {
        if (earlier != null) earlier.next = later;
        if (later != null) later.prev = earlier;
    }

    /** Zero if the key could be on either side. */
    private static int compare(int hash, Object key, TreeNode<?, ?> node) {
        if (hash != node.hash) return hash < node.hash ? -1 : 1;
        if (!(key instanceof Comparable) || node.key == null || key.getClass() != node.key.getClass()) return 0;
        try {
            return Sorting.compare(key, node.key, null);
        } catch (ClassCastException comparesWithOtherTypes) {
            return 0;
        }
    }

    private static boolean precedes(TreeNode<?, ?> a, TreeNode<?, ?> b) {
        int side = compare(a.hash, a.key, b);
        if (side == 0) side = typeName(a.key).compareTo(typeName(b.key));
        return side != 0 ? side < 0 : a.serial < b.serial;
    }

    private static String typeName(Object key) { return key == null ? "" : key.getClass().getName(); }

    private static int rank(TreeNode<?, ?> node) {
        int mixed = node.serial * 0x9E3779B9;
        return (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
    }

    /** The node goes in as a leaf, and rises for as long as it outranks its parent. */
    private static <K, V> TreeNode<K, V> insert(TreeNode<K, V> top, TreeNode<K, V> node) {
        if (top == null) return node;
        boolean onLeft = precedes(node, top);
        TreeNode<K, V> child = insert(onLeft ? top.left : top.right, node);
        boolean rises = rank(child) > rank(top);
        if (onLeft) {
            top.left = rises ? child.right : child;
            if (rises) child.right = top;
        } else {
            top.right = rises ? child.left : child;
            if (rises) child.left = top;
        }
        return rises ? child : top;
    }

    private static <K, V> TreeNode<K, V> without(TreeNode<K, V> top, TreeNode<K, V> node) {
        if (top == null) return null;
        if (top == node) return merged(node.left, node.right);
        if (precedes(node, top)) {
            top.left = without(top.left, node);
        } else {
            top.right = without(top.right, node);
        }
        return top;
    }

    private static <K, V> TreeNode<K, V> merged(TreeNode<K, V> low, TreeNode<K, V> high) {
        if (low == null || high == null) return low == null ? high : low;
        if (rank(low) > rank(high)) {
            low.right = merged(low.right, high);
            return low;
        }
        high.left = merged(low, high.left);
        return high;
    }
}
