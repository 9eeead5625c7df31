import java.util.ArrayDeque;

/** Fills a queue with 30 MB, drains it while making garbage, and fills it again. */
public class QueueThatDrains {
    static int[] scratch;

    public static void main(String[] args) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 300; i++) {
                queue.add(new int[25 * 1024]);
            }
            while (queue.poll() != null) {
                scratch = new int[10 * 1024];
            }
        }
        System.out.println("finished");
    }
}
