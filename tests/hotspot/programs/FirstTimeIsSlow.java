import java.util.ArrayList;
import java.util.List;

/** The usual proof that streams and formatting are slow times the JDK as it sets them up. */
public class FirstTimeIsSlow {
    static long sum;

    static long time(int way, List<Integer> numbers) {
        long start = System.nanoTime();
        if (way == 0) numbers.stream().forEach(number -> sum += number);
        if (way == 1) sum += String.format("%d", sum).length();
        return System.nanoTime() - start;
    }

    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < 100; i++) numbers.add(i);
        for (int way = 0; way < 2; way++) {
            long first = time(way, numbers);
            long later = Math.min(time(way, numbers), Math.min(time(way, numbers), time(way, numbers)));
            System.out.println(first > 500_000 && first > 5 * later ? "the first is far slower" : "they are alike");
        }
    }
}
