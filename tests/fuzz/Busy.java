import java.util.ArrayList;
import java.util.List;

/** The source of seeds/Program/Busy.class, and of seeds/Jar: one class that uses many kinds of instruction. */
public class Busy implements Comparable<Busy> {
    static long total;
    double weight;
    Busy next;

    public int compareTo(Busy other) { return Double.compare(weight, other.weight); }

    static synchronized long mix(int i, long l, float f, Object o) {
        switch (i & 3) {
            case 0: return l << i;
            case 1: return (long) (f * 2) % 7;
            case 2: return o instanceof int[] ? ((int[]) o)[1] : l--;
            default: return i / (i - 3);
        }
    }

    public static void main(String[] args) {
        List<Busy> all = new ArrayList<>();
        long[][] grid = new long[3][4];
        Busy last = null;
        for (int i = 0; i < 12; i++) {
            Busy busy = new Busy();
            busy.weight = i * 0.5;
            busy.next = last;
            all.add(last = busy);
            try {
                synchronized (busy) {
                    grid[i % 3][i & 3] += total = mix(i, total, i, i > 5 ? new int[2] : "text");
                }
            } catch (ArithmeticException e) {
                System.gc();
            } finally {
                total += new byte[i + 1].length;
            }
        }
        all.forEach(busy -> total += busy.compareTo(all.get(1)));
        System.out.println(total + " " + grid[1][1] + last.next.weight);
    }
}
