package java.util.concurrent;

/** A barrier that parties may join and leave. Each time that all have arrived, the phase goes up by one. */
public class Phaser {
    private int parties;
    private int arrived;
    /** Negative once it has ended. */
    private int phase;

    public Phaser() {}

    public Phaser(int parties) {
        if (parties < 0) throw new IllegalArgumentException("Illegal number of parties");
        this.parties = parties;
    }

    public int register() { return bulkRegister(1); }

    public synchronized int bulkRegister(int more) {
        parties += more;
        return phase;
    }

    public int arrive() { return arrive(false); }

    public int arriveAndDeregister() { return arrive(true); }

    public int arriveAndAwaitAdvance() { return awaitAdvance(arrive()); }

    private synchronized int arrive(boolean leaving) {
        int current = phase;
        if (current < 0) return current;
        if (arrived == parties) throw new IllegalStateException("Attempted arrival of unregistered party for " + this);
        if (leaving) {
            parties--;
        } else {
            arrived++;
        }
        if (arrived == parties) {
            boolean ends = onAdvance(current, parties);
            arrived = 0;
            phase = (current + 1) | (ends ? Integer.MIN_VALUE : 0);
            notifyAll();
        }
        return current;
    }

    public synchronized int awaitAdvanceInterruptibly(int from) throws InterruptedException {
        while (phase == from && phase >= 0) wait();
        return phase;
    }

    public int awaitAdvance(int from) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return awaitAdvanceInterruptibly(from);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    /** Answers whether the phaser should end. */
    protected boolean onAdvance(int finishedPhase, int registeredParties) { return registeredParties == 0; }

    public synchronized void forceTermination() {
        phase |= Integer.MIN_VALUE;
        notifyAll();
    }

    public boolean isTerminated() { return getPhase() < 0; }

    public final synchronized int getPhase() { return phase; }

    public synchronized int getRegisteredParties() { return parties; }

    public synchronized int getArrivedParties() { return arrived; }

    public synchronized int getUnarrivedParties() { return parties - arrived; }

    public String toString() {
        return super.toString() + "[phase = " + phase + " parties = " + parties + " arrived = " + arrived + "]";
    }
}
