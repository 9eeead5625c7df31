/** Keeps one binary tree, and builds and drops many smaller ones. */
public class TreesOfTwoLifetimes {
    TreesOfTwoLifetimes left;
    TreesOfTwoLifetimes right;

    static TreesOfTwoLifetimes build(int depth) {
        TreesOfTwoLifetimes node = new TreesOfTwoLifetimes();
        if (depth > 0) {
            node.left = build(depth - 1);
            node.right = build(depth - 1);
        }
        return node;
    }

    public static void main(String[] args) {
        TreesOfTwoLifetimes kept = build(15);
        for (int i = 0; i < 700; i++) {
            build(10);
        }
        System.out.println(kept.left != null);
    }
}
