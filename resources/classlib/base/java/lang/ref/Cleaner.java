package java.lang.ref;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import jvmlab.vm.Checks;

/** Runs an action, on a thread of its own, when an object has died. The action must not refer to the object. */
public final class Cleaner {
    private static int made;

    private final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    /** Keeps the references alive until they have been cleaned. */
    private final Set<Registration> registered = Collections.synchronizedSet(new HashSet<>());

    public interface Cleanable {
        void clean();
    }

    private Cleaner() {}

    public static synchronized Cleaner create() {
        String name = "Cleaner-" + made++;
        return create(task -> new Thread(task, name));
    }

    public static Cleaner create(ThreadFactory factory) {
        Cleaner cleaner = new Cleaner();
        Thread thread = factory.newThread(cleaner::cleanForEver);
        thread.setDaemon(true);
        thread.start();
        return cleaner;
    }

    public Cleanable register(Object object, Runnable action) {
        Registration registration = new Registration(Checks.notNull(object), Checks.notNull(action));
        registered.add(registration);
        return registration;
    }

    private void cleanForEver() {
        while (true) {
            try {
                ((Cleanable) queue.remove()).clean();
            } catch (Throwable ignored) {
                // One failed action must not stop the others.
            }
        }
    }

    private final class Registration extends PhantomReference<Object> implements Cleanable {
        private final Runnable action;

        Registration(Object object, Runnable action) {
            super(object, queue);
            this.action = action;
        }

        @Override
        public void clean() {
            if (!registered.remove(this)) return;
            clear();
            action.run();
        }
    }
}
