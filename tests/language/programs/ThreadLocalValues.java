import java.lang.ref.WeakReference;

// jdks: 8 17
/** Each thread has its own value, a child may inherit one, and a value outlives its dropped key. */
public class ThreadLocalValues {
    static final ThreadLocal<Integer> COUNT = ThreadLocal.withInitial(() -> 100);
    static final ThreadLocal<String> USER = new InheritableThreadLocal<>();

    static WeakReference<Object> store(boolean remove) {
        ThreadLocal<Object> local = new ThreadLocal<>();
        local.set(new byte[1000]);
        WeakReference<Object> value = new WeakReference<>(local.get());
        if (remove) local.remove();
        return value;
    }

    public static void main(String[] args) throws InterruptedException {
        COUNT.set(1);
        USER.set("ann");
        Thread child = new Thread(() -> System.out.println(COUNT.get() + " " + USER.get()));
        USER.set("bob");
        child.start();
        child.join();
        System.out.println(COUNT.get() + " " + USER.get());
        WeakReference<Object> leaked = store(false);
        WeakReference<Object> removed = store(true);
        System.gc();
        System.gc();
        System.out.println("leaked " + (leaked.get() != null) + ", removed " + (removed.get() == null));
        java.util.List<ThreadLocal<Integer>> many = new java.util.ArrayList<>();
        for (int i = 0; i < 200; i++) {
            many.add(new ThreadLocal<>());
            many.get(i).set(i);
            if (i % 3 == 0) many.get(i / 2).remove();
        }
        System.out.println(many.stream().map(ThreadLocal::get).filter(value -> value != null).reduce(0, Integer::sum));
    }
}
