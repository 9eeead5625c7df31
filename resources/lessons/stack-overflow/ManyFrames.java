/** Calls itself until the stack is full. */
public class ManyFrames {
    static int depth;

    static void descend() {
        depth++; // stop: deep
        descend();
    }

    public static void main(String[] args) {
        try {
            descend();
        } catch (StackOverflowError e) {
            System.out.println("depth " + depth); // stop: caught
        }
    }
}
