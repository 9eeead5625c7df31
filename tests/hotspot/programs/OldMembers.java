import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** What JDK 7 and 8 have and later JDKs lack. It is called by reflection, so that any javac compiles it. */
public class OldMembers {
    static Unsafe unsafe;
    static OldMembers kept = new OldMembers();
    int number = 5;

    @Override
    protected void finalize() { System.out.println("finalized on " + Thread.currentThread().getName()); }

    static Object call(Object receiver, Class<?> owner, String name, Class<?>[] types, Object... arguments) {
        try {
            return owner.getMethod(name, types).invoke(receiver, arguments);
        } catch (ReflectiveOperationException failed) {
            return failed.getCause() == null ? failed : failed.getCause().getClass();
        }
    }

    static Object monitor(String name, Object lock) {
        return call(unsafe, Unsafe.class, name, new Class<?>[] {Object.class}, lock);
    }

    public static void main(String[] args) throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        unsafe = (Unsafe) field.get(null);
        final Object lock = new Object();
        System.out.println(monitor("monitorExit", lock));
        synchronized (lock) { monitor("monitorEnter", lock); }
        System.out.println(Thread.holdsLock(lock) + " " + monitor("tryMonitorEnter", lock));
        Thread other = new Thread() {
            public void run() {
                System.out.println("other tries: " + monitor("tryMonitorEnter", lock));
                monitor("monitorEnter", lock);
                System.out.println("other has it");
                lock.notify();
                monitor("monitorExit", lock);
            }
        };
        other.start();
        while (other.getState() != Thread.State.BLOCKED) Thread.sleep(1);
        monitor("monitorExit", lock);
        System.out.println("main waits");
        lock.wait();
        monitor("monitorExit", lock);
        System.out.println(Thread.holdsLock(lock));

        Object offset = call(unsafe, Unsafe.class, "fieldOffset", new Class<?>[] {Field.class},
                OldMembers.class.getDeclaredField("number"));
        System.out.println(call(unsafe, Unsafe.class, "getInt", new Class<?>[] {Object.class, int.class}, kept,
                offset));
        System.out.println(call(unsafe, Unsafe.class, "staticFieldBase", new Class<?>[] {Class.class},
                OldMembers.class));
        Class<?> vm = Class.forName("sun.misc.VM");
        System.out.println(call(null, vm, "getSavedProperty", new Class<?>[] {String.class}, "given"));
        System.out.println(call(null, vm, "isDirectMemoryPageAligned", null));

        ClassLoader loader = OldMembers.class.getClassLoader();
        loader.setDefaultAssertionStatus(false);
        System.out.println("-ea for a class outlasts the default: " + OldMembers.class.desiredAssertionStatus());

        Class<?>[] flag = {boolean.class};
        System.out.println(call(Runtime.getRuntime(), Runtime.class, "traceMethodCalls", flag, true));
        System.out.println(call(null, System.class, "runFinalizersOnExit", flag, true));
    }
}
