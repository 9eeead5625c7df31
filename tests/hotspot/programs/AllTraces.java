import java.util.Map;

/** A dump of all threads shows the frames of lambdas' classes, which the trace of an exception hides. */
public class AllTraces {
    static void printOwn() {
        Map<Thread, StackTraceElement[]> all = Thread.getAllStackTraces();
        for (StackTraceElement frame : all.get(Thread.currentThread())) {
            String type = frame.getClassName().replaceAll("(?<=Lambda).*", "");
            System.out.println(type + "." + frame.getMethodName() + (frame.isNativeMethod() ? ", native" : ""));
        }
    }

    public static void main(String[] args) {
        Runnable task = AllTraces::printOwn;
        task.run();
    }
}
