package java.util.concurrent;

import jvmlab.util.Deadline;

/** Holds threads until a set number have come, lets them all go, and starts again. */
public class CyclicBarrier {
    private final int parties;
    private final Runnable action;
    private Round round = new Round();

    private static final class Round {
        int arrived;
        boolean broken;
    }

    public CyclicBarrier(int parties) { this(parties, null); }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int await() throws InterruptedException, BrokenBarrierException { return arrive(Deadline.NEVER); }

    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        int toCome = arrive(Deadline.after(timeout, unit));
        if (toCome < 0) throw new TimeoutException();
        return toCome;
    }

    /** Answers how many were still to come, or -1 if the time ran out. Leaving in any other way breaks the barrier. */
    private synchronized int arrive(Deadline deadline) throws InterruptedException, BrokenBarrierException {
        Round mine = round;
        int toCome = parties - ++mine.arrived;
        try {
            Deadline.checkInterrupt();
            if (toCome == 0 && !mine.broken) {
                if (action != null) action.run();
                round = new Round();
            }
            while (round == mine && !mine.broken) {
                if (!deadline.await(this)) return -1;
            }
            if (mine.broken) throw new BrokenBarrierException();
            return toCome;
        } finally {
            mine.broken |= round == mine;
            notifyAll();
        }
    }

    public int getParties() { return parties; }

    public synchronized int getNumberWaiting() { return round.broken ? 0 : round.arrived; }

    public synchronized boolean isBroken() { return round.broken; }

    public synchronized void reset() {
        round.broken = true;
        round = new Round();
        notifyAll();
    }
}
