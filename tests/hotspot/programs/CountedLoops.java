import java.util.concurrent.atomic.AtomicInteger;

/** A thread is in a long loop when the JVM wants all threads to stop. Does the loop end before main goes on? */
public class CountedLoops {
    static final AtomicInteger count = new AtomicInteger();

    static void countInts(int turns) {
        for (int turn = 0; turn < turns; turn++) count.getAndIncrement();
    }

    static void countLongs(long turns) {
        for (long turn = 0; turn < turns; turn++) count.getAndIncrement();
    }

    public static void main(String[] args) throws InterruptedException {
        final boolean countsInts = args[0].equals("int");
        final boolean collects = args[1].equals("collect");
        if (args.length > 2) System.out.printf("%s%n", "the JDK has been busy");
        Thread worker = new Thread() {
            public void run() {
                int turns = collects ? 60000000 : 300000000;
                if (countsInts) countInts(turns);
                else countLongs(turns);
            }
        };
        worker.setDaemon(true);
        worker.start();
        Thread.sleep(collects ? 100 : 1200);
        if (collects) System.gc();
        System.out.println(count.get() == (collects ? 60000000 : 300000000) ? "the loop has ended" : "the loop goes on");
    }
}
