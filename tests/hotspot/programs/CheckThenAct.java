import java.util.Vector;

/** Each call of a Vector is safe, but another thread can come between two of them. */
public class CheckThenAct {
    static final Vector<Integer> NUMBERS = new Vector<>();
    static volatile Class<?> failure;

    static void start(java.util.function.IntConsumer action) {
        new Thread(() -> {
            try {
                for (int i = 0; i < NUMBERS.size(); i++) action.accept(i);
            } catch (RuntimeException raced) {
                failure = raced.getClass();
            }
        }).start();
    }

    public static void main(String[] args) {
        for (int round = 0; round < 200_000 && failure == null; round++) {
            for (int i = 0; i < 10; i++) NUMBERS.add(i);
            start(i -> NUMBERS.remove(i));
            start(i -> NUMBERS.get(i));
            while (Thread.activeCount() > 20) Thread.yield();
        }
        System.out.println(failure);
    }
}
