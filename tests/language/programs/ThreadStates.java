// jdks: 8 21
/** Catches a thread in each of its states. */
public class ThreadStates {
    static final Object LOCK = new Object();

    static void await(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) Thread.sleep(5);
        System.out.println(state + ", alive " + thread.isAlive());
    }

    public static void main(String[] args) throws InterruptedException {
        Thread worker = new Thread(() -> {
            try {
                Thread.sleep(Long.MAX_VALUE);
            } catch (InterruptedException e) {
                synchronized (LOCK) {
                    System.out.println(e + ", flag " + Thread.currentThread().isInterrupted() + ", holds "
                            + Thread.holdsLock(LOCK));
                    try {
                        LOCK.wait();
                    } catch (InterruptedException again) {
                        return;
                    }
                }
            }
        });
        System.out.println(worker.getName() + " " + worker.getPriority() + " " + worker.isDaemon() + " "
                + worker.getThreadGroup() + " " + Thread.currentThread());
        await(worker, Thread.State.NEW);
        worker.start();
        await(worker, Thread.State.TIMED_WAITING);
        synchronized (LOCK) {
            worker.interrupt();
            await(worker, Thread.State.BLOCKED);
        }
        await(worker, Thread.State.WAITING);
        synchronized (LOCK) {
            LOCK.notify();
        }
        worker.join();
        await(worker, Thread.State.TERMINATED);
        try {
            worker.start();
        } catch (IllegalThreadStateException e) {
            System.out.println(e);
        }
        try {
            LOCK.notify();
        } catch (IllegalMonitorStateException e) {
            System.out.println(e);
        }
        Thread.currentThread().interrupt();
        System.out.println(Thread.interrupted() + " " + Thread.interrupted() + " " + worker.getThreadGroup());
    }
}
