import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** An atomic that is only read is replaced by its field, but one that is updated is not. Run it with -XX:-UseTLAB. */
public class AtomicsEscape {
    static final String[] KINDS = {"read", "incremented", "compared and set"};
    static int sum;

    static int call(int kind, int value) {
        if (kind == 0) return new AtomicInteger(value).get();
        if (kind == 1) return new AtomicInteger(value).incrementAndGet();
        return new AtomicLong().compareAndSet(0, value) ? 1 : 0;
    }

    static long bytesPerCall(int kind) {
        long before = Runtime.getRuntime().freeMemory();
        for (int turn = 0; turn < 10000; turn++) sum += call(kind, turn);
        return Math.round((before - Runtime.getRuntime().freeMemory()) / 10000.0);
    }

    public static void main(String[] args) throws InterruptedException {
        for (int round = 0; round < 36; round++) {
            bytesPerCall(round % KINDS.length);
            Thread.sleep(20);
        }
        for (int kind = 0; kind < KINDS.length; kind++) {
            System.gc();
            System.out.println(KINDS[kind] + ": " + bytesPerCall(kind) + " bytes");
        }
    }
}
