import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Walk {
    static class Node {
        Node next;
        long weight = 7;
        boolean marked;
    }

    static Node first;

    static int add(int b, int i) {
        int a = b + i; // sum
        return a; // result
    }

    public static void main(String[] args) throws InterruptedException {
        int total = add(40, 2); // call
        Node node = new Node(); // allocation
        node.next = new Node(); // second
        first = node;
        node = new Node();
        node = null;
        String word = "jvmlab-word";
        List<String> list = new ArrayList<>();
        list.add(word);
        Map<String, Integer> map = new HashMap<>();
        map.put(word, total);
        ByteBuffer kept = ByteBuffer.allocateDirect(1000);
        ByteBuffer.allocateDirect(2000);
        System.gc(); // built
        Thread.sleep(1);
        System.out.println(total);
    }
}
