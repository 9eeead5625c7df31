package java.util;

import java.util.concurrent.atomic.AtomicInteger;

/** Runs tasks at set times, on one thread of its own. That thread keeps the JVM alive until cancel is called. */
public class Timer {
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    private final PriorityQueue<TimerTask> queue =
            new PriorityQueue<TimerTask>(128, Comparator.comparingLong(task -> task.dueMillis));
    private boolean cancelled;

    public Timer() { this(false); }

    public Timer(boolean daemon) { this("Timer-" + NUMBERS.getAndIncrement(), daemon); }

    public Timer(String name) { this(name, false); }

    public Timer(String name, boolean daemon) {
        Thread thread = new Thread(this::runTasks, name);
        thread.setDaemon(daemon);
        thread.start();
    }

    public void schedule(TimerTask task, long delay) { enqueue(task, after(delay), 0, false); }

    public void schedule(TimerTask task, Date time) { enqueue(task, time.getTime(), 0, false); }

    public void schedule(TimerTask task, long delay, long period) {
        enqueue(task, after(delay), positive(period), false);
    }

    public void schedule(TimerTask task, Date first, long period) {
        enqueue(task, first.getTime(), positive(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        enqueue(task, after(delay), positive(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        enqueue(task, first.getTime(), positive(period), true);
    }

    private static long after(long delay) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return period;
    }

    private void enqueue(TimerTask task, long dueMillis, long period, boolean fixedRate) {
        synchronized (queue) {
            if (cancelled) throw new IllegalStateException("Timer already cancelled.");
            if (task.scheduled || task.finished) throw new IllegalStateException("Task already scheduled or cancelled");
            task.scheduled = true;
            task.dueMillis = dueMillis;
            task.period = period;
            task.fixedRate = fixedRate;
            queue.add(task);
            queue.notify();
        }
    }

    public void cancel() {
        synchronized (queue) {
            cancelled = true;
            queue.clear();
            queue.notify();
        }
    }

    public int purge() {
        synchronized (queue) {
            int before = queue.size();
            queue.removeIf(task -> task.finished);
            return before - queue.size();
        }
    }

    /** A task that throws ends the timer. */
    private void runTasks() {
        try {
            for (TimerTask task = nextDue(); task != null; task = nextDue()) task.run();
        } finally {
            cancel();
        }
    }

    private TimerTask nextDue() {
        synchronized (queue) {
            while (!cancelled) {
                TimerTask task = queue.peek();
                long now = System.currentTimeMillis();
                if (task == null || (task.dueMillis > now && !task.finished)) {
                    pause(task == null ? 0 : task.dueMillis - now);
                    continue;
                }
                queue.poll();
                if (task.finished) continue;
                task.lastDueMillis = task.dueMillis;
                task.dueMillis = (task.fixedRate ? task.dueMillis : now) + task.period;
                task.finished = task.period == 0;
                if (!task.finished) queue.add(task);
                return task;
            }
            return null;
        }
    }

    private void pause(long millis) {
        try {
            queue.wait(millis);
        } catch (InterruptedException ignored) {
            // Only cancel stops a timer.
        }
    }
}
