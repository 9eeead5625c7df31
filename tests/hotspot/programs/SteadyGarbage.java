/** Makes the given megabytes of garbage, a kilobyte at a time. */
public class SteadyGarbage {
    static byte[] latest;

    public static void main(String[] args) {
        for (int left = Integer.parseInt(args[0]) * 1024; left > 0; left--) {
            latest = new byte[1008];
        }
    }
}
