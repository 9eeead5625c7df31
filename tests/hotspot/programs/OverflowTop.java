/** The interpreter builds the frame that does not fit, so the trace begins at that method's first line. */
public class OverflowTop {
    static int depth;

    static void recurse() {
        depth++;
        recurse();
    }

    public static void main(String[] args) {
        try {
            recurse();
        } catch (StackOverflowError error) {
            StackTraceElement[] trace = error.getStackTrace();
            System.out.println(trace[0]);
            System.out.println(trace[1]);
            System.out.println("frames less calls: " + (trace.length - depth));
        }
    }
}
