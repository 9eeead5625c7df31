/** Three threads print in turn with wait and notifyAll, and four more count under a lock. */
public class TakingTurns {
    static int turn;
    static int count;

    static synchronized void increment() { count++; }

    static synchronized void take(int mine) {
        try {
            while (turn % 3 != mine) TakingTurns.class.wait();
        } catch (InterruptedException e) {
            return;
        }
        System.out.print((char) ('A' + mine));
        turn++;
        TakingTurns.class.notifyAll();
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] threads = new Thread[7];
        for (int i = 0; i < threads.length; i++) {
            int mine = 2 - i;
            threads[i] = new Thread(() -> {
                for (int round = 0; round < (mine >= 0 ? 4 : 20000); round++) {
                    if (mine >= 0) {
                        take(mine);
                    } else {
                        increment();
                    }
                }
            });
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(" " + count);
    }
}
