import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;

/** Two threads take two locks in opposite orders, and the ThreadMXBean finds them. */
public class DeadlockWatch {
    static final CountDownLatch BOTH_HOLD_ONE = new CountDownLatch(2);

    static void start(String name, Object first, Object second) {
        new Thread(() -> {
            synchronized (first) {
                BOTH_HOLD_ONE.countDown();
                while (BOTH_HOLD_ONE.getCount() > 0) Thread.yield();
                synchronized (second) {
            System.out.println("never"); }
    }
}

         , name).start();
         }

         public static void main(String[] args) throws InterruptedException {
             ThreadMXBean threads = ManagementFactory.getThreadMXBean();
             System.out.println(threads.findDeadlockedThreads());
             start("left", "fork", "knife");
             start("right", "knife", "fork");
             while (threads.findDeadlockedThreads() == null) Thread.sleep(10);
             TreeSet<String> lines = new TreeSet<>();
             for (ThreadInfo info : threads.getThreadInfo(threads.findDeadlockedThreads()))
                 lines.add(info.getThreadName() + " is " + info.getThreadState() + " by " + info.getLockOwnerName());
             System.out.println(lines);
             System.exit(3);
         }
         }
