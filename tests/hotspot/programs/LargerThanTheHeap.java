/** Asks for an array that can never fit, so that the log shows all that a collector tries first. */
public class LargerThanTheHeap {
    public static void main(String[] args) {
        try {
            System.out.println(new long[50 * 1024 * 1024].length);
        } catch (OutOfMemoryError error) {
            System.out.println(error.getMessage());
        }
    }
}
