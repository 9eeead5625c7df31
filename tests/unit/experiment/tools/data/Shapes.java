import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** With a seed, builds a random graph and waits for input. With no argument, fills the heap. */
public class Shapes {
    static class Node {
        Node left;
        Node right;
    }

    static Node first;
    static Node second;

    static void build(Random random) {
        Node[] nodes = new Node[60];
        for (int i = 0; i < nodes.length; i++) nodes[i] = new Node();
        for (int i = 0; i < nodes.length; i++) {
            nodes[i].left = nodes[Math.min(i + 1 + random.nextInt(2), nodes.length - 1)];
            if (random.nextInt(3) == 0) nodes[i].right = nodes[random.nextInt(nodes.length)];
        }
        first = nodes[0];
        second = nodes[random.nextInt(nodes.length)];
    }

    public static void main(String[] args) throws Exception {
        List<long[]> kept = new ArrayList<long[]>();
        while (args.length == 0) kept.add(new long[200000]);
        build(new Random(Long.parseLong(args[0])));
        System.in.read();
    }
}
